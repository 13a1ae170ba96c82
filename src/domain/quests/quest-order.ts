import {
  type Action,
  type Atom,
  and,
  atom,
  atomText,
  type Effect,
  type Formula,
  not,
  or,
} from '../../algorithms/planning/index.ts';
import { awaitedObjectives } from '../format/objective-order.ts';
import { metBy } from './rules.ts';
import type { ScenarioQuest } from './scenario.ts';

/** An objective as atoms: the one that meets it, and those that it waits for. */
interface OrderedObjective {
  readonly verb: string;
  readonly met: Atom;
  readonly awaited: readonly Atom[];
}

function orderedObjectivesOf(quest: ScenarioQuest): OrderedObjective[] {
  const atoms = quest.objectives.map((_, index) => metBy(quest, index));
  const texts = atoms.map((met) => met && atomText(met));
  return quest.objectives.flatMap(({ verb }, index) => {
    const met = atoms[index];
    // A fight or a delivery that is listed twice is one deed.
    if (!met || texts.indexOf(atomText(met)) < index) return [];
    const awaited = awaitedObjectives(quest.objectives, index).map((earlier) => atoms[earlier] ?? null);
    return { verb, met, awaited: awaited.filter((each) => each !== null) };
  });
}

/** The values of an action's parameters for which it adds this atom, as a condition. None if it never does. */
function adding({ effects }: Action, [predicate, ...terms]: Atom): Formula[] {
  return effects.flatMap(({ add, forall = [] }) =>
    add
      .filter(([added]) => added === predicate)
      .map(([, ...variables]) =>
        and(
          ...variables.flatMap((variable, at) =>
            forall.some(({ name }) => name === variable) ? [] : atom('=', variable, terms[at] ?? ''),
          ),
        ),
      ),
  );
}

/** A journey is met by whichever action brings about the last thing that it needs, which may be arriving or something done there. */
function journeyEffects(action: Action, { met, awaited }: OrderedObjective): Effect[] {
  const [, key = '', placeId = ''] = met;
  // An earlier visit to the same place is met by the same action, if not before.
  const others = awaited.filter(([predicate, , place]) => !predicate.startsWith('reached') || place !== placeId);
  const needs: Atom[] = [['active', key], ...others];
  const triggers = [...adding(action, ['at', placeId]), ...needs.flatMap((need) => adding(action, need))];
  if (triggers.length === 0) return [];
  const holdAfter = needs.map((need) => or(...adding(action, need), atom(...need)));
  return [{ when: and(atom('=', '?place', placeId), or(...triggers), ...holdAfter), add: [met], remove: [] }];
}

/** An action that would meet this fight or delivery needs what that waits for. */
function turnConditions(action: Action, { met, awaited }: OrderedObjective): Formula[] {
  if (awaited.length === 0) return [];
  return adding(action, met).map((meets) => or(not(meets), and(...awaited.map((each) => atom(...each)))));
}

/** The actions, made to keep the order of these quests' objectives. */
export function inQuestOrder(actions: readonly Action[], quests: readonly ScenarioQuest[]): Action[] {
  const objectives = quests.flatMap(orderedObjectivesOf);
  const journeys = objectives.filter(({ verb }) => verb === 'reach');
  return actions.map((action) => {
    const conditions = objectives.flatMap((objective) => turnConditions(action, objective));
    return {
      ...action,
      precondition: conditions.length > 0 ? and(action.precondition, ...conditions) : action.precondition,
      effects: [...action.effects, ...journeys.flatMap((journey) => journeyEffects(action, journey))],
    };
  });
}
