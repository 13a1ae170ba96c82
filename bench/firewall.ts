// Tries labelled lines as `canon check` does, with the judge and the embedding model that are configured, if any.
//
//   npm run -s bench -- firewall DIR [--sample N] [--seed N] [--only SET] [--misses]
import { readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { parseArgs } from 'node:util';
import { z } from 'zod';
import { randomStream } from '../src/algorithms/random/stream.ts';
import { loadSettings } from '../src/platform/settings.ts';
import { namesIn } from './data/folder.ts';
import { askForData } from './data/sources.ts';
import { type Outcome, tryInWorld, tryPairs } from './firewall/trials.ts';
import { report } from './results/report.ts';

const {
  values: options,
  positionals: [folder = ''],
} = parseArgs({
  options: {
    sample: { type: 'string' },
    seed: { type: 'string', default: '1' },
    only: { type: 'string' },
    misses: { type: 'boolean' },
  },
  allowPositionals: true,
});
const sample = Number(options.sample ?? Infinity);
const sets = namesIn(folder)
  .filter((name) => name.endsWith('.jsonl'))
  .map((name) => basename(name, '.jsonl'))
  .filter((set) => set === (options.only ?? set))
  .sort();
if (sets.length === 0) askForData('firewall');
if (!(sample >= 2)) {
  console.error('--sample takes at least 2 lines a file.');
  process.exit(1);
}

const said = { line: z.string(), speaker: z.string().optional() };
const rowSchema = z.union([
  z
    .object({ ...said, fact: z.string(), contradiction: z.boolean() })
    .transform(({ fact, contradiction, ...row }) => ({ ...row, statement: fact, secret: false, bad: contradiction })),
  z
    .object({ ...said, secret: z.string(), leak: z.boolean() })
    .transform(({ secret, leak, ...row }) => ({ ...row, statement: secret, secret: true, bad: leak })),
]);

const rows = sets.flatMap((set) =>
  readFileSync(join(folder, `${set}.jsonl`), 'utf8')
    .split('\n')
    .filter((row) => row.trim())
    .map((row) => ({ ...rowSchema.parse(JSON.parse(row)), set })),
);
// A sample has as many bad lines as good. Shuffled, so that a line's neighbours in a batch say nothing of its label.
const random = randomStream('firewall', options.seed);
const drawn = random.shuffle(
  sets.flatMap((set) =>
    [true, false].flatMap((bad) =>
      random.shuffle(rows.filter((row) => row.set === set && row.bad === bad)).slice(0, sample / 2),
    ),
  ),
);

const { judgeModel = null, embeddingModel = null } = loadSettings();
const isSpoken = ({ speaker, secret }: (typeof rows)[number]): boolean => secret || speaker !== undefined;
const outcomes = [
  ...(await tryInWorld(rows.filter(isSpoken), drawn.filter(isSpoken))),
  ...(await tryPairs(drawn.filter((row) => !isSpoken(row)))),
];

function share(among: readonly Outcome[], holds: (outcome: Outcome) => boolean): number | null {
  return among.length === 0 ? null : among.filter(holds).length / among.length;
}

/** A doubt counts as a refusal, as it does in an unattended week. */
function score(among: readonly Outcome[]) {
  const [bad, good] = [among.filter((one) => one.bad), among.filter((one) => !one.bad)];
  const isRefused = ({ code }: Outcome): boolean => code !== null;
  return {
    lines: among.length,
    shown: share(bad, ({ shown }) => shown),
    caught: share(
      bad.filter(({ secret }) => !secret),
      isRefused,
    ),
    leaksCaught: share(
      bad.filter(({ secret }) => secret),
      isRefused,
    ),
    falseRefusals: share(good, isRefused),
    doubts: among.filter(({ code }) => code === 'DOUBTED').length,
  };
}

if (options.misses) {
  const isMiss = ({ bad, shown, code }: Outcome): boolean =>
    bad ? !shown || (judgeModel !== null && !code) : code !== null;
  for (const { line, statement, bad, shown, code } of outcomes.filter(isMiss))
    console.error(JSON.stringify({ line, statement, bad, shown, code }));
}

const scores = sets.map((set) => [set, score(outcomes.filter((outcome) => outcome.set === set))] as const);
report(
  scores.map(([set, figures]) => ({ set, ...figures })),
  {
    judge: judgeModel,
    embeddingModel,
    examPassed: outcomes.find(({ examPassed }) => examPassed !== undefined)?.examPassed ?? null,
    ...score(outcomes),
    mostStatements: Math.max(...outcomes.map(({ statements }) => statements)),
    notJudged: outcomes.filter(({ code }) => code === 'NOT_JUDGED').length,
    sets: Object.fromEntries(scores),
  },
);
