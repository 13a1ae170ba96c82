import { type Atom, atomText, recogniseByCost } from '../../../algorithms/planning/index.ts';
import type { Objective } from '../../entities/vocabulary.ts';
import { finishing, type Progress, stateFor, taskOf } from '../../quests/compile.ts';
import { progressAfter, takeTurn } from '../../quests/progress.ts';
import { interned, planQuest } from '../../quests/prove.ts';
import { metBy } from '../../quests/rules.ts';
import { type Scenario, scenarioOf } from '../../quests/scenario.ts';
import { awaited, sliceFor } from '../../quests/slice.ts';
import { type Deed, type Step, stepOf } from '../../quests/steps.ts';
import { withoutOrder } from './playbook.ts';

/** The deeds that are weighed as signs of a plan. Earlier ones only say where the player stands. */
const RECENT = 6;
const EXPANSIONS = 2000;
/** Before anything is seen. A quest whose prerequisite was not reported may have had it done all the same. */
const PRIORS = { taken: 4, offered: 1, waiting: 0.1 };

export interface Intention {
  readonly questKey: string;
  readonly probability: number;
  readonly likely: boolean;
  /** The steps that the player's latest deeds add to the quest's shortest plan. Null if it is out of their reach. */
  readonly detour: number | null;
  readonly objectives: readonly { objective: Objective; met: boolean; probability: number }[];
  /** Only for a likely quest. */
  readonly nextSteps: readonly Step[];
}

const keysIn = (progress: Progress, predicate: string): Set<unknown> =>
  new Set(progress.filter((terms) => terms[0] === predicate).map((terms) => terms[1]));

/** Recognises one player's plan by cost differences. It gives each quest that they could be on, most probable first. */
export function intentionsOf(source: Scenario, deeds: readonly Deed[]): Intention[] {
  const ordered = scenarioOf(source);
  const scenario = interned(withoutOrder(ordered));
  const task = taskOf(scenario);
  const settled = deeds.findLastIndex(({ type }) => type === 'COMPLETE_QUEST' || type === 'ABANDON_QUEST') + 1;
  const from = Math.max(settled, deeds.length - RECENT);
  const start = progressAfter(scenario, deeds.slice(0, from));
  const now = progressAfter(scenario, deeds);
  const [done, active] = [keysIn(now, 'done'), keysIn(now, 'active')];

  const observed: Atom[] = [];
  let progress = start;
  for (const deed of deeds.slice(from)) {
    const { action, after } = takeTurn(scenario, progress, deed);
    // An event that is sent twice changes nothing, and would leave no plan that explains them all.
    if (action && stateFor(task, after).join() !== stateFor(task, progress).join()) observed.push(action.step);
    progress = after;
  }

  const quests = scenario.quests.filter(({ key, state }) => !done.has(key) && (state === 'open' || active.has(key)));
  const priors = quests.map(({ key }) => {
    if (active.has(key)) return PRIORS.taken;
    return [...awaited(ordered, key)].every((earlier) => done.has(earlier)) ? PRIORS.offered : PRIORS.waiting;
  });
  const closing = quests.filter(({ state }) => state !== 'open').map(({ key }): Atom => ['active', key]);
  const goals = quests.map(({ key }) => finishing(task, key));
  const state = stateFor(task, [...start, ...closing]);
  const { beliefs } = recogniseByCost(task, goals, observed, { state, priors, expansions: EXPANSIONS });

  const reached = new Set(now.map(atomText));
  const best = Math.max(...beliefs.map(({ probability }) => probability));
  return quests
    .map((quest, index): Intention => {
      const { probability = 0, detour = Number.POSITIVE_INFINITY } = beliefs[index] ?? {};
      const likely = probability > 0 && probability >= best / 2;
      const slice = interned(sliceFor(scenario, quest.key));
      return {
        questKey: quest.key,
        probability,
        likely,
        detour: Number.isFinite(detour) ? detour : null,
        objectives: quest.objectives.map((objective, at) => {
          const met = reached.has(atomText(metBy(quest, at) ?? ['']));
          return { objective, met, probability: met ? 0 : probability };
        }),
        nextSteps: likely ? planQuest(slice, quest, stateFor(taskOf(slice), now)).plan.map(stepOf) : [],
      };
    })
    .sort((a, b) => b.probability - a.probability);
}
