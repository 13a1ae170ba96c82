import type { ChildProcess } from 'node:child_process';
import { appendFileSync, mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { setTimeout as sleep } from 'node:timers/promises';
import { startWorldForge, TOKEN } from '../deployment/server.ts';

const GIVE_UP_MS = 120_000;
const LINES_KEPT = 15;
const LONGEST_LINE = 500;
/** The example's schedule must not add weeks of its own to the count. */
const NEVER_SOON = `0 0 1 ${((new Date().getUTCMonth() + 6) % 12) + 1} *`;

export type Servers = ReturnType<typeof openServers>;

/** Starts one server after another, and writes all that they and the benchmark say to `log` in the folder. */
export function openServers(folder: string) {
  mkdirSync(folder);
  const lastLines: string[] = [];

  function note(line: string): void {
    appendFileSync(join(folder, 'log'), `${line}\n`);
    if (lastLines.push(line.slice(0, LONGEST_LINE)) > LINES_KEPT) lastLines.shift();
  }

  /** `hear` gets each line of the server's log, from before it serves. */
  function start(world: string, DATABASE_URL?: string, hear?: (line: string, server: ChildProcess) => void) {
    const env = {
      DATABASE_URL,
      WORLDFORGE_CRON: NEVER_SOON,
      WORLDFORGE_LOG_LEVEL: 'info',
      NODE_COMPILE_CACHE: join(folder, 'compiled'),
    };
    return startWorldForge(world, env, process.execPath, (server) => {
      createInterface({ input: server.stderr }).on('line', (line) => {
        note(line);
        hear?.(line, server);
      });
      server.on('exit', (code, signal) =>
        note(`Server ${server.pid} ended${server.killed ? '' : ' by itself'}, with ${signal ?? code}`),
      );
    });
  }

  return { folder, lastLines, note, start };
}

/** Waits until no job and no export is left. */
export async function atRest(url: string): Promise<void> {
  const read = async () => (await fetch(`${url}/metrics`, { headers: { authorization: `Bearer ${TOKEN}` } })).text();
  for (const since = performance.now(); ; await sleep(100)) {
    const metrics = await read().catch(String);
    if (['jobs_unfinished', 'outbox_waiting'].every((name) => metrics.includes(`\nworldforge_${name} 0\n`))) return;
    if (performance.now() - since > GIVE_UP_MS) throw new Error(`The server did not come to rest:\n${metrics}`);
  }
}
