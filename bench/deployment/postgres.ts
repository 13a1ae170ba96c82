import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { createInterface } from 'node:readline';
import { promisify } from 'node:util';

/** A throwaway PostgreSQL server, which lasts until it is stopped or this process ends. */
export async function startPostgres() {
  const tell = 'echo "ready $TEST_DATABASE_URL $TEST_DATABASE_RESTART"; cat';
  const holder = spawn('.ci/with-postgres', ['sh', '-c', tell], { stdio: ['pipe', 'pipe', 'inherit'] });
  for await (const line of createInterface({ input: holder.stdout })) {
    const [word, url, restart] = line.split(' ');
    if (word !== 'ready' || !url || !restart) continue;
    return {
      url,
      /** Without a checkpoint, as a crash would. */
      restart: () => promisify(execFile)(restart),
      async stop(): Promise<void> {
        holder.stdin.end();
        await once(holder, 'exit');
      },
    };
  }
  throw new Error('PostgreSQL did not start.');
}
