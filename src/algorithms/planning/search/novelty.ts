// biome-ignore-all lint/style/noNonNullAssertion: indices come from the arrays that they index
import { holds, type State } from '../task.ts';
import { conditionsOf } from './relevance.ts';
import type { Instance } from './space.ts';

const MAX_PAIR_BYTES = 256 * 2 ** 20;

/**
 * The size of the smallest set of features that a state is the first to make true within its partition: 1, 2, or 3
 * for anything more. The features are the atoms, and the negations that some condition reads.
 */
export class Novelty {
  private readonly negations: number[];
  private readonly features: Int32Array;
  private readonly inherited: Int32Array;
  private readonly tables = new Map<number, { singles: Int32Array; pairs?: Int32Array }>();
  /** Partitions that come after this is spent measure width 1 only. */
  private pairBytesLeft: number;

  constructor({ operators, start, goal }: Instance, width: 1 | 2) {
    const read = new Set(goal.flatMap(({ ways }) => ways.flat()));
    for (const operator of operators) for (const literal of conditionsOf(operator)) if (literal & 1) read.add(literal);
    this.negations = [...read].filter((literal) => literal & 1);
    this.features = new Int32Array(start.length + ((this.negations.length + 31) >> 5));
    this.inherited = this.features.slice();
    this.pairBytesLeft = width === 2 ? MAX_PAIR_BYTES : 0;
  }

  /** Names the state whose successors come next. */
  expand(parent: State): void {
    this.describe(parent, this.inherited);
  }

  /** Records a state. If its parent was recorded in the same partition, only the features that it gained are tried. */
  see(state: State, partition: number, besideParent: boolean): 1 | 2 | 3 {
    const { features, inherited } = this;
    const words = features.length;
    const { singles, pairs } = this.tables.get(partition) ?? this.createTable(partition);
    this.describe(state, features);
    let novelty: 1 | 2 | 3 = 3;
    for (let word = 0; word < words; word++) {
      if (features[word]! & ~singles[word]!) novelty = 1;
      singles[word]! |= features[word]!;
      if (!pairs) continue;
      for (let gained = features[word]! & (besideParent ? ~inherited[word]! : -1); gained !== 0; gained &= gained - 1) {
        const bit = gained & -gained;
        const row = (32 * word + 31 - Math.clz32(bit)) * words;
        for (let other = 0; other < words; other++) {
          let unseen = features[other]! & ~pairs[row + other]!;
          if (unseen === 0) continue;
          if (novelty === 3) novelty = 2;
          pairs[row + other]! |= unseen;
          for (; besideParent && unseen !== 0; unseen &= unseen - 1) {
            pairs[(32 * other + 31 - Math.clz32(unseen & -unseen)) * words + word]! |= bit;
          }
        }
      }
    }
    return novelty;
  }

  private describe(state: State, into: Int32Array): void {
    for (let word = 0; word < into.length; word++) into[word] = word < state.length ? state[word]! : 0;
    for (let at = 0; at < this.negations.length; at++) {
      if (holds(state, this.negations[at]!)) into[state.length + (at >> 5)]! |= 1 << (at & 31);
    }
  }

  private createTable(partition: number) {
    const words = this.features.length;
    this.pairBytesLeft -= 128 * words * words;
    const pairs = this.pairBytesLeft > 0 ? new Int32Array(32 * words * words) : undefined;
    const table = { singles: new Int32Array(words), pairs };
    this.tables.set(partition, table);
    return table;
  }
}
