import {
  type Classification,
  classifyAction,
  classifyChange,
  type Operator,
  operatorsFor,
  solve,
} from '../../algorithms/planning/index.ts';
import { finishing, placeIn, stateFor, taskOf } from './compile.ts';
import { type Fault, faultsInPlay } from './faults.ts';
import { clauseOf } from './links.ts';
import { progressAfter, type Turn, takeTurn } from './progress.ts';
import { EXPANSIONS, interned, planQuest } from './prove.ts';
import { type Scenario, type ScenarioQuest, scenarioOf } from './scenario.ts';
import { sliceFor } from './slice.ts';
import { type Deed, type Step, stepOf } from './steps.ts';

/** What an action does to one quest's plan. */
export interface QuestImpact {
  readonly questKey: string;
  readonly kind: Classification['kind'];
  /** The conditions that the plan relied on and the action undoes. */
  readonly broken: readonly string[];
  /** What is left to do afterwards. Null if no way is left. */
  readonly plan: readonly Step[] | null;
  readonly faults: readonly Fault[];
}

export interface ActionRuling {
  /** False if the game should block it. */
  readonly allowed: boolean;
  readonly kind: Classification['kind'];
  /** The quests that the player is on, and any other that the action would cost them. */
  readonly quests: readonly QuestImpact[];
}

function impactOn(slice: Scenario, quest: ScenarioQuest, turn: Turn, underWay: boolean): QuestImpact[] {
  const task = taskOf(slice);
  const goal = finishing(task, quest.key);
  const [state, next] = [stateFor(task, turn.before), stateFor(task, turn.after)];
  if (!underWay && solve(task, { state: next, goal, expansions: EXPANSIONS }).verdict === 'solvable') return [];
  const found = planQuest(slice, quest, state);
  // What is lost already is no reason to block anything.
  if (found.verdict !== 'solvable') return [];

  const course = { state, plan: found.plan, goal };
  const [own] = turn.action ? operatorsFor(task, turn.action.step) : [];
  // The game is about to allow it, even if our rules would have it wait for an earlier objective.
  const effect = own ? classifyAction(task, course, { ...own, precondition: [] }) : classifyChange(task, course, next);
  const impact = { questKey: quest.key, kind: effect.kind, broken: [], faults: [] };
  const steps = (plan: readonly Operator[]): Step[] => plan.map(stepOf);
  if (effect.kind !== 'exceptional') return [{ ...impact, plan: steps(effect.plan) }];

  const broken = [...new Set(effect.broken.flatMap(({ fact }) => clauseOf(slice, fact) ?? []))];
  const { verdict, plan } = planQuest(slice, quest, next);
  const faults = verdict === 'unsolvable' ? faultsInPlay(slice, quest.key, next, placeIn(turn.after)) : [];
  return [{ ...impact, broken, faults, plan: verdict === 'solvable' ? steps(plan) : null }];
}

/** Rules on what a player is about to do, given what they have done, for every quest that they can still finish. */
export function mediateAction(source: Scenario, history: readonly Deed[], deed: Deed): ActionRuling {
  const scenario = interned(scenarioOf(source));
  const turn = takeTurn(scenario, progressAfter(scenario, history), deed);
  const keys = (predicate: string, progress = turn.before) =>
    new Set(progress.filter((terms) => terms[0] === predicate).map((terms) => terms[1]));
  const [done, active] = [keys('done'), new Set([...keys('active'), ...keys('active', turn.after)])];
  const quests = scenario.quests
    .filter(({ key, state }) => !done.has(key) && (state === 'open' || active.has(key)))
    // Giving a quest up is the player's right, even if it will not be offered again.
    .filter(({ key }) => deed.type !== 'ABANDON_QUEST' || deed.questKey !== key)
    .flatMap((quest) => impactOn(interned(sliceFor(scenario, quest.key)), quest, turn, active.has(quest.key)));
  const allowed = quests.every(({ plan }) => plan !== null);
  const kinds: Classification['kind'][] = allowed ? ['constituent', 'exceptional'] : ['exceptional'];
  return { allowed, quests, kind: kinds.find((kind) => quests.some((each) => each.kind === kind)) ?? 'consistent' };
}
