// How the time and memory of an import grow when the lore grows tenfold. Each size runs in a process of its own.
import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { findLore } from '../src/cli/lore-files.ts';
import { namesIn } from './data/folder.ts';
import { askForData } from './data/sources.ts';
import { openScratchLore, WRITERS_VIEW } from './lore/scratch.ts';
import { report } from './results/report.ts';

const [folder = fileURLToPath(new URL('../examples/ninelocks/lore', import.meta.url)), size] = process.argv.slice(2);
if (namesIn(folder).length === 0) askForData('lore-import');

/** From the files to a writer's first search, which builds the glossary and the index. */
async function measure(copies: number) {
  const { files } = await findLore([folder], []);
  const lore = await openScratchLore({});
  const [cpu, start] = [process.cpuUsage(), performance.now()];
  globalThis.gc?.();
  const heldBefore = process.memoryUsage().heapUsed;
  let passages = 0;
  for (let copy = 0; copy < copies; copy++) {
    passages += await lore.import(
      files.map(({ name, origin }) => ({ name: `${copy}/${name}`, bytes: readFileSync(origin) })),
    );
  }
  const imported = process.cpuUsage();
  await lore.glossary(WRITERS_VIEW);
  const glossary = process.cpuUsage(imported);
  await lore.search(['harbour'], WRITERS_VIEW, { limit: 5, tokens: 1000 });
  const { user, system } = process.cpuUsage(cpu);
  const seconds = (performance.now() - start) / 1000;
  globalThis.gc?.();
  const heapMb = (process.memoryUsage().heapUsed - heldBefore) / 2 ** 20;
  const peakMb = process.resourceUsage().maxRSS / 1024;
  await lore.close();
  return {
    copies,
    files: files.length * copies,
    passages,
    cpuSeconds: (user + system) / 1e6,
    glossaryCpuSeconds: (glossary.user + glossary.system) / 1e6,
    seconds,
    heapMb,
    peakMb,
  };
}

const inOwnProcess = (copies: number): Awaited<ReturnType<typeof measure>> =>
  JSON.parse(
    execFileSync(process.execPath, [...process.execArgv, fileURLToPath(import.meta.url), folder, `${copies}`], {
      encoding: 'utf8',
    }),
  );

if (size) console.log(JSON.stringify(await measure(Number(size))));
else {
  const [once, tenfold] = [inOwnProcess(1), inOwnProcess(10)];
  report([once, tenfold], {
    timeGrowth: tenfold.cpuSeconds / once.cpuSeconds,
    heapGrowth: tenfold.heapMb / once.heapMb,
    peakMemoryGrowth: tenfold.peakMb / once.peakMb,
  });
}
