import { once } from 'node:events';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:net';
import { join } from 'node:path';
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { z } from 'zod';
import { Approve } from '../../src/cli/commands/approval.ts';
import { connect } from '../../src/cli/connect.ts';
import { openSession } from '../../src/cli/session.ts';
import { Failure } from '../../src/platform/failure.ts';
import { findServer } from '../../src/platform/tokens/local-server.ts';
import { startTestServer } from '../support/app.ts';
import { runCommand, startCommand } from '../support/command.ts';
import { createTestFolder } from '../support/platform.ts';

describe('beside a server', () => {
  let server;
  beforeAll(async () => {
    server = await startTestServer({ env: { WORLDFORGE_LOG_LEVEL: 'silent' } });
  });
  afterAll(() => server.close());

  async function waitFor(handler) {
    const { jobs, settings } = server.app;
    jobs.define('work', z.object({}), handler);
    return openSession(() => connect(settings), false).wait(await jobs.enqueue('work', {}, { by: 'Ada' }));
  }

  test("waiting gives a job's result, or throws its failure", async () => {
    expect(await waitFor(async () => ({ weeks: 3 }))).toEqual({ weeks: 3 });
    const failing = waitFor(() => Promise.reject(new Failure('NO_LORE', 'Import some lore.')));
    await expect(failing).rejects.toMatchObject({ code: 'NO_LORE', message: 'Import some lore.' });
  });

  test('a token made by the command works on the server', async () => {
    const { stdout } = await runCommand(server.app.folder, 'token', 'create', 'Ada', '--role', 'reviewer');
    const { data } = await server.post('{ viewer { name role } }', { token: stdout.trim() });
    expect(data.viewer).toEqual({ name: 'Ada', role: 'REVIEWER' });
  });

  test('a failure is one line and a non-zero exit, and with --json has its code', async () => {
    const { code, stdout, stderr } = await runCommand(server.app.folder, 'token', 'revoke', 'x', '--json');
    expect({ code, stderr }).toEqual({ code: 1, stderr: 'No token has that id: list the tokens to find it.\n' });
    expect(JSON.parse(stdout).error.code).toBe('TOKEN_NOT_FOUND');
  });

  test('a value that the API refuses is told without GraphQL’s terms', async () => {
    const approving = openSession(() => connect(server.app.settings), false).run(Approve, { id: 'x', at: 'tomorrow' });
    await expect(approving).rejects.toThrow(/^Cannot use "tomorrow"\. Write a date/);
  });

  test('a command that names another database does not go to this server', async () => {
    expect(await findServer({ ...server.app.settings, databaseUrl: 'postgresql:///other' })).toBeUndefined();
  });
});

test('serve prints a sign-in link and stops cleanly on SIGTERM; an address left behind is not trusted', async () => {
  const folder = await createTestFolder();
  const serving = startCommand(folder, 'serve');
  onTestFinished(() => serving.child.kill('SIGKILL') || folder.remove());
  await serving.printed(/http:\/\/127\.0\.0\.1:\d+\/#code=wfc_/);
  const file = join(folder.settings.dataDir, 'server', 'address.json');
  const address = readFileSync(file);

  serving.child.kill('SIGTERM');
  const { code, stdout, stderr } = await serving.finished;
  expect(code).toBe(0);
  expect(stdout + stderr).not.toContain('wft_');
  expect(existsSync(file)).toBe(false);
  writeFileSync(file, address);
  expect(await findServer(folder.settings)).toBeUndefined();
});

test('a port in use is one line, and makes no token', async () => {
  const squatter = createServer().listen(0, '127.0.0.1');
  await once(squatter, 'listening');
  const { port } = squatter.address();
  const folder = await createTestFolder({ env: { PORT: String(port) } });
  onTestFinished(() => folder.remove().finally(() => squatter.close()));
  expect(await runCommand(folder, 'serve')).toEqual({
    code: 1,
    stdout: '',
    stderr: `Port ${port} is in use: stop what is listening there, or set PORT to another.\n`,
  });
  expect(existsSync(join(folder.settings.dataDir, 'admin-token'))).toBe(false);
});
