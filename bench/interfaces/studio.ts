import { execFile } from 'node:child_process';
import { cpSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { promisify } from 'node:util';
import { EXAMPLE, exampleBrief } from '../../test/support/world.ts';
import { cpuMsOf } from '../deployment/cpu.ts';
import { ask, startWorldForge, TOKEN } from '../deployment/server.ts';

export interface Size {
  counts: Record<string, number>;
  loreCopies: number;
  /** In each week. */
  events: number;
}

export interface Timing {
  way: string;
  feature: string;
  writes: boolean;
  /** Of the first call, which is the one that a person usually waits for. */
  ms: number;
  /** Of the server and its caller together. */
  cpuMs: number;
  againMs?: number;
}

export type Studio = Awaited<ReturnType<typeof openStudio>>;

/** A folder of notes, and a compiled server on an empty embedded database. */
export async function openStudio(size: Size, seed: number) {
  const folder = mkdtempSync(join(tmpdir(), 'worldforge-bench-'));
  for (let copy = 0; copy < size.loreCopies; copy++) {
    cpSync(join(EXAMPLE, 'lore'), join(folder, 'lore', `${copy}`), { recursive: true });
  }
  cpSync(join(EXAMPLE, 'canon.yaml'), join(folder, 'canon.yaml'));
  writeFileSync(join(folder, 'brief.json'), exampleBrief({ counts: size.counts }));
  const server = await startWorldForge(folder, {});
  const timings: Timing[] = [];

  /** `otherCpuMs` reads the time of a caller that is no child of this process. */
  function stopwatch(way: string, otherCpuMs = async () => 0) {
    const cpuMs = async () => cpuMsOf(process.pid) + (await otherCpuMs());
    async function time<Result>(feature: string, call: () => Result | Promise<Result>, writes: boolean) {
      const cpu = await cpuMs();
      const start = performance.now();
      const result = await call();
      const ms = performance.now() - start;
      const timing: Timing = { way, feature, writes, ms, cpuMs: (await cpuMs()) - cpu };
      if (!writes) {
        const again = performance.now();
        await call();
        timing.againMs = performance.now() - again;
      }
      timings.push(timing);
      console.error(`${way}: ${feature}, ${Math.round(ms)} ms (${Math.round(timing.cpuMs)} of CPU)`);
      return result;
    }
    return {
      read: <Result>(feature: string, call: () => Result | Promise<Result>) => time(feature, call, false),
      write: <Result>(feature: string, call: () => Result | Promise<Result>) => time(feature, call, true),
    };
  }

  return {
    ...size,
    seed,
    folder,
    url: server.url,
    timings,
    stopwatch,
    ask: (query: string, variables?: object) => ask(server.url, query, variables),
    /** What a command prints. It finds the server, as it does for a user. */
    async run(...args: string[]): Promise<string> {
      const options = { cwd: folder, env: { WORLDFORGE_ADMIN_TOKEN: TOKEN }, maxBuffer: 2 ** 30 };
      return (await promisify(execFile)(process.execPath, [resolve('dist/cli/main.js'), ...args], options)).stdout;
    },
    async close(): Promise<void> {
      await server.stop();
      rmSync(folder, { recursive: true, force: true });
    },
  };
}
