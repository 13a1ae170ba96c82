import { z } from 'zod';
import { atomText, causalLinks, type Operator } from '../../../algorithms/planning/index.ts';
import { factOf } from '../../../algorithms/planning/task.ts';
import { finishing, openingProgress, stateFor, taskOf } from '../../quests/compile.ts';
import { clauseOf } from '../../quests/links.ts';
import { interned, type Playthrough, planQuest, playThrough } from '../../quests/prove.ts';
import type { Scenario, ScenarioQuest } from '../../quests/scenario.ts';
import { awaited, rivalsOf, sliceFor } from '../../quests/slice.ts';
import { type Step, stepOf } from '../../quests/steps.ts';

/** What a player can lose for good: an item, and an NPC's goodwill or presence. */
const LOSABLE = ['has', 'defeated', 'gone'];

/** A causal link of a chapter's walkthrough that a player could break. */
export const relianceSchema = z.object({
  chapterQuestKey: z.string(),
  /** A clause: "Wren will still talk". */
  condition: z.string(),
  /** The item or NPC that it is about. */
  subjectId: z.string(),
});
export type Reliance = z.infer<typeof relianceSchema>;

export interface Route {
  readonly quest: ScenarioQuest;
  readonly steps: readonly Step[];
  /** The chapters' links that it breaks, each with the index of the step that does. */
  readonly hazards: readonly (Reliance & { readonly step: number })[];
}

/** How the quests that players have been given are played. Plain data, so that it can come from the planner's thread. */
export interface Playbook {
  /** With only those quests, and none waiting for another, since a player's reports have gaps. */
  readonly scenario: Scenario;
  readonly routes: readonly Route[];
  /** Of every chapter, open yet or not. */
  readonly reliances: readonly Reliance[];
}

function reliancesOf({ questKey, stage, start, plan }: Playthrough): (Reliance & { undoneBy: string })[] {
  const task = taskOf(stage);
  const links = causalLinks(task, { state: stateFor(task, start), plan, goal: finishing(task, questKey) });
  const losable = links.filter(({ fact }) => LOSABLE.includes(fact.atom[0]));
  return [...new Map(losable.map(({ literal, fact }) => [literal, fact])).values()].flatMap((fact) => {
    const condition = clauseOf(stage, fact);
    const undoneBy = `${!fact.value} ${atomText(fact.atom)}`;
    return condition ? { chapterQuestKey: questKey, condition, subjectId: fact.atom[1] ?? '', undoneBy } : [];
  });
}

/** A walkthrough spares what later quests need. A player who takes a side quest first goes the short way instead. */
function asPlayed(
  scenario: Scenario,
  quest: ScenarioQuest,
  proof: Playthrough,
): { stage: Scenario; plan: readonly Operator[] } {
  if (quest.chapterId !== null || rivalsOf(scenario, quest.key).size === 0) return proof;
  const stage = interned(sliceFor(scenario, quest.key));
  const { verdict, plan } = planQuest(stage, quest, stateFor(taskOf(stage), openingProgress(stage)));
  return verdict === 'solvable' ? { stage, plan } : proof;
}

export function withoutOrder(scenario: Scenario): Scenario {
  return { ...scenario, quests: scenario.quests.map((quest) => ({ ...quest, prerequisites: [] })) };
}

/** `whole` has the chapters that are still to open, and `shown` only what players have. */
export function playbookOf(whole: Scenario, shown: Scenario): Playbook {
  const proofs = playThrough(whole).filter(({ verdict }) => verdict === 'solvable');
  const chapters = new Set(whole.quests.filter(({ chapterId }) => chapterId !== null).map(({ key }) => key));
  const reliances = proofs.filter(({ questKey }) => chapters.has(questKey)).flatMap(reliancesOf);
  const routes = proofs.flatMap((proof): Route[] => {
    const quest = shown.quests.find(({ key }) => key === proof.questKey);
    if (!quest) return [];
    const { stage, plan } = asPlayed(whole, quest, proof);
    // The proof has shown that the chapters, which are played in order, leave each other alone.
    const exposed = chapters.has(quest.key)
      ? []
      : reliances.filter(({ chapterQuestKey }) => !awaited(whole, quest.key).has(chapterQuestKey));
    const hazards = plan.flatMap(({ effects }, step) => {
      const made = effects.map((literal) => factOf(taskOf(stage), literal));
      return exposed
        .filter(({ undoneBy }) => made.some(({ atom, value }) => undoneBy === `${value} ${atomText(atom)}`))
        .map(({ undoneBy: _, ...reliance }) => ({ ...reliance, step }));
    });
    return [{ quest, steps: plan.map(stepOf), hazards }];
  });
  return {
    scenario: withoutOrder(shown),
    routes,
    reliances: reliances.map(({ undoneBy: _, ...reliance }) => reliance),
  };
}
