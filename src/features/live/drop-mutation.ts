import { z } from 'zod';
import { identityOf } from '../../domain/entities/entity.ts';
import { isLocked } from '../../domain/story/field-locks.ts';
import { whyKept, withoutChange } from '../../domain/story/undo.ts';
import { linesOf } from '../../domain/world/residents.ts';
import { apply, find, findEntity, get, type World } from '../../domain/world/world.ts';
import type { Job, Mutation, Transaction, Week } from '../../platform/database/database.ts';
import { Failure } from '../../platform/failure.ts';
import type { JobContext } from '../../platform/jobs/jobs.ts';
import type { Platform } from '../../platform/platform.ts';
import { canonFor } from '../gate/edit-gate.ts';
import { commitEdit } from '../review/commit-edit.ts';
import { loadFieldLocks } from '../snapshots/field-locks.ts';
import { retryingConflicts } from '../snapshots/head.ts';
import { loadHeldWeek, WEEK_CHANGED } from '../snapshots/held-week.ts';
import { loadLiveSeason } from '../snapshots/season.ts';
import { loadWorld } from '../snapshots/snapshots.ts';
import { retell } from '../weekly/narrate.ts';
import { DROP_MUTATION } from '../weekly/release-week.ts';
import { crowdOf, turnsOf, writeTurns } from '../weekly/stored-week.ts';
import { runTasks } from '../writing/run-tasks.ts';
import { lineTask } from '../writing/tasks/lines.ts';
import { startWriting, type WritingRun, type WritingServices } from '../writing/writing-run.ts';

export const dropSchema = z.object({ mutationId: z.string() });

async function loadOpenMutation(db: Transaction, id: string): Promise<{ mutation: Mutation; week: Week }> {
  const mutation = await db.mutation.findUnique({ where: { id } });
  if (!mutation) throw new Failure('NOT_FOUND', 'The held week has no such change: read its changes again.');
  const week = await loadHeldWeek(db, mutation.weekId);
  if (mutation.status === 'ACCEPTED') return { mutation, week };
  throw new Failure('NOT_IN_WEEK', `That mutation was ${mutation.status.toLowerCase()}, so it is no part of the week.`);
}

/** The held world without the mutation. */
function undone(base: World, held: World, { targetId }: Mutation): World {
  const reason = whyKept(base, held, targetId);
  if (reason) throw new Failure('CANNOT_DROP', reason);
  return withoutChange(base, held, targetId);
}

const unwritten = (what: string): Failure =>
  new Failure('REFUSED', `The writer gave no usable ${what}, so the change is still in the week: drop it again.`);

/** Writes again what the week's lines said of the undone change. Those that are then refused go. */
async function unsay(run: WritingRun, base: World, world: World, targetId: string): Promise<World> {
  const stale = world.lines.filter(
    ({ key, npcId, aboutId, questKey, provenance }) =>
      [npcId, aboutId].includes(targetId) &&
      questKey === null &&
      !find(base, 'line', key) &&
      provenance.writer !== 'person' &&
      !isLocked(run.fieldLocks, key),
  );
  const tasks = stale.map((line) =>
    lineTask(world, { ...line, aboutId: findEntity(world, line.aboutId ?? '') ? line.aboutId : null }),
  );
  const written = await runTasks(run, world, tasks);
  const left = stale.filter((line) => find(written, 'line', line.key) === line);
  const unsaid = apply(written, { remove: left.map(identityOf) });
  const silent = left.find(({ npcId }) => linesOf(unsaid, npcId).every(({ questKey }) => questKey !== null));
  if (silent) throw unwritten(`lines for ${get(world, 'npc', silent.npcId).name}`);
  return unsaid;
}

export async function acceptMutation({ db, events }: Platform, id: string, by: string): Promise<void> {
  const { week } = await loadOpenMutation(db, id);
  await db.mutation.updateMany({ where: { id, status: 'ACCEPTED' }, data: { reviewedBy: by } });
  await events.publish(WEEK_CHANGED, week.id);
}

export async function dropMutation({ db, jobs }: Platform, mutationId: string, by: string): Promise<Job> {
  const { mutation, week } = await loadOpenMutation(db, mutationId);
  undone(await loadWorld(db, week.baseId), await loadWorld(db, week.snapshotId), mutation);
  return jobs.enqueue(DROP_MUTATION, { mutationId }, { by, uniqueKey: `${week.id} ${mutationId}` });
}

/** Undoes one mutation, and has the writer redo only the lines and the news that spoke of it. */
export function runDrop(services: WritingServices, mutationId: string, job: JobContext): Promise<void> {
  const { db } = services;
  return retryingConflicts(async () => {
    if (await db.mutation.count({ where: { id: mutationId, status: 'DROPPED' } })) return;
    const { mutation, week } = await loadOpenMutation(db, mutationId);
    const season = await loadLiveSeason(db);
    const [base, before] = [await loadWorld(db, week.baseId), await loadWorld(db, week.snapshotId)];
    job.report({ message: 'Writing again what spoke of it' });
    const run = await startWriting(services, {
      season,
      job,
      canon: (await canonFor(db, before)).canon,
      week: week.number,
      mode: 'forge',
      occasion: `week ${week.number} without ${mutation.targetId}`,
      fieldLocks: await loadFieldLocks(db, season.id),
    });
    const world = await unsay(run, base, undone(base, before, mutation), mutation.targetId);
    const turns = turnsOf(week).filter(({ subplot }) => subplot.id !== mutation.targetId);
    const keepNews = world.story.provenance.writer === 'person' || mutation.pass === 'quest';
    const held = keepNews
      ? world
      : await retell({ run, world: base, crowd: crowdOf(week) }, { world, turns }).catch((error) => {
          throw error instanceof Failure && error.code === 'REFUSED' ? unwritten('news') : error;
        });
    // A subplot that opened takes its new quest with it.
    const gone = before.quests.filter(({ key }) => !find(held, 'quest', key)).map(identityOf);
    job.signal.throwIfAborted();
    const also = async (tx: Transaction): Promise<void> => {
      await tx.mutation.updateMany({
        where: { weekId: week.id, status: 'ACCEPTED', OR: [{ id: mutationId }, { targetId: { in: gone } }] },
        data: { status: 'DROPPED', reviewedBy: job.by },
      });
      await tx.week.update({ where: { id: week.id }, data: { turns: writeTurns(turns) } });
    };
    await commitEdit(services, { season, week, held, also }, job.by);
  }, 8);
}
