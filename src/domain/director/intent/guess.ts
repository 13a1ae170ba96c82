// The quest that a player is on is the hidden state of a Markov model, and their events are what it emits. The chances in
// this folder were chosen on simulated players (docs/figures.md#director).
import { type Deed, objectOf } from '../../quests/steps.ts';
import { Belief } from './belief.ts';
import { Journal } from './journal.ts';
import { type Landmark, type Landmarks, landmarksOf } from './landmarks.ts';
import type { Playbook, Route } from './playbook.ts';
import { pullOf, standingAfter } from './standing.ts';

/** One player's newest events, oldest first. */
export type Trail = readonly Deed[];
export const LONGEST_TRAIL = 64;

/** Earlier events only say where a player stands in each quest. Weighing them too changes no guess to speak of. */
const WEIGHED = 16;
/** The chance that a player on a quest takes a road at random. */
const STRAYS = 0.18;
/** How likely a step is from someone on its quest, before adding the chance that it was their next. */
const OUT_OF_TURN = 0.3;
/** How likely it is that someone with a quest of their own picks up another's thing, or accepts it, on their way. */
const IN_PASSING = 0.02;
/** How likely any other step is from someone who is not on its quest. */
const FOR_NO_REASON = 0.001;

/** Where a player stands with one route. */
export interface Guess {
  /** That they are on it now. What is left of 1 over all routes is the chance that they are on none. */
  readonly probability: number;
  /** The index of their next step, were they on it. */
  readonly next: number;
  /** They have taken it, or done one of its steps. If not, its probability rests on their roads alone. */
  readonly begun: boolean;
  readonly finished: boolean;
}

/** Skips the roads of a route that lead up to where the player is. */
function pastRoads({ steps }: Route, next: number, placeId: string | undefined): number {
  for (let index = next; steps[index]?.verb === 'reach'; index++) {
    if (steps[index]?.locationId === placeId) return index + 1;
  }
  return next;
}

/** Without talk, votes and whatever else is no step of a quest, and without an event that was sent twice. */
function stepsIn(trail: Trail, { placeOf }: Landmarks): Deed[] {
  const isRepeat = (deed: Deed, last?: Deed): boolean =>
    deed.type === last?.type && deed.questKey === last.questKey && objectOf(deed) === objectOf(last);
  return trail
    .filter((deed) => deed.type === 'ABANDON_QUEST' || objectOf(deed) !== undefined)
    .filter((deed) => deed.questKey || placeOf(deed) !== undefined)
    .filter((deed, at, deeds) => !isRepeat(deed, deeds[at - 1]));
}

/** Recognises plans by landmarks, with no search for a player. It gives one guess a route. */
export function guesserFor(playbook: Playbook): (trail: Trail) => Guess[] {
  const { scenario, routes } = playbook;
  const landmarks = landmarksOf(playbook);
  const untouched = landmarks.ofRoute.map((own) => standingAfter(own, []));

  return (trail) => {
    const deeds = stepsIn(trail, landmarks);
    const journal = new Journal(routes, landmarks, untouched, deeds);
    const belief = new Belief(journal);

    function weighRoad(from: number | undefined, to: number): void {
      belief.weigh((route) => {
        const standing = journal.standings[route];
        return standing && from !== undefined ? STRAYS + (1 - STRAYS) * pullOf(standing, from, to) : 1;
      }, 1);
    }

    function weighStep(deed: Deed, candidates: readonly Landmark[]): void {
      const named = landmarks.routeOf(deed.questKey);
      const casual = !deed.questKey || deed.type === 'ACCEPT_QUEST';
      belief.weigh((route) => {
        const own = candidates.find((landmark) => landmark.route === route);
        if (own) return OUT_OF_TURN + (journal.standings[route]?.heading[own.order] ?? 0);
        if (route === named) return 1;
        return casual && journal.hasBegun(route) ? IN_PASSING : FOR_NO_REASON;
      }, FOR_NO_REASON);
    }

    let place: number | undefined;
    for (const [at, deed] of deeds.entries()) {
      const to = landmarks.placeOf(deed);
      const candidates = journal.candidatesFor(deed);
      if (at >= deeds.length - WEIGHED) {
        // A step in another place shows a journey as well as a report of the road does.
        if (to !== undefined && to !== place && (deed.type === 'REACH' || place !== undefined)) weighRoad(place, to);
        if (deed.type !== 'REACH' && (candidates.length > 0 || deed.questKey)) weighStep(deed, candidates);
      }
      place = to ?? place;
      journal.note(deed, candidates);
      if (deed.questKey) {
        const given = deed.type === 'ABANDON_QUEST' && landmarks.routeOf(deed.questKey);
        belief.leave((route) => journal.finished[route] || route === given);
      }
    }
    return routes.map((route, index) => ({
      probability: belief.chances[index] ?? 0,
      next: pastRoads(route, journal.standings[index]?.next ?? 0, scenario.locations[place ?? -1]?.id),
      begun: journal.hasBegun(index),
      finished: journal.finished[index] ?? false,
    }));
  };
}
