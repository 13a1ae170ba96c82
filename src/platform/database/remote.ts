import { randomUUID } from 'node:crypto';
import pg from 'pg';
import { Failure } from '../failure.ts';
import type { Log } from '../log.ts';
import { CHANNEL, type Connection, type Listener, LONGEST_TRANSACTION_MS } from './connection.ts';
import { readMigrations } from './migrate.ts';
import { APPLICATION, schemaMark } from './other-processes.ts';

const CONNECT_TIMEOUT_MS = 10_000;
const RELISTEN_MS = 500;
const PROBE_MS = 15_000;

function adviceOn({ code = '', message, syscall }: NodeJS.ErrnoException): string {
  if (code === 'ERR_INVALID_URL')
    return 'check DATABASE_URL, and write any / ? or # in its password as %2F, %3F or %23';
  if (syscall === 'open') return 'check the files that sslrootcert, sslcert and sslkey name in DATABASE_URL';
  if (code === 'ERR_TLS_CERT_ALTNAME_INVALID') return 'give DATABASE_URL the host name that is on the certificate';
  // Unlike psql, the driver verifies the certificate under sslmode=require.
  if (/SELF_SIGNED|UNABLE_TO_(GET|VERIFY)/.test(code)) {
    return "the certificate is checked under sslmode=require too, so add sslrootcert=FILE to DATABASE_URL, naming your provider's CA certificate";
  }
  if (/no encryption|SSL off|SSL.* required/i.test(message)) {
    return 'add sslmode=verify-full to DATABASE_URL, and sslrootcert=FILE if your provider has a CA certificate of its own';
  }
  return 'check DATABASE_URL, and that the server is running';
}

/** Connects to a PostgreSQL server. LISTEN has a connection of its own, which is replaced whenever it is lost. */
export async function connectRemote(connectionString: string, log: Log): Promise<Connection> {
  const config = {
    connectionString,
    connectionTimeoutMillis: CONNECT_TIMEOUT_MS,
    // The server's list of sessions then shows which processes are alive, and which are of another release.
    application_name: `${APPLICATION} ${randomUUID()}${schemaMark(readMigrations().length)}`,
    keepAlive: true,
  };
  const pool = new pg.Pool({
    ...config,
    // A process that froze or vanished in a transaction would keep its locks. Poolers refuse this as a startup parameter.
    onConnect: (client) => client.query(`SET idle_in_transaction_session_timeout = ${LONGEST_TRANSACTION_MS}`),
  });
  // Each client reports its own error; unheard, either event would end the process.
  pool.on('error', () => {});
  pool.on('connect', (client) => client.on('error', (err) => log.warn({ err }, 'A database connection was lost')));
  try {
    await pool.query('SELECT 1');
  } catch (cause) {
    await pool.end();
    const { message, code } = cause as NodeJS.ErrnoException;
    const advice = adviceOn(cause as NodeJS.ErrnoException);
    throw new Failure('DATABASE_UNREACHABLE', `PostgreSQL cannot be used (${message || code}): ${advice}.`, { cause });
  }

  let listening: pg.Client | undefined;
  let timer: NodeJS.Timeout | undefined;
  let closed = false;

  async function listen(listener: Listener): Promise<void> {
    const client = new pg.Client({ ...config, query_timeout: CONNECT_TIMEOUT_MS });
    listening = client;
    client.on('notification', ({ payload }) => listener.message(payload ?? ''));
    client.on('error', (err) => log.warn({ err }, 'The connection that listens for events was lost'));
    client.once('end', () => {
      clearTimeout(timer);
      if (!closed) timer = setTimeout(() => listen(listener).then(listener.gap, () => {}), RELISTEN_MS);
    });
    const drop = async (error: unknown): Promise<never> => {
      client.connection.stream.destroy();
      throw error;
    };
    await client.connect().catch(drop);
    await client.query(`LISTEN ${CHANNEL}`).catch(drop);
    // A connection that only listens would never notice a peer that vanished without a word.
    timer = setInterval(() => client.query('SELECT 1').catch(() => client.connection.stream.destroy()), PROBE_MS);
  }

  async function close(): Promise<void> {
    closed = true;
    clearTimeout(timer);
    await Promise.all([listening?.end(), pool.end()]);
  }
  return { pool, listen, close };
}
