import { isStale } from '../../domain/plot/grounds.ts';
import { sketchAmbientLines, sketchQuestLines, sketchReplacements } from '../../domain/story/dialogue.ts';
import { driftRelationships } from '../../domain/story/drift.ts';
import { isLocked, restoreLocked, sparingLocked } from '../../domain/story/field-locks.ts';
import { questless } from '../../domain/story/quest-plots.ts';
import { withoutStaleReasons } from '../../domain/story/stale-texts.ts';
import type { SubplotMove } from '../../domain/story/subplots.ts';
import { castOf } from '../../domain/world/residents.ts';
import { toldOf } from '../../domain/world/visible.ts';
import { apply, type World } from '../../domain/world/world.ts';
import { inTurn } from '../../platform/turns.ts';
import { runTasks } from '../writing/run-tasks.ts';
import { conductTask, relationshipTask } from '../writing/tasks/people.ts';
import { journalTask, questTasks } from '../writing/tasks/quests.ts';
import { startConversations } from './converse.ts';
import type { Frozen } from './freeze.ts';
import { planWeek } from './plan-week.ts';
import { replaceLines } from './replace-lines.ts';
import type { Selected } from './select.ts';

export interface Mutated {
  readonly world: World;
  /** The turns that were accepted, each with the subplot as it then stood. One that ended is no longer in the world. */
  readonly turns: readonly SubplotMove[];
}

function drift({ run, audience }: Frozen, world: World): World {
  const put = driftRelationships(world, run, audience.usage).filter(({ id }) => !isLocked(run.fieldLocks, id));
  return apply(world, sparingLocked(world, { put }, run.fieldLocks));
}

/** Routines for new goals, reasons for new feelings, quests for new subplots, and the journals that have gone stale. */
async function writeWhatFollows({ run }: Frozen, start: World): Promise<World> {
  const free = (identity: string, field: string): boolean => !isLocked(run.fieldLocks, identity, field);
  const ties = start.relationships.filter(
    (tie) => (tie.course?.week === run.week || isStale(start, tie)) && free(tie.id, 'reason'),
  );
  const quests = toldOf(start).quests.filter(
    (quest) => quest.state !== 'retired' && isStale(start, quest) && free(quest.key, 'journal'),
  );
  const newQuests = await inTurn(() => questTasks(run, start, questless(start)));
  const world = await runTasks(run, start, [
    ...castOf(start)
      .filter(({ changedInWeek }) => changedInWeek === run.week)
      .map((npc) => conductTask(run, npc, false)),
    ...ties.map((tie) => relationshipTask(start, tie)),
    ...quests.map((quest) => journalTask(run, start, quest)),
    ...newQuests,
  ]);
  return withoutStaleReasons(world, run.fieldLocks);
}

/** Rumours are left to the narrator. */
async function refreshDialogue({ season, run }: Frozen, world: World): Promise<World> {
  const replacements = await inTurn(() =>
    sketchReplacements(world, run, season.settings.lineRate, run.fieldLocks, 'line'),
  );
  const lacking = sketchAmbientLines(world, run).filter(({ kind }) => kind === 'line');
  const staleErrands = toldOf(world).lines.filter(
    (line) => line.questKey !== null && isStale(world, line) && !isLocked(run.fieldLocks, line.key, 'text'),
  );
  return replaceLines(run, world, replacements, [...lacking, ...staleErrands, ...sketchQuestLines(world)]);
}

/** First what happens, then the state that follows from it, and only then what everyone says of it all. */
export async function mutate(frozen: Frozen, selected: Selected): Promise<Mutated> {
  const { world: planned, turns } = await planWeek(frozen, selected);
  const followed = await writeWhatFollows(frozen, await inTurn(() => drift(frozen, planned)));
  const world = await inTurn(() => restoreLocked(frozen.world, followed, frozen.run.fieldLocks));
  const conversations = await startConversations(frozen.run, world);
  return { turns, world: await conversations(await refreshDialogue(frozen, world)) };
}
