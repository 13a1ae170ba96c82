import { z } from 'zod';
import { loadCanon } from '../gate/canon-store.ts';
import type { Job, Transaction } from '../platform/database/database.ts';
import { Failure } from '../platform/failure.ts';
import { UNFINISHED } from '../platform/jobs/job.ts';
import type { JobContext } from '../platform/jobs/jobs.ts';
import { refusal } from '../publish/build.ts';
import { decide, loadPendingApproval, submitRevision } from '../seasons/approvals.ts';
import { loadLocks, refuseNewLocks } from '../seasons/locks.ts';
import { loadSeason } from '../seasons/season.ts';
import { loadWorld } from '../seasons/snapshots.ts';
import { spreadCast } from '../story/geography.ts';
import { NO_LOCKS, restoreLocked } from '../story/locks.ts';
import { countsSchema } from '../world/brief.ts';
import { identityOf } from '../world/entities.ts';
import { apply, entitiesOf, findEntity, type World } from '../world/world.ts';
import { refuseSecretsIn } from './check-brief.ts';
import { type Desk, openDesk, type Studio } from './desk.ts';
import { writingRecord } from './ledger.ts';
import { runPasses } from './passes.ts';
import { mend, withDependents, withTheirLines } from './rewriting.ts';

export const REDRAFT = 'redraft';

export const redraftSchema = z.object({
  approvalId: z.string(),
  notes: z.string().max(4000).nullable(),
  task: z.discriminatedUnion('to', [
    /** Without `items`, everything. */
    z.object({ to: z.literal('revise'), items: z.array(z.string()).min(1).max(5000).nullable() }),
    z.object({ to: z.literal('complete') }),
    /** Without `count`, writes the present ones again. */
    z.object({ to: z.literal('locate'), count: countsSchema.shape.locations.unwrap().nullable() }),
  ]),
});
export type Redraft = z.infer<typeof redraftSchema>;

/** A revision that is being rewritten stays pending, so that a failed run changes nothing, but nobody may decide on it. */
export async function refuseWhileRedrafting(db: Transaction, approvalId: string): Promise<void> {
  const job = await db.job.findFirst({ where: { kind: REDRAFT, uniqueKey: approvalId, status: { in: UNFINISHED } } });
  if (job)
    throw new Failure('BEING_REVISED', `This revision is being rewritten: wait for job ${job.id}, or cancel it.`);
}

function checkTask(world: World, task: Redraft['task']): void {
  const unknown = task.to === 'revise' ? task.items?.find((identity) => !findEntity(world, identity)) : undefined;
  if (unknown)
    throw new Failure(
      'NOT_FOUND',
      `This revision has nothing with the id ${unknown}: name a line or quest by its key.`,
    );
  if (task.to === 'locate' && task.count !== null && task.count < world.locations.length) {
    throw new Failure(
      'BAD_INPUT',
      `The draft already has ${world.locations.length} locations: ask for at least that many.`,
    );
  }
}

/** Starts the job that makes a draft's next revision. */
export async function redraft(studio: Studio, request: Redraft, by: string): Promise<Job> {
  const { db, jobs } = studio;
  const approval = await loadPendingApproval(db, request.approvalId);
  await refuseWhileRedrafting(db, approval.id);
  checkTask(await loadWorld(db, approval.snapshotId), request.task);
  if (request.notes) refuseSecretsIn(request.notes, 'these notes', await loadCanon(db));
  return jobs.enqueue(REDRAFT, request, { by, uniqueKey: approval.id });
}

async function carryOut(desk: Desk, world: World, task: Redraft['task']): Promise<World> {
  const rewriting = (start: World, identities: readonly string[], fill: boolean): Promise<World> =>
    runPasses(desk, start, { rewrite: withDependents(start, withTheirLines(start, identities)), fill });
  if (task.to === 'complete') return rewriting(world, [], true);
  if (task.to === 'revise')
    return rewriting(world, task.items ?? entitiesOf(world).map(identityOf), task.items === null);
  if (task.count === null) return rewriting(world, world.locations.map(identityOf), true);

  const counts = { ...world.story.counts, locations: task.count };
  const wider = await rewriting(apply(world, { put: [{ ...world.story, counts }] }), [], true);
  const moved = spreadCast(wider);
  return rewriting(apply(wider, { put: moved }), moved.map(identityOf), false);
}

export async function runRedraft(
  studio: Studio,
  { approvalId, notes, task }: Redraft,
  job: JobContext,
): Promise<object> {
  const { db } = studio;
  const done = await db.approval.findUnique({ where: { jobId: job.id } });
  if (done) return { seasonId: done.seasonId, approvalId: done.id };

  const { seasonId, snapshotId, revision } = await loadPendingApproval(db, approvalId);
  const season = await loadSeason(db, seasonId);
  const occasion = `revision ${revision + 1}`;
  const desk = await openDesk(studio, {
    season,
    job,
    canon: await loadCanon(db),
    week: 0,
    mode: 'forge',
    occasion,
    locks: await loadLocks(db, seasonId),
    notes: () => notes,
  });
  const draft = await loadWorld(db, snapshotId);
  const refused = await desk.gate.audit(draft);
  const mended = refused.length > 0 ? await mend({ ...desk, locks: NO_LOCKS }, draft, refused) : draft;
  const world = restoreLocked(mended, await carryOut(desk, mended, task), desk.locks);
  const unmended = refused.length > 0 ? await desk.gate.audit(world) : [];
  if (unmended.length > 0) throw refusal(unmended, 'The writer could not put it right: edit it by hand.');
  job.signal.throwIfAborted();

  const next = await db.$transaction(async (tx) => {
    await decide(studio, tx, approvalId, task.to === 'revise' ? 'REVISION_REQUESTED' : 'VOID', { by: job.by, notes });
    const approval = await submitRevision(studio, tx, season, world, { ...writingRecord(desk.ledger), jobId: job.id });
    await refuseNewLocks(tx, seasonId, desk.locks);
    return approval;
  });
  return { seasonId, approvalId: next.id };
}
