import { type ChildProcess, execSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { resolve } from 'node:path';
import { createInterface } from 'node:readline';

export const TOKEN = 'for-a-benchmark-on-loopback';

type Environment = Record<string, string | undefined>;
type Watch = (child: ChildProcess) => void;

/** Servers run from compiled JavaScript, as an installed one does. */
export function compile(): void {
  if (!process.env.BUILT) execSync('npm run -s build:server', { stdio: ['ignore', 2, 2] });
}

/** Starts a program that prints `{url}` once it serves. It inherits no settings. `watch` gets it at once, and must read its stderr. */
export async function startServing(node: string, args: string[], cwd: string, env: Environment, watch?: Watch) {
  const child = spawn(node, args, {
    cwd,
    env: { NODE_ENV: 'production', ...env },
    stdio: ['ignore', 'pipe', watch ? 'pipe' : 'inherit'],
  });
  watch?.(child);
  const exited = once(child, 'exit');
  const killWithUs = (): boolean => child.kill('SIGKILL');
  process.once('exit', killWithUs);
  child.once('exit', () => process.off('exit', killWithUs));
  for await (const line of createInterface({ input: child.stdout })) {
    return {
      url: JSON.parse(line).url as string,
      pid: child.pid as number,
      async stop(signal: NodeJS.Signals = 'SIGTERM'): Promise<void> {
        child.kill(signal);
        await exited;
      },
    };
  }
  throw new Error(`${args.join(' ')} ended without serving.`);
}

export function startWorldForge(folder: string, env: Environment, node: string = process.execPath, watch?: Watch) {
  const settings = { PORT: '0', WORLDFORGE_ADMIN_TOKEN: TOKEN, WORLDFORGE_LOG_LEVEL: 'silent', ...env };
  return startServing(node, [resolve('dist/cli/main.js'), 'serve', '--json'], folder, settings, watch);
}

export const requestOf = (query: string, variables?: object) => ({
  method: 'POST' as const,
  headers: { 'content-type': 'application/json', authorization: `Bearer ${TOKEN}` },
  body: JSON.stringify({ query, variables }),
});

/** An operation's data, or its first error thrown. */
export async function ask(url: string, query: string, variables?: object) {
  const { data, errors } = await (await fetch(`${url}/graphql`, requestOf(query, variables))).json();
  if (errors) throw new Error(errors[0].message);
  return data;
}
