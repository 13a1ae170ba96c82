import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { connect, createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pipeline } from 'node:stream';
import { TLSSocket } from 'node:tls';
import pg from 'pg';
import { expect, onTestFinished, test } from 'vitest';
import { connectRemote } from '../../../src/platform/database/remote.ts';

test("the advice for a provider's own certificate names sslrootcert, and following it works", async () => {
  const folder = mkdtempSync(join(tmpdir(), 'worldforge-tls-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const [key, cert] = [join(folder, 'key.pem'), join(folder, 'ca.pem')];
  const request = 'req -x509 -newkey rsa:2048 -nodes -subj /CN=localhost'.split(' ');
  execFileSync('openssl', [...request, '-keyout', key, '-out', cert], { stdio: 'ignore' });

  // TLS in front of the test's own PostgreSQL, begun as PostgreSQL begins it.
  const { host, port, user, password = '', database } = new pg.Client(process.env.TEST_DATABASE_URL);
  const front = createServer((socket) =>
    socket.once('data', () =>
      socket.write('S', () => {
        const secure = new TLSSocket(socket, { isServer: true, key: readFileSync(key), cert: readFileSync(cert) });
        const back = host.startsWith('/') ? connect(`${host}/.s.PGSQL.${port}`) : connect(port, host);
        pipeline(secure, back, secure, () => {});
      }),
    ),
  );
  await once(front.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => void front.close());
  const url = `postgresql://${user}:${password ?? ''}@localhost:${front.address().port}/${database}?sslmode=require`;

  await expect(connectRemote(url, console)).rejects.toThrow('add sslrootcert=FILE');
  await expect(connectRemote(`${url}&sslrootcert=${folder}/absent.pem`, console)).rejects.toThrow(
    'the files that sslrootcert',
  );
  const { pool, close } = await connectRemote(`${url}&sslrootcert=${cert}`, console);
  expect((await pool.query('SELECT 1 AS one').finally(close)).rows).toEqual([{ one: 1 }]);
});
