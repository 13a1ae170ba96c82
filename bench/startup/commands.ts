import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';

export const mainOf = (checkout: string): string => join(checkout, 'dist/cli/main.js');

/** Runs Node with no settings, and gives what it wrote to stdout and to descriptor 3. */
export function runNode(args: string[], cwd: string): { stdout: string; report: string } {
  const { status, output } = spawnSync(process.execPath, args, {
    cwd,
    env: {},
    encoding: 'utf8',
    stdio: ['ignore', 'pipe', 'inherit', 'pipe'],
  });
  if (status !== 0) throw new Error(`node ${args.join(' ')} failed.`);
  return { stdout: output[1] ?? '', report: output[3] ?? '' };
}

/** Takes a checkout's own example to a live season, by its own commands. They go to the folder's server, if it has one. */
export function goLive(checkout: string, folder: string): void {
  const example = join(checkout, 'examples/ninelocks');
  for (const words of [
    ['lore', 'import', join(example, 'lore')],
    ['canon', 'import', join(example, 'canon.yaml')],
    ['season', 'generate', '--brief', join(example, 'brief.yaml'), '--seed', '1'],
    ['season', 'approve'],
  ])
    runNode([mainOf(checkout), ...words], folder);
}

/** Linux counts in hundredths of a second. */
function cpuMsOfChildren(): number {
  const [user, system] = readFileSync('/proc/self/stat', 'utf8').split(') ')[1].split(' ').slice(13, 15);
  return (Number(user) + Number(system)) * 10;
}

/** The mean over `times` runs, of all the program's threads from its start to its end. */
export function cpuMsOfRuns(times: number, run: () => void): number {
  const before = cpuMsOfChildren();
  for (let time = 0; time < times; time++) run();
  return (cpuMsOfChildren() - before) / times;
}

/** The time and peak memory of a command that has to open the world itself. */
export function measureCommand(checkout: string, folder: string, words: string[]): { cpuMs: number; peakMb: number } {
  let peakMb = 0;
  const cpuMs = cpuMsOfRuns(1, () => {
    const { report } = runNode(
      ['--require', join(import.meta.dirname, 'report-peak.cjs'), mainOf(checkout), ...words],
      folder,
    );
    peakMb = Number(report) / 1024;
  });
  return { cpuMs, peakMb };
}
