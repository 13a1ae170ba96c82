import { randomUUID } from 'node:crypto';
import { stringify } from 'safe-stable-stringify';
import { z } from 'zod';
import { deriveId, digest } from '../../algorithms/random/digest.ts';
import { randomStream } from '../../algorithms/random/stream.ts';
import { newEntity } from '../../domain/entities/entity.ts';
import { NO_FIELD_LOCKS } from '../../domain/story/field-locks.ts';
import { briefSchema } from '../../domain/world/brief.ts';
import { type GameProfile, gameProfileSchema } from '../../domain/world/game-profile.ts';
import { UNWRITTEN } from '../../domain/world/sketch.ts';
import { findEntity, type World, worldOf } from '../../domain/world/world.ts';
import type { Database, Job, Transaction } from '../../platform/database/database.ts';
import { readStored } from '../../platform/database/stored-json.ts';
import { Failure } from '../../platform/failure.ts';
import type { JobContext } from '../../platform/jobs/jobs.ts';
import { loadCanon } from '../gate/canon-store.ts';
import { refusal } from '../gate/refusal.ts';
import { submitRevision } from '../snapshots/approvals.ts';
import { nextSeasonNumber, type Season, seasonOf } from '../snapshots/season.ts';
import { finalRefusals, writingRecord } from '../writing/attempts.ts';
import { runPasses } from '../writing/passes.ts';
import { startWriting, type WritingServices } from '../writing/writing-run.ts';
import { carryOver, type Newcomers, newcomersSchema, oldTies, settle } from './newcomers.ts';
import { workableBrief } from './outline/check-outline.ts';
import type { GivenBrief } from './read-brief.ts';

export const GENERATE_SEASON = 'generate-season';

export const generationSchema = z.object({
  id: z.string(),
  brief: briefSchema,
  profile: gameProfileSchema,
  seed: z.int(),
  stream: z.string(),
  model: z.string().nullable(),
  newcomers: newcomersSchema,
});
export type Generation = z.infer<typeof generationSchema>;

export interface SeasonRequest extends GivenBrief {
  /** Default: the last season's, or else the standard one. */
  readonly profile?: GameProfile;
  /** Default: from the brief and the number of seasons, so that repeating a failed run finds its stored model calls. */
  readonly seed?: number | null;
  /** Default: those whom the brief carries over. */
  readonly newcomers?: Newcomers;
  readonly by: string;
}

export async function profileOrLast(db: Transaction, given: GameProfile | undefined): Promise<GameProfile> {
  const last = await db.season.findFirst({ where: { status: { not: 'REJECTED' } }, orderBy: { createdAt: 'desc' } });
  return given ?? readStored(gameProfileSchema, last?.profile ?? {}, 'profile');
}

const ENGLISH = /^(en(-\w+)*|english)$/i;

/** All that a job needs to write the season. A brief that cannot work is refused here, before anything is spent. */
export async function checkedGeneration(services: WritingServices, request: SeasonRequest): Promise<Generation> {
  const { db, settings } = services;
  const profile = await profileOrLast(db, request.profile);
  const newcomers = request.newcomers ?? (await carryOver(db, request.brief.cast.carryOver));
  const canon = await loadCanon(db);
  const lore = await services.lore.forWriter({ sourceNames: request.brief.loreSourceNames, canon });
  const brief = workableBrief(request, { profile, canon, lore, newcomers });
  if (!settings.model && !ENGLISH.test(brief.language)) {
    const message = `The brief asks for ${brief.language}, and the procedural writer has only English: set WORLDFORGE_MODEL, or remove language.`;
    throw new Failure('INVALID_BRIEF', message);
  }
  const forged = await db.season.count({ where: { status: { not: 'GENERATING' } } });
  const seed = request.seed ?? randomStream(stringify(brief), forged).int(1, 999_999);
  const stream = digest(seed, await nextSeasonNumber(db), brief.theme);
  return { id: randomUUID(), brief, profile, seed, stream, model: settings.model ?? null, newcomers };
}

