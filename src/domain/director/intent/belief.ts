import type { Journal } from './journal.ts';

/** Before each event, the chance that a player on a quest chooses again, and that one on none chooses one. */
const SWITCHES = 0.08;
const STARTS = 0.7;

/** The chance that a player is on each route, and last that they are on none. */
export class Belief {
  readonly chances: Float64Array;
  readonly #journal: Journal;
  readonly #none: number;

  constructor(journal: Journal) {
    this.#journal = journal;
    this.#none = journal.standings.length;
    this.chances = new Float64Array(this.#none + 1).fill(1, this.#none);
  }

  /** Lets the player choose again, and then weighs each state by how likely it makes what they did. */
  weigh(likelihoodOn: (route: number) => number, likelihoodOnNone: number): void {
    const { chances } = this;
    const idle = chances[this.#none] ?? 0;
    const choosing = (STARTS * idle + SWITCHES * (1 - idle)) / this.#allAppeal();
    let total = (1 - STARTS) * idle * likelihoodOnNone;
    chances[this.#none] = total;
    for (let route = 0; route < this.#none; route++) {
      const before = (1 - SWITCHES) * (chances[route] ?? 0) + choosing * this.#journal.appealOf(route);
      const after = before > 0 ? before * likelihoodOn(route) : 0;
      chances[route] = after;
      total += after;
    }
    for (let state = 0; state <= this.#none; state++) chances[state] = (chances[state] ?? 0) / (total || 1);
    if (total === 0) chances[this.#none] = 1;
  }

  /** Whoever was on a quest that has ended goes back to one in hand, or is on none until they show which. */
  leave(hasEnded: (route: number) => boolean): void {
    const { chances } = this;
    let freed = 0;
    for (let route = 0; route < this.#none; route++) {
      if (!hasEnded(route)) continue;
      freed += chances[route] ?? 0;
      chances[route] = 0;
    }
    const perAppeal = freed / this.#allAppeal();
    for (let route = 0; route < this.#none; route++) {
      const share = this.#journal.holds(route) ? perAppeal * this.#journal.appealOf(route) : 0;
      chances[route] = (chances[route] ?? 0) + share;
      freed -= share;
    }
    chances[this.#none] = (chances[this.#none] ?? 0) + Math.max(0, freed);
  }

  #allAppeal(): number {
    let total = 0;
    for (let route = 0; route < this.#none; route++) total += this.#journal.appealOf(route);
    return total || 1;
  }
}
