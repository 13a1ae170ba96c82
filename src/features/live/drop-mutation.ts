import { z } from 'zod';
import { identityOf, type Line } from '../../domain/entities/entity.ts';
import type { FieldLocks } from '../../domain/story/field-locks.ts';
import { isLocked } from '../../domain/story/field-locks.ts';
import { whyKept, withoutChange } from '../../domain/story/undo.ts';
import { find, get, type World } from '../../domain/world/world.ts';
import type { Job, Mutation, Transaction, Week } from '../../platform/database/database.ts';
import { Failure } from '../../platform/failure.ts';
import type { JobContext } from '../../platform/jobs/jobs.ts';
import type { Platform } from '../../platform/platform.ts';
import { commitEdit } from '../review/commit-edit.ts';
import { retryingConflicts } from '../snapshots/head.ts';
import { loadHeldWeek, WEEK_CHANGED } from '../snapshots/held-week.ts';
import { loadLiveSeason } from '../snapshots/season.ts';
import { loadWorld } from '../snapshots/snapshots.ts';
import { retell } from '../weekly/narrate.ts';
import { rewriteStale, startRewriting } from '../weekly/refresh-week.ts';
import { DROP_MUTATION } from '../weekly/release-week.ts';
import { crowdOf, turnsOf, writeTurns } from '../weekly/stored-week.ts';
import type { WritingRun, WritingServices } from '../writing/writing-run.ts';

export const dropSchema = z.object({ mutationId: z.string() });

async function loadOpenMutation(db: Transaction, id: string): Promise<{ mutation: Mutation; week: Week }> {
  const mutation = await db.mutation.findUnique({ where: { id } });
  if (!mutation) throw new Failure('NOT_FOUND', 'The held week has no such change: read its changes again.');
  const week = await loadHeldWeek(db, mutation.weekId);
  if (mutation.status === 'ACCEPTED') return { mutation, week };
  throw new Failure('NOT_IN_WEEK', `That mutation was ${mutation.status.toLowerCase()}, so it is no part of the week.`);
}

/** The held world without the mutation. */
function undone(base: World, held: World, { targetId }: Mutation, fieldLocks?: FieldLocks): World {
  const reason = whyKept(base, held, targetId);
  if (reason) throw new Failure('CANNOT_DROP', reason);
  return withoutChange(base, held, targetId, fieldLocks);
}

const unwritten = (what: string): Failure =>
  new Failure('REFUSED', `The writer gave no usable ${what}, so the change is still in the week: drop it again.`);

/** Writes again all that the undone change leaves stale, and what the week's lines said of its target. */
async function unsay(run: WritingRun, base: World, start: World, targetId: string): Promise<World> {
  const spokeOfIt = ({ key, npcId, aboutId, questKey, provenance }: Line): boolean =>
    [npcId, aboutId].includes(targetId) &&
    questKey === null &&
    !find(base, 'line', key) &&
    provenance.writer !== 'person' &&
    !isLocked(run.fieldLocks, key);
  const { world, left } = await rewriteStale(run, start, spokeOfIt);
  if (left[0]) throw unwritten(`lines for ${get(world, 'npc', left[0].npcId).name}`);
  return world;
}

/** The other mutations' targets that go with it: a subplot's new quest or journal, and the reasons for the feelings that its beat moved. */
function goneWith(before: World, held: World): string[] {
  const moved = (world: World, id: string): boolean =>
    find(world, 'relationship', id)?.course?.week === world.story.week;
  return [
    ...before.quests.filter(({ key, journal }) => find(held, 'quest', key)?.journal !== journal),
    ...before.relationships.filter(({ id }) => moved(before, id) && !moved(held, id)),
  ].map(identityOf);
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

/** Undoes one mutation with its beat, and has the writer redo the news and whatever else spoke of it. */
export function runDrop(services: WritingServices, mutationId: string, job: JobContext): Promise<void> {
  const { db } = services;
  return retryingConflicts(async () => {
    if (await db.mutation.count({ where: { id: mutationId, status: 'DROPPED' } })) return;
    const { mutation, week } = await loadOpenMutation(db, mutationId);
    const season = await loadLiveSeason(db);
    const [base, before] = [await loadWorld(db, week.baseId), await loadWorld(db, week.snapshotId)];
    job.report({ message: 'Writing again what spoke of it' });
    const run = await startRewriting(services, season, before, job, `week ${week.number} without ${mutation.targetId}`);
    const world = await unsay(run, base, undone(base, before, mutation, run.fieldLocks), mutation.targetId);
    const turns = turnsOf(week).filter(({ subplot }) => subplot.id !== mutation.targetId);
    const keepNews = world.story.provenance.writer === 'person' || mutation.pass === 'quest';
    const held = keepNews
      ? world
      : await retell({ run, world: base, crowd: crowdOf(week) }, { world, turns }).catch((error) => {
          throw error instanceof Failure && error.code === 'REFUSED' ? unwritten('news') : error;
        });
    const gone = [mutation.targetId, ...goneWith(before, held)];
    job.signal.throwIfAborted();
    const also = async (tx: Transaction): Promise<void> => {
      await tx.mutation.updateMany({
        where: { weekId: week.id, status: 'ACCEPTED', targetId: { in: gone } },
        data: { status: 'DROPPED', reviewedBy: job.by },
      });
      await tx.week.update({ where: { id: week.id }, data: { turns: writeTurns(turns) } });
    };
    await commitEdit(services, { season, week, held, also }, job.by);
  }, 8);
}
