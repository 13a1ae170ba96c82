import { type Atom, landmarkRecogniser } from '../../../algorithms/planning/index.ts';
import { finishing, taskOf } from '../../quests/compile.ts';
import { actionsFor, type Deed, deedOf, objectOf } from '../../quests/steps.ts';
import type { Playbook, Route } from './playbook.ts';

/** One player's newest events, oldest first. */
export type Trail = readonly Deed[];
export const LONGEST_TRAIL = 64;

/** Each step of another quest since a quest was last touched makes it this much less probable. */
const FADING = 0.3;
const UNTOUCHED = 0.001;
/** The chance that a player who has only been walking since their last quest is bound for another. */
const ONLY_WALKING = 0.3;

/** Where a player stands with one route. */
export interface Guess {
  /** That they are on it now. What is left of 1 over all routes is the chance that they are on none. */
  readonly probability: number;
  /** The index of their next step, were they on it. */
  readonly next: number;
  readonly finished: boolean;
}

/** A step of a route that an event can be. */
interface Match {
  readonly route: number;
  readonly step: number;
  readonly action: Atom | undefined;
}

/** By type of event, then by what it is done to. Roads are left out, since every route shares them. */
function matchesIn({ scenario, routes }: Playbook): Map<string, Map<unknown, Match[]>> {
  const matches = new Map<string, Map<unknown, Match[]>>();
  for (const [route, { quest, steps }] of routes.entries()) {
    const add = (deed: Deed, step: number): void => {
      const byObject = matches.get(deed.type) ?? new Map<unknown, Match[]>();
      const match = { route, step, action: actionsFor(taskOf(scenario), deed)[0]?.step };
      matches.set(deed.type, byObject.set(objectOf(deed), [...(byObject.get(objectOf(deed)) ?? []), match]));
    };
    for (const [index, step] of steps.entries()) if (step.verb !== 'reach') add(deedOf(step), index);
    // A closing quest's route starts with the quest in hand.
    if (quest.state !== 'open') add({ type: 'ACCEPT_QUEST', questKey: quest.key }, -1);
  }
  return matches;
}

/** Skips the roads of a route that lead up to where the player is. */
function pastRoads({ steps }: Route, next: number, placeId: string | null | undefined): number {
  for (let index = next; steps[index]?.verb === 'reach'; index++) {
    if (steps[index]?.locationId === placeId) return index + 1;
  }
  return next;
}

/** Recognises plans by landmarks, with no search for a player. It gives one guess a route. */
export function guesserFor(playbook: Playbook): (trail: Trail) => Guess[] {
  const { scenario, routes } = playbook;
  const task = taskOf(scenario);
  const goals = routes.map(({ quest }) => finishing(task, quest.key));
  const recognise = landmarkRecogniser(task, goals);
  const matches = matchesIn(playbook);

  return (trail) => {
    const standings = routes.map((route) => ({ route, next: 0, touchedAt: -1, actions: [] as Atom[] }));
    let clock = 0;
    let road: Deed | undefined;
    for (const deed of trail) {
      if (deed.type === 'REACH') road = deed;
      const given = deed.type === 'ABANDON_QUEST' && standings.find(({ route }) => route.quest.key === deed.questKey);
      if (given) Object.assign(given, { next: 0, touchedAt: -1, actions: [] });
      const all = matches.get(deed.type)?.get(objectOf(deed));
      if (!all) continue;
      // Two quests may ask for the same fight or hire. It counts for the one that the player has shown an interest in.
      const own = all.filter(
        ({ route }) => routes[route]?.quest.key === deed.questKey || (standings[route]?.touchedAt ?? -1) >= 0,
      );
      clock += 1;
      road = undefined;
      for (const { route, step, action } of own.length > 0 ? own : all) {
        const standing = standings[route];
        if (!standing) continue;
        standing.next = Math.max(standing.next, step + 1);
        standing.touchedAt = clock;
        if (action) standing.actions.push(action);
      }
    }

    // Someone who had only the turn-in left, and has done other things since, turned it in unreported.
    const finished = standings.map(
      ({ route, next, touchedAt }) =>
        touchedAt >= 0 &&
        route.steps.slice(next).filter(({ verb }) => verb !== 'reach').length < (touchedAt < clock ? 2 : 1),
    );
    const underWay = standings.filter(({ touchedAt }, index) => touchedAt >= 0 && !finished[index]);
    const walked = road ? actionsFor(task, road).slice(0, 1) : [];
    const beliefs = recognise([...underWay.flatMap(({ actions }) => actions), ...walked.map(({ step }) => step)]);
    const weights = standings.map(({ route, touchedAt }, index) => {
      const untouched = route.quest.state === 'open' ? UNTOUCHED : 0;
      const prior = touchedAt < 0 ? untouched : Math.max(UNTOUCHED, FADING ** (clock - touchedAt));
      return finished[index] ? 0 : prior * (beliefs[index]?.probability ?? 0);
    });
    const total = weights.reduce((sum, weight) => sum + weight, 0) || 1;
    const onSome = underWay.length > 0 ? 1 : ONLY_WALKING * walked.length;
    return standings.map(({ route, next }, index) => ({
      probability: (onSome * (weights[index] ?? 0)) / total,
      next: pastRoads(route, next, road?.targetId),
      finished: finished[index] ?? false,
    }));
  };
}
