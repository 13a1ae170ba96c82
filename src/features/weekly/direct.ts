import { isDeepStrictEqual } from 'node:util';
import { fieldLocksOf, isLocked } from '../../domain/story/field-locks.ts';
import { castOf } from '../../domain/world/residents.ts';
import { find } from '../../domain/world/world.ts';
import type { Database, Direction, Transaction, Week } from '../../platform/database/database.ts';
import { Failure } from '../../platform/failure.ts';
import type { Platform } from '../../platform/platform.ts';
import { loadCanon } from '../gate/canon-store.ts';
import { refuseSecretsIn } from '../generation/check-brief.ts';
import { announceAnnotation } from '../snapshots/annotated.ts';
import { loadFieldLocks } from '../snapshots/field-locks.ts';
import { conflict, moveHead, retryingConflicts } from '../snapshots/head.ts';
import { findHeldWeek } from '../snapshots/held-week.ts';
import { type LiveSeason, loadLiveSeason } from '../snapshots/season.ts';
import { loadWorld } from '../snapshots/snapshots.ts';
import { recordedPast } from './past.ts';

const LONGEST_NOTE = 1000;

export interface DirectionRequest {
  readonly npcId: string;
  readonly to: 'force' | 'spare' | 'clear';
  readonly note?: string | null;
  /** The week that the person means. */
  readonly week?: number | null;
}

async function clear(db: Database, season: LiveSeason, { npcId, week }: DirectionRequest): Promise<void> {
  const published = (await loadWorld(db, season.headId)).story.week;
  if (typeof week === 'number' && week <= published) {
    throw new Failure(
      'STALE_VERSION',
      `Week ${week} has been published, so its NPC directions can no longer be cleared.`,
    );
  }
  await db.direction.deleteMany({ where: { seasonId: season.id, npcId, week: week ?? { gt: published } } });
}

async function direct(db: Database, request: DirectionRequest, by: string): Promise<string> {
  const { npcId, to, note } = request;
  const season = await loadLiveSeason(db);
  const { id: seasonId, headId } = season;
  const held = await findHeldWeek(db, seasonId);
  const world = await loadWorld(db, held?.snapshotId ?? headId);
  const npc = castOf(world).find(({ id }) => id === npcId);
  if (!npc) throw new Failure('NOT_FOUND', 'Nobody in the live cast is that character: choose one who is.');
  if (to === 'clear') return clear(db, season, request).then(() => seasonId);

  const week = world.story.week + 1;
  if ((request.week ?? week) !== week) {
    throw new Failure(
      'STALE_VERSION',
      `The next week to be built is week ${week}, not ${request.week}: direct that one.`,
    );
  }
  if (to === 'force' && isLocked(await loadFieldLocks(db, seasonId), npcId, 'goal')) {
    throw new Failure('LOCKED', `The goal of ${npc.name} is locked, so no week can change them: unlock it first.`);
  }
  if (note && (note.length > LONGEST_NOTE || /[\0\p{Cs}]/u.test(note))) {
    throw new Failure('BAD_INPUT', 'Write a note of at most 1,000 characters of text.');
  }
  if (note) refuseSecretsIn(note, 'this note', await loadCanon(db));

  const key = { seasonId, week, npcId };
  const word = { force: to === 'force', note: note || null, createdBy: by };
  await db.$transaction(async (tx) => {
    // A week's commit takes the season's row too, so it either sees this direction or is seen here.
    await moveHead(tx, season, headId);
    if ((await findHeldWeek(tx, seasonId))?.id !== held?.id) throw conflict('A week was built or discarded');
    await tx.direction.upsert({ where: { seasonId_week_npcId: key }, create: { ...key, ...word }, update: word });
  });
  return seasonId;
}

/** Directs the next week that has yet to be built, or clears an NPC's directions, and gives the season's id. */
export async function directNpc({ db, events }: Platform, request: DirectionRequest, by: string): Promise<string> {
  const seasonId = await retryingConflicts(() => direct(db, request, by));
  await announceAnnotation(events, { seasonId, open: true });
  return seasonId;
}

export const loadDirections = (db: Transaction, seasonId: string, week: number): Promise<Direction[]> =>
  db.direction.findMany({ where: { seasonId, week }, orderBy: { npcId: 'asc' } });

/** For a week's commit: a direction that was given or cleared while it was written is still meant for it. */
export async function refuseNewDirections(
  tx: Transaction,
  seasonId: string,
  week: number,
  followed: readonly Direction[],
): Promise<void> {
  if (!isDeepStrictEqual(await loadDirections(tx, seasonId, week), followed)) throw conflict('The week was directed');
}

export type Prospect = 'waiting' | 'locked' | 'edited' | 'followed' | 'unmet';

/** Tells what will come of each of the live season's directions, or what the held week has made of it. */
export async function prospectsOf(
  db: Database,
  season: LiveSeason,
  held: Week | null,
): Promise<(direction: Direction) => Prospect> {
  const fieldLocks = await loadFieldLocks(db, season.id);
  const { world: last, unpublished } = await recordedPast(db, season);
  const edits = fieldLocksOf(unpublished);
  const built = held && (await loadWorld(db, held.snapshotId));
  return ({ week, npcId, force }) => {
    const changed = built && find(built, 'npc', npcId)?.goal !== find(last, 'npc', npcId)?.goal;
    if (week === held?.number && changed === force) return 'followed';
    if (force && isLocked(fieldLocks, npcId, 'goal')) return 'locked';
    if (force && week === last.story.week + 1 && isLocked(edits, npcId, 'goal')) return 'edited';
    return week === held?.number ? 'unmet' : 'waiting';
  };
}
