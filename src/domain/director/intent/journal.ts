import type { Deed } from '../../quests/steps.ts';
import type { Landmark, Landmarks } from './landmarks.ts';
import type { Route } from './playbook.ts';
import { type Standing, standingAfter } from './standing.ts';

/** How likely a player is to turn to a quest, beside one that is on offer to them. */
const APPEAL = { justTaken: 5, waiting: 0.07, closedToThem: 0.02 };
/** What is left, after each later event, of a taken quest's lead over those on offer. */
const FADING = 0.91;
/** An arrival counts as a quest's objective only if the player was at least so likely to be making for it. */
const MEANT = 0.2;

/** One player's quests, as far as their events show them. Quests go by the index of their route. */
export class Journal {
  readonly standings: Standing[];
  readonly finished: boolean[];
  /** For each quest in hand, its lead in appeal. It is 0 for all others. */
  readonly #leads: Float64Array;
  /** A quest that is closing now was on offer when they took it. */
  readonly #offered: readonly boolean[];
  readonly #landmarks: Landmarks;

  constructor(routes: readonly Route[], landmarks: Landmarks, untouched: readonly Standing[], deeds: readonly Deed[]) {
    const accepted = new Set(deeds.map(({ type, questKey }) => type === 'ACCEPT_QUEST' && questKey));
    this.#offered = routes.map(({ quest }) => quest.state === 'open' || accepted.has(quest.key));
    this.#landmarks = landmarks;
    this.standings = [...untouched];
    this.finished = routes.map(() => false);
    this.#leads = new Float64Array(routes.length);
  }

  holds(route: number): boolean {
    return !this.finished[route] && (this.#leads[route] ?? 0) > 0;
  }

  hasBegun(route: number): boolean {
    return this.holds(route) || Boolean(this.standings[route]?.seen.length);
  }

  /** The landmarks that an event can be, of the quests that the player has not finished. */
  candidatesFor(deed: Deed): Landmark[] {
    const named = this.#landmarks.routeOf(deed.questKey);
    return this.#landmarks.matching(deed).filter(({ route }) => !this.finished[route] && route === (named ?? route));
  }

  appealOf(route: number): number {
    if (this.finished[route]) return 0;
    if (this.holds(route)) return 1 + (this.#leads[route] ?? 0);
    if (!this.#offered[route]) return this.hasBegun(route) ? 1 : APPEAL.closedToThem;
    const waits = this.#landmarks.prerequisites[route]?.some((other) => !this.finished[other] && this.#offered[other]);
    return waits ? APPEAL.waiting : 1;
  }

  note(deed: Deed, candidates: readonly Landmark[]): void {
    for (let route = 0; route < this.#leads.length; route++) this.#leads[route] = (this.#leads[route] ?? 0) * FADING;
    for (const landmark of candidates) {
      const { route, order } = landmark;
      const { landmarks = [], seen = [], heading = [] } = this.standings[route] ?? {};
      // Many quests share a road or a hire, so those count only for quests that the player has shown an interest in.
      if ((deed.type === 'REACH' || deed.type === 'HIRE') && !this.hasBegun(route)) continue;
      if (deed.type === 'REACH' && (heading[order] ?? 0) < MEANT) continue;
      this.standings[route] = standingAfter(landmarks, [...seen, landmark]);
    }
    const named = this.#landmarks.routeOf(deed.questKey);
    if (named === undefined) return;
    for (const earlier of this.#landmarks.prerequisites[named] ?? []) this.#finish(earlier);
    this.#leads[named] = deed.type === 'ABANDON_QUEST' ? 0 : APPEAL.justTaken - 1;
    if (deed.type === 'ABANDON_QUEST') this.standings[named] = standingAfter(this.#landmarks.ofRoute[named] ?? [], []);
    if (deed.type === 'COMPLETE_QUEST') this.#finish(named);
  }

  #finish(route: number): void {
    if (this.finished[route]) return;
    this.finished[route] = true;
    for (const earlier of this.#landmarks.prerequisites[route] ?? []) this.#finish(earlier);
  }
}
