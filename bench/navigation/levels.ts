import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { type Random, randomStream } from '../../src/algorithms/random/stream.ts';
import { chainOf, columnsOf, draw } from '../../src/domain/maps/levels/chain.ts';
import { DUNGEON_STYLE } from '../../src/domain/maps/levels/examples.ts';
import { LEVEL_BUDGET, LEVEL_LENGTH, levelTargets } from '../../src/domain/maps/levels/generate.ts';
import { contentsOf, type LevelStyle, targetError } from '../../src/domain/maps/levels/level.ts';
import {
  closing,
  type LevelRequest,
  opening,
  PAD,
  rollOut,
  rowsOf,
  searchLevel,
} from '../../src/domain/maps/levels/tree-search.ts';
import { canBeFinished } from '../../test/domain/maps/level-player.ts';
import { namesIn } from '../data/folder.ts';
import { printTable } from '../results/report.ts';
import { linesOf } from './moving-ai.ts';

const LEVELS = 70;

/** Each folder of Video Game Level Corpus files: levels as text, and a JSON file of `solid` tiles and `jumps`. */
function readStyles(parent: string): [string, LevelStyle][] {
  return namesIn(parent).flatMap((name) => {
    const paths = (ending: string): string[] =>
      namesIn(join(parent, name))
        .filter((file) => file.endsWith(ending))
        .sort()
        .map((file) => join(parent, name, file));
    const physics = paths('.json')
      .map((path) => JSON.parse(readFileSync(path, 'utf8')))
      .find(({ jumps }) => jumps);
    if (!physics) return [];
    return [
      [
        name,
        {
          examples: paths('.txt').map(linesOf),
          solid: physics.solid.join(''),
          enemies: 'E',
          rewards: 'o?',
          jumps: physics.jumps,
        },
      ],
    ];
  });
}

/** The baseline: whole levels from the chain, each dropped as soon as it cannot be played, keeping the nearest. */
function bestOfN({ style, length, targets, budget, random }: LevelRequest): number {
  const chain = chainOf(style);
  let least = targetError({ gaps: 0, enemies: 0, rewards: 0 }, targets);
  for (let drawn = 0; drawn < budget; ) {
    const draft = rollOut(chain, opening(chain), length - PAD, random);
    drawn += draft.length - PAD + 1;
    const level = draft.length === length - PAD ? closing(chain, draft) : null;
    if (level) least = Math.min(least, targetError(contentsOf(style, rowsOf(level)), targets));
  }
  return least;
}

/** A control for the check: a level as the chain gives it, between flat ends, which nobody has tried to play. */
function unchecked(style: LevelStyle, random: Random): string[] {
  const { pad } = chainOf(style);
  const drawn = [pad];
  while (drawn.length < LEVEL_LENGTH - PAD)
    drawn.push(drawn.length < PAD ? pad : draw(drawn.at(-1) ?? pad, random.float()));
  return columnsOf([...drawn, ...Array(PAD).fill(pad)].map(({ column }) => column.text));
}

/** The most columns in a row that also follow each other in one example. */
function longestCopy({ examples }: LevelStyle, rows: readonly string[]): number {
  let longest = 0;
  for (const source of examples.map(columnsOf)) {
    let runs = source.map(() => 0);
    for (const column of columnsOf(rows)) {
      runs = source.map((other, x) => (other === column ? (runs[x - 1] ?? 0) + 1 : 0));
      longest = Math.max(longest, ...runs);
    }
  }
  return longest;
}

export function levels(folder: string) {
  const styles: [string, LevelStyle][] = [['own', DUNGEON_STYLE], ...readStyles(folder)];
  const rows = styles.map(([examples, style]) => {
    const row = {
      examples,
      levels: LEVELS,
      unfinishable: 0,
      unfinishableUnchecked: 0,
      error: 0,
      bestOfNError: 0,
      mostDrawn: 0,
      longestCopy: 0,
    };
    for (let seed = 0; seed < LEVELS; seed++) {
      const targets = levelTargets(style, 20 * (seed % 7), LEVEL_LENGTH);
      const request = { style, targets, length: LEVEL_LENGTH, budget: LEVEL_BUDGET };
      const { rows, drawn } = searchLevel({ ...request, random: randomStream('search', seed) });
      row.unfinishable += Number(!canBeFinished(style, rows));
      row.unfinishableUnchecked += Number(!canBeFinished(style, unchecked(style, randomStream('unchecked', seed))));
      row.error += targetError(contentsOf(style, rows), targets) / LEVELS;
      row.bestOfNError += bestOfN({ ...request, random: randomStream('best of n', seed) }) / LEVELS;
      row.mostDrawn = Math.max(row.mostDrawn, drawn);
      row.longestCopy = Math.max(row.longestCopy, longestCopy(style, rows));
    }
    return { ...row, ratio: row.error / row.bestOfNError };
  });
  printTable(rows);
  return {
    unfinishable: rows.reduce((sum, row) => sum + row.unfinishable, 0),
    unfinishableUnchecked: rows.reduce((sum, row) => sum + row.unfinishableUnchecked, 0),
    targetErrorOverBestOfN: Math.max(...rows.map(({ ratio }) => ratio)),
    longestCopiedRun: Math.max(...rows.map((row) => row.longestCopy)),
  };
}
