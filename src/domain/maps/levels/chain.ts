import { MapError } from '../map-error.ts';
import { countOf, jumpMoves, type LevelStyle } from './level.ts';
import { type Physics, physicsOf, type Shape } from './reach.ts';

export interface Column extends Shape {
  /** Top row first. */
  readonly text: string;
  readonly pit: boolean;
  readonly enemies: number;
  readonly rewards: number;
}

/** The last two columns placed. */
export interface Context {
  readonly column: Column;
  readonly options: { readonly next: Context; readonly chance: number }[];
  /** The examples have the pad after this column, so a level may end here with nothing cut in half. */
  readonly mayEnd: boolean;
}

/** A Markov chain over whole columns. */
export interface Chain {
  /** The pad is the examples' commonest column with a floor. Levels start and end on it. */
  readonly pad: Context;
  readonly physics: Physics;
}

const MOST_ROWS = 30;
const MOST_COLUMNS = 20_000;
const MOST_TRANSITIONS = 300_000;

export function columnsOf(rows: readonly string[]): string[] {
  return Array.from({ length: rows[0]?.length ?? 0 }, (_, x) => rows.map((row) => row[x]).join(''));
}

/** Throws `MapError` if the examples cannot be used. `names` are for its message. */
export function checkStyle(style: LevelStyle, names: readonly string[] = []): void {
  const height = style.examples[0]?.length ?? 0;
  let columns = 0;
  if (style.examples.length === 0) throw new MapError('Give at least one example level.');
  for (const [index, rows] of style.examples.entries()) {
    const refuse = (fault: string): MapError => new MapError(`Example level ${names[index] ?? index + 1} ${fault}.`);
    const width = rows[0]?.length ?? 0;
    const ragged = rows.findIndex((row) => row.length !== width);
    columns += width;
    if (rows.length < 3 || rows.length > MOST_ROWS) throw refuse(`has ${rows.length} rows. Give it 3 to ${MOST_ROWS}`);
    if (rows.length !== height) throw refuse(`has ${rows.length} rows. Give it ${height}, like the first`);
    if (rows.some((row) => /\p{Cc}/u.test(row)))
      throw refuse('has a tab or control character. Use one character a tile');
    if (ragged >= 0) throw refuse(`has a row ${ragged + 1} that is not ${width} wide like its first. Even them out`);
    if (columns > MOST_COLUMNS) throw refuse(`is past the limit of ${MOST_COLUMNS} columns in all. Use fewer`);
  }
  const skipping = jumpMoves(style).findIndex((jump) => jump.some(({ x, y }) => Math.abs(x) > 1 || Math.abs(y) > 1));
  if (skipping >= 0) throw new MapError(`Jump ${skipping + 1} skips a cell. List every cell that it passes.`);
}

function columnOf({ solid, enemies, rewards }: LevelStyle, text: string): Column {
  const bottom = 1 << (text.length - 1);
  const solids = text.split('').reduce((bits, character, y) => bits | (Number(solid.includes(character)) << y), 0);
  const free = ~solids & (bottom - 1);
  return {
    text,
    free,
    footing: free & (solids >>> 1),
    pit: (solids & bottom) === 0,
    enemies: countOf(enemies, text),
    rewards: countOf(rewards, text),
  };
}

const sum = (counts: ReadonlyMap<string, number>): number => [...counts.values()].reduce((a, b) => a + b, 0);

function train(style: LevelStyle): Chain {
  checkStyle(style);
  const followers = new Map<string, Map<string, number>>();
  for (const columns of style.examples.map(columnsOf)) {
    for (const [x, text] of columns.entries()) {
      for (let order = 0; order <= Math.min(2, x); order++) {
        const key = columns.slice(x - order, x).join('');
        const counts = followers.get(key) ?? new Map<string, number>();
        followers.set(key, counts.set(text, (counts.get(text) ?? 0) + 1));
      }
    }
  }
  const [pad] = [...(followers.get('') ?? [])]
    .sort((a, b) => b[1] - a[1])
    .map(([text]) => columnOf(style, text))
    .filter(({ pit, footing }) => !pit && footing !== 0);
  if (!pad)
    throw new MapError(`No example level has a floor. Draw one on the bottom row with one of "${style.solid}".`);

  const contexts = new Map<string, Context>();
  const contextOf = (before: string, text: string): Context => {
    const mayEnd = text === pad.text || (followers.get(text)?.has(pad.text) ?? true);
    const context = contexts.get(before + text) ?? { column: columnOf(style, text), options: [], mayEnd };
    contexts.set(before + text, context);
    return context;
  };
  const start = contextOf(pad.text, pad.text);
  let transitions = 0;
  // Half the chance comes from the last column alone. Two columns of context by themselves mostly replay the examples.
  for (const [key, { column, options }] of contexts) {
    const short = followers.get(column.text) ?? new Map([[pad.text, 1]]);
    const long = followers.get(key) ?? short;
    transitions += short.size;
    if (transitions > MOST_TRANSITIONS) {
      throw new MapError('The example levels have too many different columns. Draw all scenery as empty space.');
    }
    const [shortSum, longSum] = [sum(short), sum(long)];
    for (const [text, count] of short) {
      options.push({
        next: contextOf(column.text, text),
        chance: (count / shortSum + (long.get(text) ?? 0) / longSum) / 2,
      });
    }
  }
  return { pad: start, physics: physicsOf(style) };
}

const chains = new WeakMap<LevelStyle, Chain>();

/** Throws `MapError` if the examples cannot be used. */
export function chainOf(style: LevelStyle): Chain {
  const chain = chains.get(style) ?? train(style);
  chains.set(style, chain);
  return chain;
}

/** The option that a number in [0, 1) falls on. */
export function draw({ options }: Context, luck: number): Context {
  let left = luck;
  for (const { next, chance } of options) {
    left -= chance;
    if (left < 0) return next;
  }
  return (options[0] as Context['options'][number]).next;
}