/** Checks the brief at once, and leaves the writing to a job. */
export async function generateSeason(services: WritingServices, request: SeasonRequest): Promise<Job> {
  const generation = await checkedGeneration(services, request);
  // Repeating a command that was killed takes up its job, which the next server would otherwise finish as a second draft.
  const uniqueKey = digest(JSON.stringify({ ...generation, id: null }));
  return services.jobs.enqueue(GENERATE_SEASON, generation, { by: request.by, uniqueKey });
}

export function emptyWorld({ stream, brief }: Pick<Season, 'stream' | 'brief'>): World {
  const untold = { transitionNarrative: '', recap: '', revelations: [], provenance: UNWRITTEN };
  return worldOf([newEntity('story', { id: deriveId('story', stream), week: 0, counts: brief.counts, ...untold })]);
}

async function forgeFirstDraft(services: WritingServices, season: Season, newcomers: Newcomers, job: JobContext) {
  const canon = await loadCanon(services.db);
  const run = await startWriting(services, {
    season,
    job,
    canon,
    week: 0,
    mode: 'forge',
    occasion: 'revision 1',
    fieldLocks: NO_FIELD_LOCKS,
  });
  const { world: start, rewrite, fieldLocks } = settle(run, emptyWorld(season), newcomers);
  const written = await runPasses({ ...run, fieldLocks }, start, { rewrite, fill: true });
  const lost = newcomers.people.find(({ given }) => !findEntity(written, given.id))?.given;
  if (lost) {
    const refused = finalRefusals(run.attempts).filter(({ identity }) => identity === lost.id);
    throw refusal(refused, `${lost.name} could not be brought into the season: correct what is given of them.`);
  }
  const { world } = await run.gate.admit(
    written,
    oldTies(run, newcomers).map((tie) => ({ put: [tie] })),
  );
  if (world.npcs.length === 0)
    throw refusal(
      finalRefusals(run.attempts),
      'The gate accepted no character: loosen the brief, or use another model.',
    );
  return { world, record: writingRecord(run.attempts) };
}

export const abandonSeason = (db: Transaction, id: string): Promise<unknown> =>
  db.season.deleteMany({ where: { id, status: 'GENERATING' } });

/** The season is there, as GENERATING, only while `work` runs. A failed run leaves nothing but its stored model calls. */
export async function whileGenerating<Result>(
  db: Database,
  generation: Omit<Generation, 'newcomers'>,
  job: JobContext,
  work: (season: Season, ensureSeason: (tx: Transaction) => Promise<unknown>) => Promise<Result>,
): Promise<Result> {
  const { id } = generation;
  const create = { ...generation, status: 'GENERATING', createdBy: job.by } as const;
  const ensureSeason = (tx: Transaction) => tx.season.upsert({ where: { id }, update: {}, create });
  try {
    return await work(seasonOf(await ensureSeason(db)), ensureSeason);
  } finally {
    await abandonSeason(db, id);
  }
}

export async function runGeneration(
  services: WritingServices,
  { newcomers, ...generation }: Generation,
  job: JobContext,
): Promise<object> {
  const { db } = services;
  const { id } = generation;
  const done = await db.approval.findFirst({ where: { seasonId: id, revision: 1 } });
  if (done) return { seasonId: id, approvalId: done.id };
  return whileGenerating(db, generation, job, async (season, ensureSeason) => {
    const { world, record } = await forgeFirstDraft(services, season, newcomers, job);
    job.signal.throwIfAborted();
    const approval = await db.$transaction(async (tx) => {
      // An earlier attempt, whose worker was only taken for dead, removes the season as it gives up.
      await ensureSeason(tx);
      return submitRevision(services, tx, season, world, record);
    });
    return { seasonId: id, approvalId: approval.id };
  });
}
