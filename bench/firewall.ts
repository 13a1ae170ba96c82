// Holds each labelled line against its one fact, stated as a truth, through the rules and the configured judge.
//
//   npm run -s bench -- firewall DIR [--sample N] [--seed N]
import { mkdtempSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, join } from 'node:path';
import { parseArgs } from 'node:util';
import { z } from 'zod';
import { randomStream } from '../src/algorithms/random/stream.ts';
import { screenFor } from '../src/domain/canon/screen.ts';
import { statementFinder } from '../src/domain/canon/statements.ts';
import { truthSchema } from '../src/domain/canon/truth.ts';
import { judgeCases } from '../src/features/gate/judge/judge.ts';
import { openPlatform } from '../src/platform/platform.ts';
import { loadSettings } from '../src/platform/settings.ts';
import { report } from './results/report.ts';

const {
  values: options,
  positionals: [folder],
} = parseArgs({
  options: { sample: { type: 'string' }, seed: { type: 'string', default: '1' } },
  allowPositionals: true,
});
const sample = Number(options.sample ?? Infinity);
const files = folder
  ? readdirSync(folder)
      .filter((name) => name.endsWith('.jsonl'))
      .sort()
  : [];
if (!folder || files.length === 0 || !(sample >= 2)) {
  console.error(
    'Give a folder of .jsonl files of {fact, line, contradiction}, and for --sample at least 2 pairs a file.',
  );
  process.exit(1);
}

const pairSchema = z.object({ fact: z.string(), line: z.string(), contradiction: z.boolean() });

/** A sample has as many contradictions as good lines. Shuffled, since a judge sees a batch of pairs at once. */
function pairsIn(path: string) {
  const random = randomStream('firewall', options.seed, basename(path));
  const all = readFileSync(path, 'utf8')
    .split('\n')
    .filter((row) => row.trim())
    .map((row) => pairSchema.parse(JSON.parse(row)));
  const drawn = [true, false].flatMap((label) =>
    random.shuffle(all.filter(({ contradiction }) => contradiction === label)).slice(0, sample / 2),
  );
  return random.shuffle(drawn).map((pair) => {
    const truth = truthSchema.parse({ key: 'FACT', statement: pair.fact });
    return { ...pair, set: basename(path, '.jsonl'), truths: [truth] };
  });
}

const pairs = files.flatMap((name) => pairsIn(join(folder, name)));
const settings = loadSettings();

/** In a database of its own, so that no stored answer is reused and none is left behind. */
async function judge(model: string) {
  const dataDir = mkdtempSync(join(tmpdir(), 'worldforge-bench-'));
  const platform = await openPlatform({ ...settings, dataDir, databaseUrl: undefined });
  try {
    const cases = pairs.map(({ line, truths }) => ({
      text: line,
      source: null,
      statements: statementFinder(truths, ['FACT'])(line),
    }));
    return await judgeCases(platform, { seasonId: null, job: null }, model, cases, []);
  } finally {
    await platform.close();
    rmSync(dataDir, { recursive: true, force: true });
  }
}

const NEGATION = /\b(?:no|not|never|none|nobody|nothing|cannot|dont)\b|n['’]t\b/i;
const byRules = pairs.map(
  ({ line, truths }) => screenFor({ truths, bannedWords: [] }).read(line).violations.length > 0,
);
const judged = settings.judgeModel ? await judge(settings.judgeModel) : [];
const byFirewall = byRules.map((refused, i) => refused || Boolean(judged[i]?.length));
// A truth that the brief does not require reaches the judge only if it shares a word with the text.
const sharesWord = pairs.map(({ line, truths }) => statementFinder(truths, [])(line).length > 0);

const systems: Record<string, boolean[]> = {
  'baseline: negation on one side only': pairs.map(({ fact, line }) => NEGATION.test(fact) !== NEGATION.test(line)),
  'rules alone': byRules,
  ...(settings.judgeModel && {
    [`rules and ${settings.judgeModel}`]: byFirewall,
    'the same, fact not required': byFirewall.map((refused, i) => Boolean(byRules[i] || (refused && sharesWord[i]))),
  }),
};

function score(refused: boolean[], set?: string) {
  const share = (label: boolean) => {
    const among = refused.filter((_, i) => pairs[i]?.contradiction === label && (!set || pairs[i]?.set === set));
    return among.filter(Boolean).length / among.length;
  };
  return { caught: share(true), falseRefusals: share(false) };
}

const sets = [...new Set(pairs.map(({ set }) => set))];
report(
  sets.flatMap((set) =>
    Object.entries(systems).map(([system, refused]) => ({
      set,
      pairs: pairs.filter((pair) => pair.set === set).length,
      system,
      ...score(refused, set),
    })),
  ),
  {
    judge: settings.judgeModel ?? null,
    pairs: pairs.length,
    ...score(byFirewall),
    notJudged: judged.flat().filter(({ code }) => code === 'NOT_JUDGED').length,
    contradictionsSharingAWord: score(sharesWord).caught,
    sets: Object.fromEntries(sets.map((set) => [set, score(byFirewall, set)])),
  },
);
