import { LRUCache } from 'lru-cache';
import {
  and,
  atom,
  atomsOf,
  atomText,
  goalOf,
  type Operator,
  type Outcome,
  replay,
  type State,
  solve,
  type Task,
} from '../../algorithms/planning/index.ts';
import { weeklyCache } from '../world/weekly-cache.ts';
import { finishing, openingProgress, type Progress, placeIn, standingAt, stateFor, taskOf } from './compile.ts';
import { type Fault, fault, faultsInPlay, faultsInTerms } from './faults.ts';
import { metBy } from './rules.ts';
import { namer, perScenario, type Scenario, type ScenarioQuest, scenarioOf } from './scenario.ts';
import { inPlayOrder, rivalsOf, sliceFor } from './slice.ts';
import { type Step, stepOf } from './steps.ts';

/** For one search. A generated quest needs under a hundred. */
export const EXPANSIONS = 20_000;

export interface QuestProof {
  readonly questKey: string;
  readonly verdict: Outcome['verdict'];
  /** Where the walkthrough starts: for a chapter, where the last one ended. */
  readonly startId: string | null;
  /** Empty unless it is solvable. */
  readonly walkthrough: readonly Step[];
  /** Empty if it is solvable. */
  readonly faults: readonly Fault[];
}

/** A proof with what it was made from, which the other analyses start from. */
export interface Playthrough extends QuestProof {
  /** The slice of the scenario whose task the plan belongs to. */
  readonly stage: Scenario;
  readonly start: Progress;
  readonly plan: readonly Operator[];
}

const slices = weeklyCache<Scenario>({ max: 500 });

/** The same object for the same slice, so that what is worked out for it lasts from week to week. */
export function interned(slice: Scenario): Scenario {
  const text = JSON.stringify(slice);
  const known = slices.get(text) ?? slice;
  slices.set(text, known);
  return known;
}

/** Objectives in the journal's order, each by a shortest way. A key may be fetched before the journey to its lock. */
function inJournalOrder(task: Task, quest: ScenarioQuest, start: State): Operator[] | undefined {
  const { key, objectives } = quest;
  const errands = objectives.flatMap(({ verb }, index) => {
    if (verb === 'reach' && ['obtain', 'unlock'].includes(objectives[index + 1]?.verb ?? '')) return [];
    const met = [objectives[index - 1]?.verb === 'reach' ? metBy(quest, index - 1) : null, metBy(quest, index)];
    return and(...met.flatMap((terms) => (terms ? atom(...terms) : [])));
  });
  const stages = [atom('active', key), ...errands, atom('done', key)];
  const plan: Operator[] = [];
  for (const stage of stages) {
    const query = { state: replay(start, plan), goal: goalOf(task, stage), expansions: EXPANSIONS / 10 };
    const outcome = solve(task, { ...query, algorithm: 'astar' });
    if (outcome.verdict !== 'solvable') return undefined;
    plan.push(...outcome.plan);
  }
  return plan;
}

type Found = Pick<Playthrough, 'verdict' | 'plan'>;

export function planQuest(slice: Scenario, quest: ScenarioQuest, state: State): Found {
  const task = taskOf(slice);
  const plan = inJournalOrder(task, quest, state);
  if (plan) return { verdict: 'solvable', plan };
  const outcome = solve(task, { state, goal: finishing(task, quest.key), expansions: EXPANSIONS });
  return { verdict: outcome.verdict, plan: outcome.verdict === 'solvable' ? outcome.plan : [] };
}

/** Like `planQuest`, but it spends no key that a later quest needs if another way will do. */
function planSparing(slice: Scenario, quest: ScenarioQuest, state: State, later: readonly string[]): Found {
  const found = planQuest(slice, quest, state);
  if (found.verdict !== 'solvable' || later.length === 0) return found;
  const task = taskOf(slice);
  const query = { goal: finishing(task, quest.key, ...later), expansions: EXPANSIONS };
  if (solve(task, { ...query, state: replay(state, found.plan) }).verdict === 'solvable') return found;
  const joint = solve(task, { ...query, state });
  if (joint.verdict !== 'solvable') return found;
  const end = joint.plan.findIndex(({ step }) => step[0] === `complete-${quest.key}`);
  return { verdict: 'solvable', plan: joint.plan.slice(0, end + 1) };
}

type Played = Found & Pick<Playthrough, 'faults'> & { readonly end: Progress };
const playedOn = perScenario(() => new LRUCache<string, Played>({ max: 20 }));

function play(slice: Scenario, quest: ScenarioQuest, start: Progress, later: readonly string[]): Played {
  const task = taskOf(slice);
  const state = stateFor(task, start);
  const question = `${quest.key} ${state.join()} ${later.join()}`;
  let played = playedOn(slice).get(question);
  if (!played) {
    const { verdict, plan } = planSparing(slice, quest, state, later);
    const unknown = `no way through ${namer(slice)(quest.key)} was found in ${EXPANSIONS} steps of search: split it up`;
    const faults = {
      solvable: () => [],
      unsolvable: () => faultsInPlay(slice, quest.key, state, placeIn(start)),
      unknown: () => [fault('TOO_LARGE', unknown, quest.key)],
    }[verdict]();
    played = { verdict, plan, faults, end: atomsOf(task, replay(state, plan) ?? state) };
    playedOn(slice).set(question, played);
  }
  return { ...played, end: [...start.filter((terms) => !task.indices.has(atomText(terms))), ...played.end] };
}

/**
 * One player finishes every quest in turn, so what one uses up is gone for the next. A chapter starts where the last
 * ended, and any other quest where players start. A quest that fails counts as done, so that it hides no other's faults.
 */
export const playThrough = perScenario((source): readonly Playthrough[] => {
  const scenario = scenarioOf(source);
  const order = inPlayOrder(scenario);
  const home = scenario.locations[0]?.id;
  let progress = openingProgress(scenario);
  let chapterEnd = home;
  return order.map((quest, index): Playthrough => {
    const { key } = quest;
    const start = standingAt(progress, quest.chapterId ? chapterEnd : home);
    const later = order.slice(index + 1).flatMap((other) => (rivalsOf(scenario, other.key).has(key) ? other.key : []));
    const stage = interned(sliceFor(scenario, key, later));
    const flaws = faultsInTerms(scenario, quest);
    const { verdict, plan, faults, end }: Played =
      flaws.length > 0
        ? { verdict: 'unsolvable', plan: [], faults: flaws, end: start }
        : play(stage, quest, start, later);
    progress = verdict === 'solvable' ? end : [...end, ['done', key]];
    if (quest.chapterId) chapterEnd = placeIn(end);
    const walkthrough = plan.map(stepOf);
    return { questKey: key, verdict, startId: placeIn(start) ?? null, walkthrough, faults, stage, start, plan };
  });
});

/** A verdict for each open or closing quest, in the order of play, with its walkthrough or its faults. */
export function proveQuests(scenario: Scenario): QuestProof[] {
  return playThrough(scenario).map(({ questKey, verdict, startId, walkthrough, faults }) => {
    return { questKey, verdict, startId, walkthrough, faults };
  });
}
