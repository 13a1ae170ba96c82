// biome-ignore-all lint/style/noNonNullAssertion: indices come from the arrays that they index
import type { Goal, Operator, State } from '../task.ts';

/** What a search is asked. */
export interface Instance {
  readonly operators: readonly Operator[];
  readonly start: State;
  readonly goal: Goal;
}

/** Yields before each expansion, so that one driver can count, stop and interleave searches. */
export type Search = Generator<void, Operator[] | 'exhausted' | 'gave-up'>;

const MAX_BYTES = 512 * 2 ** 20;
const BYTES_A_NODE = 64;

/** Equal-sized bit sets, packed into one growing array. */
export class Rows {
  size = 0;
  protected data: Int32Array;
  protected readonly words: number;

  constructor(words: number) {
    this.words = words;
    this.data = new Int32Array(64 * words);
  }

  append(row: Int32Array): void {
    const offset = this.size++ * this.words;
    if (offset === this.data.length) {
      const larger = new Int32Array(2 * offset);
      larger.set(this.data);
      this.data = larger;
    }
    for (let word = 0; word < this.words; word++) this.data[offset + word] = row[word]!;
  }

  read(id: number, into: State): State {
    for (let word = 0; word < this.words; word++) into[word] = this.data[id * this.words + word]!;
    return into;
  }
}

/** The states that a search has seen, numbered in order from the start state's 0, and how each was reached. */
export class SearchSpace extends Rows {
  readonly parents: number[] = [];
  readonly via: number[] = [];
  /** Open addressing. A slot is a state's number plus 1, then its hash. */
  private slots = new Int32Array(256);

  constructor(start: State) {
    super(start.length);
    this.add(start, -1, -1);
  }

  /** A search gives up here, at a point that does not depend on the machine, rather than run out of memory. */
  get full(): boolean {
    return this.size * (4 * this.words + BYTES_A_NODE) > MAX_BYTES;
  }

  /** A new state's number, or the complement (`~id`, which is negative) of a known one's. */
  add(state: State, parent: number, operator: number): number {
    const { words, slots, data } = this;
    let hash = 0;
    for (let word = 0; word < words; word++) {
      hash = Math.imul(hash ^ state[word]!, 0x9e3779b1);
      hash = Math.imul(hash ^ (hash >>> 15), 0x85ebca6b);
      hash ^= hash >>> 13;
    }
    const mask = slots.length - 1;
    let slot = (hash << 1) & mask;
    for (; slots[slot] !== 0; slot = (slot + 2) & mask) {
      if (slots[slot + 1] !== hash) continue;
      const id = slots[slot]! - 1;
      let word = 0;
      while (word < words && data[id * words + word] === state[word]) word++;
      if (word === words) return ~id;
    }
    this.append(state);
    this.parents.push(parent);
    this.via.push(operator);
    slots[slot] = this.size;
    slots[slot + 1] = hash;
    if (4 * this.size > slots.length) this.rehash();
    return this.size - 1;
  }

  pathTo(id: number, operators: readonly Operator[]): Operator[] {
    const path: Operator[] = [];
    for (let at = id; this.parents[at]! >= 0; at = this.parents[at]!) path.push(operators[this.via[at]!]!);
    return path.reverse();
  }

  private rehash(): void {
    const old = this.slots;
    const slots = new Int32Array(2 * old.length);
    const mask = slots.length - 1;
    for (let from = 0; from < old.length; from += 2) {
      if (old[from] === 0) continue;
      let slot = (old[from + 1]! << 1) & mask;
      while (slots[slot] !== 0) slot = (slot + 2) & mask;
      slots[slot] = old[from]!;
      slots[slot + 1] = old[from + 1]!;
    }
    this.slots = slots;
  }
}
