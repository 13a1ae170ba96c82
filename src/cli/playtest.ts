import { apply, atomsOf, atomText, lookahead, type Operator, satisfies } from '../algorithms/planning/index.ts';
import { type ContentPackage, newProgress, type PlayerProgress, pickLine, questProgress } from '../client/index.ts';
import type { Trigger } from '../domain/entities/vocabulary.ts';
import { finishing, openingProgress, type Progress, stateFor, taskOf } from '../domain/quests/compile.ts';
import { faultsInTerms } from '../domain/quests/faults.ts';
import { type ScenarioQuest, scenarioOf } from '../domain/quests/scenario.ts';
import { inPlayOrder, sliceFor } from '../domain/quests/slice.ts';
import { describeStep, type Step, stepOf } from '../domain/quests/steps.ts';

/** For each move. Far too few to search a season, as a player's foresight is. */
const EXPANSIONS_A_MOVE = 500;
const MOST_MOVES = 500;

interface Playtest {
  readonly questKey: string;
  readonly title: string;
  readonly finished: boolean;
  readonly moves: readonly string[];
  readonly expansions: number;
  /** What a game would have lacked, or why the bot stopped. Empty if all went well. */
  readonly problems: readonly string[];
}

/** Keeps the save as a game would, and asks the client for what a game would show. Gives what is missing. */
function show(content: ContentPackage, save: PlayerProgress, { verb, questKey, npcId, factId }: Step): string[] {
  if (verb === 'learn' && factId) save.facts.push(factId);
  if (!questKey || !npcId || (verb !== 'accept' && verb !== 'complete')) return [];
  const giver = content.npc(npcId);
  const says = (trigger: Trigger): string[] =>
    pickLine(content, save, { npcId, trigger, questKey }) ? [] : [`${giver?.name} has no ${trigger} line for it.`];

  if (verb === 'complete') {
    const reminder = says('reminder');
    save.quests[questKey] = 'ready';
    const thanks = says('turnIn');
    save.quests[questKey] = 'done';
    return [...reminder, ...thanks];
  }
  const offered = giver?.questKeys.includes(questKey) && questProgress(content, save, questKey) === 'available';
  const problems = offered ? says('offer') : [`${giver?.name} does not offer it.`];
  save.quests[questKey] = 'active';
  return problems;
}

function play(content: ContentPackage, save: PlayerProgress, quest: ScenarioQuest, start: Progress) {
  const scenario = scenarioOf(content);
  const task = taskOf(sliceFor(scenario, quest.key));
  const goal = finishing(task, quest.key);
  const [moves, problems] = [[] as string[], faultsInTerms(scenario, quest).map(({ message }) => message)];
  let [state, expansions] = [stateFor(task, start), 0];
  let intention: readonly Operator[] = [];
  while (moves.length < MOST_MOVES) {
    const choice = lookahead(task, { state, goal, intention, expansions: EXPANSIONS_A_MOVE });
    expansions += choice.expansions;
    if (!choice.move) break;
    const step = stepOf(choice.move);
    moves.push(describeStep(scenario, step));
    problems.push(...show(content, save, step));
    [state, intention] = [apply(state, choice.move), choice.intention];
  }
  const finished = satisfies(state, goal);
  if (!finished) problems.push(`The bot found no way on after ${moves.length} moves.`);
  const end = [...start.filter((terms) => !task.indices.has(atomText(terms))), ...atomsOf(task, state)];
  return { end, result: { questKey: quest.key, title: quest.title, finished, moves, expansions, problems } };
}

/** Plays every open or closing quest with one save, from a package alone, choosing each move by a short IW search. */
export function playtest(content: ContentPackage): Playtest[] {
  const scenario = scenarioOf(content);
  const save = newProgress();
  for (const { key, state } of scenario.quests) if (state === 'closing') save.quests[key] = 'active';
  let progress = openingProgress(scenario);
  return inPlayOrder(scenario).map((quest) => {
    const { end, result } = play(content, save, quest, progress);
    // Going on as if it were finished keeps one broken quest from failing all that follow.
    progress = [...end, ['done', quest.key]];
    save.quests[quest.key] = 'done';
    return result;
  });
}
