import type { Scenario } from '../../quests/scenario.ts';
import { type Deed, deedOf, objectOf, type Step } from '../../quests/steps.ts';
import type { Playbook, Route } from './playbook.ts';

/** A step that a player on a quest takes wherever they set out from, which the roads between such steps are not. */
export interface Landmark {
  /** The indexes of its route, of itself among that route's landmarks, and of its step. */
  readonly route: number;
  readonly order: number;
  readonly step: number;
  /** By location, the roads to the nearest place where it can be done. */
  readonly roads: readonly number[];
  /** By location, its roads over those of them that lead nearer. */
  readonly narrowing: readonly number[];
}

export interface Landmarks {
  /** By route, in the walkthrough's order. */
  readonly ofRoute: readonly (readonly Landmark[])[];
  /** Those that an event can be. */
  matching(deed: Deed): readonly Landmark[];
  /** The index of the location where an event shows the player to be. */
  placeOf(deed: Deed): number | undefined;
  /** By route, those that must be finished first. */
  readonly prerequisites: readonly (readonly number[])[];
  routeOf(questKey: Deed['questKey']): number | undefined;
}

/** `exits` holds, by location, where its roads lead. */
function waysTo(exits: readonly number[][], places: readonly number[]): Pick<Landmark, 'roads' | 'narrowing'> {
  const counts = new Map(places.map((place) => [place, 0]));
  for (const [place, count] of counts) {
    for (const next of exits[place] ?? []) if (!counts.has(next)) counts.set(next, count + 1);
  }
  const far = (place: number): number => counts.get(place) ?? exits.length;
  return {
    roads: exits.map((_, place) => far(place)),
    narrowing: exits.map((ends, place) => ends.length / (ends.filter((end) => far(end) < far(place)).length || 1)),
  };
}

/** A walkthrough hires one vassal, but any of the same class will do. */
function alternativesTo({ vassals }: Scenario, step: Step): Step[] {
  const hired = vassals.find(({ id }) => id === step.vassalId);
  if (!hired) return [step];
  const alike = vassals.filter((vassal) => vassal.class === hired.class);
  return alike.map(({ id, locationId }) => ({ ...step, vassalId: id, locationId }));
}

function isLandmark({ quest, steps }: Route, { verb, locationId }: Step, index: number): boolean {
  if (verb !== 'reach') return true;
  const asked = quest.objectives.some((objective) => objective.verb === verb && objective.locationId === locationId);
  return asked && index > steps.findIndex((step) => step.verb === 'accept');
}

export function landmarksOf({ scenario, routes }: Playbook): Landmarks {
  const places = new Map<unknown, number>(scenario.locations.map(({ id }, index) => [id, index]));
  const exits = scenario.locations.map(({ connections }) => connections.flatMap((id) => places.get(id) ?? []));
  const events = new Map<string, Map<unknown, { place: number | undefined; landmarks: Landmark[] }>>();
  const eventOf = (deed: Deed) => events.get(deed.type)?.get(objectOf(deed));

  const ofRoute = routes.map((played, route) =>
    [...played.steps.entries()]
      .filter(([index, step]) => isLandmark(played, step, index))
      .map(([index, step], order) => {
        const alternatives = alternativesTo(scenario, step);
        const where = alternatives.flatMap(({ locationId }) => places.get(locationId) ?? []);
        const landmark = { route, order, step: index, ...waysTo(exits, where) };
        for (const way of alternatives) {
          const deed = deedOf(way);
          const event = {
            place: places.get(way.locationId),
            landmarks: [...(eventOf(deed)?.landmarks ?? []), landmark],
          };
          events.set(deed.type, (events.get(deed.type) ?? new Map()).set(objectOf(deed), event));
        }
        return landmark;
      }),
  );
  const indexes = new Map<unknown, number>(routes.map(({ quest }, index) => [quest.key, index]));
  return {
    ofRoute,
    prerequisites: routes.map(({ quest }) => quest.prerequisites.flatMap((key) => indexes.get(key) ?? [])),
    routeOf: (questKey) => indexes.get(questKey),
    matching: (deed) => eventOf(deed)?.landmarks ?? [],
    placeOf: (deed) => (deed.type === 'REACH' ? places.get(deed.targetId) : eventOf(deed)?.place),
  };
}
