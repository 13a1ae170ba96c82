import { isLocked } from '../../domain/story/field-locks.ts';
import { castOf } from '../../domain/world/residents.ts';
import { Failure } from '../../platform/failure.ts';
import type { Platform } from '../../platform/platform.ts';
import { loadCanon } from '../gate/canon-store.ts';
import { refuseSecretsIn } from '../generation/check-brief.ts';
import { loadFieldLocks } from '../snapshots/field-locks.ts';
import { findHeldWeek } from '../snapshots/held-week.ts';
import { loadLiveSeason } from '../snapshots/season.ts';
import { loadWorld } from '../snapshots/snapshots.ts';

const LONGEST_NOTE = 1000;

export interface DirectionRequest {
  readonly npcId: string;
  readonly to: 'force' | 'spare' | 'clear';
  readonly note?: string | null;
}

/** Directs the next week that has yet to be built, and gives the season's id. */
export async function directNpc({ db }: Platform, { npcId, to, note }: DirectionRequest, by: string): Promise<string> {
  const { id: seasonId, headId } = await loadLiveSeason(db);
  const world = await loadWorld(db, (await findHeldWeek(db, seasonId))?.snapshotId ?? headId);
  const npc = castOf(world).find(({ id }) => id === npcId);
  if (!npc) throw new Failure('NOT_FOUND', `Nobody in the live cast has the id ${npcId}: list the NPCs to find it.`);
  if (to === 'force' && isLocked(await loadFieldLocks(db, seasonId), npcId, 'goal')) {
    throw new Failure('LOCKED', `The goal of ${npc.name} is locked, so no week can change them: unlock it first.`);
  }
  if (note && (note.length > LONGEST_NOTE || /[\0\p{Cs}]/u.test(note))) {
    throw new Failure('BAD_INPUT', 'Write a note of at most 1,000 characters of text.');
  }
  if (note) refuseSecretsIn(note, 'this note', await loadCanon(db));

  const key = { seasonId, week: world.story.week + 1, npcId };
  const word = { force: to === 'force', note: note || null, createdBy: by };
  if (to === 'clear') await db.direction.deleteMany({ where: key });
  else await db.direction.upsert({ where: { seasonId_week_npcId: key }, create: { ...key, ...word }, update: word });
  return seasonId;
}
