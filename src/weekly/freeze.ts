import type { Crowd } from '../director/intent/crowd.ts';
import { refuseUntellable } from '../forge/check-brief.ts';
import { type Desk, openDesk, type Studio } from '../forge/desk.ts';
import { mend } from '../forge/rewriting.ts';
import { loadCanon } from '../gate/canon-store.ts';
import type { Direction } from '../platform/database/database.ts';
import type { JobContext } from '../platform/jobs/jobs.ts';
import { loadLocks } from '../seasons/locks.ts';
import type { Season } from '../seasons/season.ts';
import { inWeek } from '../story/handover.ts';
import { locksOf, NO_LOCKS } from '../story/locks.ts';
import { revealsDue, type Unveiling, unveil } from '../story/secrets.ts';
import { ageCaches } from '../world/weekly-cache.ts';
import { apply, type World } from '../world/world.ts';
import type { Audience, Past } from './past.ts';
import { readCrowd } from './read-crowd.ts';

/** All that a week is made from. Later edits and events belong to the next week. */
export interface Frozen {
  readonly season: Season;
  readonly desk: Desk;
  /** Last week's world with the calendar turned: secrets told, quests retired, and whatever new canon refuses mended. */
  readonly world: World;
  readonly audience: Audience;
  readonly crowd: Crowd;
  readonly directions: readonly Direction[];
  readonly unveiled: Unveiling;
  /** The version of the stored canon, which does not count this week's reveals yet. */
  readonly canonVersion: number;
}

export async function freeze(studio: Studio, season: Season, past: Past, job: JobContext): Promise<Frozen> {
  ageCaches();
  const { db } = studio;
  const { world: last, rehearsed } = past;
  const week = last.story.week + 1;
  const standing = await loadCanon(db);
  const due = revealsDue(standing, season.brief.reveals, week);
  const dueKeys = due.map(({ key }) => key);
  const toldKeys = last.story.revelations.map(({ truthKey }) => truthKey);
  const canon = due.length > 0 ? await loadCanon(db, dueKeys) : standing;
  refuseUntellable([...dueKeys, ...toldKeys], canon, season.brief);
  const when = { seasonId: season.id, week };
  const directions = await db.direction.findMany({ where: when, orderBy: { npcId: 'asc' } });
  const discarded = await db.week.count({ where: { seasonId: season.id, number: week, status: 'DISCARDED' } });
  const run = { season, job, canon, week, rehearsed };
  const desk = await openDesk(studio, {
    ...run,
    mode: 'week',
    occasion: discarded > 0 ? `week ${week}, take ${discarded + 1}` : `week ${week}`,
    locks: locksOf(past.unpublished, await loadLocks(db, season.id)),
    notes: (identity) => directions.find(({ npcId }) => npcId === identity)?.note ?? null,
  });

  const told = due.filter(({ key }) => !toldKeys.includes(key));
  const revelations = [
    ...last.story.revelations,
    ...told.map(({ key, statement }) => ({ truthKey: key, text: statement, week })),
  ];
  let world = inWeek(apply(last, { put: [{ ...last.story, revelations }] }), week);
  // The gate has not read what was hidden, so it comes out before the audit.
  const { npcs } = unveil(world, canon);
  world = apply(world, { put: npcs.map(({ npc }) => npc) });
  const refused = await desk.gate.audit(world);
  if (refused.length > 0) {
    // Canon outranks mutation levels and locks, so mending answers to neither.
    const mending = await openDesk(studio, {
      ...run,
      mode: 'forge',
      occasion: `mending week ${week}`,
      locks: NO_LOCKS,
    });
    world = await mend({ ...mending, ledger: desk.ledger }, world, refused);
  }
  const unveiled = { npcs, ties: unveil(world, canon).ties };
  const audience = await past.audience(world);
  return {
    season,
    desk,
    world,
    unveiled,
    directions,
    audience,
    crowd: await readCrowd(studio, last, audience, job.signal),
    canonVersion: standing.version,
  };
}
