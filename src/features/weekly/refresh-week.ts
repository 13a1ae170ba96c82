import { z } from 'zod';
import { identityOf, type Line } from '../../domain/entities/entity.ts';
import { namingOnlyPastBeats } from '../../domain/plot/timeline.ts';
import { replaceableIn, withoutStaleReasons } from '../../domain/story/stale-texts.ts';
import { find, findEntity, type World } from '../../domain/world/world.ts';
import type { Job, Week } from '../../platform/database/database.ts';
import { Failure } from '../../platform/failure.ts';
import type { JobContext } from '../../platform/jobs/jobs.ts';
import type { Platform } from '../../platform/platform.ts';
import { canonFor } from '../gate/edit-gate.ts';
import { rebuildPackage } from '../publishing/build.ts';
import { publishing } from '../publishing/release.ts';
import { stage } from '../publishing/staging.ts';
import { loadFieldLocks } from '../snapshots/field-locks.ts';
import { retryingConflicts } from '../snapshots/head.ts';
import { changeHeldWeek, loadHeldWeek, WEEK_CHANGED } from '../snapshots/held-week.ts';
import { loadLiveSeason, type Season } from '../snapshots/season.ts';
import { loadWorld, saveSnapshot } from '../snapshots/snapshots.ts';
import { runTasks, type WritingTask } from '../writing/run-tasks.ts';
import { lineTask } from '../writing/tasks/lines.ts';
import { relationshipTask } from '../writing/tasks/people.ts';
import { journalTask } from '../writing/tasks/quests.ts';
import { startWriting, type WritingRun, type WritingServices } from '../writing/writing-run.ts';
import { startConversations } from './converse.ts';
import { retell } from './narrate.ts';
import { REFRESH_WEEK } from './release-week.ts';
import { withdrawn } from './replace-lines.ts';
import { crowdOf, turnsOf } from './stored-week.ts';

export const refreshSchema = z.object({ weekId: z.string() });

/** A run that writes parts of a held week again. */
export async function startRewriting(
  services: WritingServices,
  season: Season,
  held: World,
  job: JobContext,
  occasion: string,
): Promise<WritingRun> {
  const { db } = services;
  const [{ canon }, fieldLocks] = [await canonFor(db, held), await loadFieldLocks(db, season.id)];
  return startWriting(services, { season, job, canon, week: held.story.week, mode: 'forge', occasion, fieldLocks });
}

/**
 * Has a held week's stale reasons, journals, lines and conversations written again, and the lines that are `alsoWrong`. An everyday line
 * that is refused goes, unless its speaker would fall silent. Those that stay so are `left`.
 */
export async function rewriteStale(
  run: WritingRun,
  start: World,
  alsoWrong: (line: Line) => boolean = () => false,
): Promise<{ world: World; left: Line[] }> {
  const tasks = replaceableIn(start, run.fieldLocks).flatMap((entity): WritingTask[] => {
    if (entity.type === 'quest') return [journalTask(run, start, entity)];
    return entity.type === 'relationship' ? [relationshipTask(start, entity)] : [];
  });
  // Lines rest on reasons and journals, so they come after.
  const founded = withoutStaleReasons(await runTasks(run, start, tasks), run.fieldLocks);
  const stale = new Set(replaceableIn(founded, run.fieldLocks).map(identityOf));
  const lines = founded.lines.filter((line) => stale.has(line.key) || alsoWrong(line));
  const aboutIdOf = ({ aboutId }: Line): string | null => (findEntity(founded, aboutId ?? '') ? aboutId : null);
  const conversations = await startConversations(run, founded);
  const written = await runTasks(
    run,
    founded,
    lines.map((line) => lineTask(founded, { ...line, aboutId: aboutIdOf(line) })),
  );
  const refused = lines.filter((line) => line.questKey === null && find(written, 'line', line.key) === line);
  const world = namingOnlyPastBeats(await conversations(withdrawn(written, refused)));
  return { world, left: refused.filter(({ key }) => find(world, 'line', key)) };
}

export async function hasStaleText({ db }: Platform, { seasonId, snapshotId }: Week): Promise<boolean> {
  return replaceableIn(await loadWorld(db, snapshotId), await loadFieldLocks(db, seasonId)).length > 0;
}

export async function startRefresh(platform: Platform, week: Week, by: string): Promise<Job> {
  if (await hasStaleText(platform, week))
    return platform.jobs.enqueue(REFRESH_WEEK, { weekId: week.id }, { by, uniqueKey: week.id });
  throw new Failure(
    'BAD_INPUT',
    `Week ${week.number} has no stale text that a writer may replace. Goals, and what a person wrote or locked, are for you to edit or confirm.`,
  );
}

/** Has the writer redo what edits have made stale in a held week, and stages it again. */
export function refreshWeek(services: WritingServices, weekId: string, job: JobContext): Promise<void> {
  const { db, events } = services;
  return retryingConflicts(async () => {
    const week = await loadHeldWeek(db, weekId);
    if (!(await hasStaleText(services, week))) return;
    const season = await loadLiveSeason(db);
    const before = await loadWorld(db, week.snapshotId);
    job.report({ message: 'Writing the stale text again' });
    const occasion = `week ${week.number} refreshed`;
    const run = await startRewriting(services, season, before, job, occasion);
    let { world } = await rewriteStale(run, before);
    if (replaceableIn(world, run.fieldLocks).includes(world.story)) {
      const start = { run, world: await loadWorld(db, week.baseId), crowd: crowdOf(week) };
      world = await retell(start, { world, turns: turnsOf(week) });
    }
    const build = await rebuildPackage(services, season, world, { occasion: 'week', job });
    job.signal.throwIfAborted();
    await publishing(services, async (tx) => {
      const parentId = week.snapshotId;
      const snapshotId = await saveSnapshot(tx, { seasonId: season.id, parentId, kind: 'EDIT', world: build.world });
      await changeHeldWeek(tx, week, { snapshotId, clearedBy: null });
      await stage(tx, season, snapshotId, build);
      await events.publish(WEEK_CHANGED, week.id, tx);
    });
  }, 8);
}
