import { once } from 'node:events';
import { createServer } from 'node:net';
import { fileURLToPath } from 'node:url';
import { expect, onTestFinished, test } from 'vitest';
import { startProgram } from '../support/command.ts';

const SERVE = fileURLToPath(new URL('../../examples/notice-board/serve.js', import.meta.url));

test('the notice board says what to do when its port is in use', async () => {
  const squatter = createServer().listen(0, '127.0.0.1');
  onTestFinished(() => squatter.close());
  await once(squatter, 'listening');
  const { port } = squatter.address();
  expect(await startProgram(SERVE, { path: '.' }, ['--port', String(port)]).finished).toEqual({
    code: 1,
    stdout: '',
    stderr: `Port ${port} is in use: stop what is listening there, or run "npm run notice-board -- --port ${port + 1}".\n`,
  });
});
