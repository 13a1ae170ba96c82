import type { Trail } from '../director/intent/guess.ts';
import type { RehearsedLine } from '../gate/load-history.ts';
import type { Database } from '../platform/database/database.ts';
import { trailsIn } from '../players/trails.ts';
import { freezeEvents, notesIn, type SeasonWeek, usageIn } from '../players/usage.ts';
import { findLatestPackage } from '../publish/version.ts';
import { pastGoalsOf } from '../seasons/history.ts';
import type { LiveSeason } from '../seasons/season.ts';
import { loadWorld } from '../seasons/snapshots.ts';
import { EVERY_FIELD } from '../story/locks.ts';
import { diffWorlds } from '../world/diff.ts';
import { identityOf } from '../world/entities.ts';
import type { World } from '../world/world.ts';
import { RUN_WEEKS } from './scheduler.ts';

/** What players did in the week gone by, and what they have seen. */
export interface Audience {
  /** From 0 to 1 by NPC. */
  readonly usage: ReadonlyMap<string, number>;
  /** The latest events of each of the week's players, in pages. */
  trails(): AsyncIterable<readonly Trail[]> | Iterable<readonly Trail[]>;
  notesOn(npcIds: readonly string[]): Promise<ReadonlyMap<string, readonly string[]>>;
  pastGoalsOf(npcIds: readonly string[]): Promise<ReadonlyMap<string, readonly string[]>>;
}

/** What a week follows on from: the database's record, or a preview's own. */
export interface Past {
  readonly world: World;
  /** Edits that players have yet to get. The week leaves them alone, so that they do. */
  readonly unpublished: readonly { readonly identity: string; readonly field: string }[];
  /** Only in a preview: the lines that its earlier weeks would have shipped. */
  readonly rehearsed?: readonly RehearsedLine[];
  /** `world` is at the new week. */
  audience(world: World): Promise<Audience>;
}

/** A week that failed or was discarded takes in the events since, unless another run has counted or is counting it. */
async function thawUnmade(db: Database, { seasonId, week }: SeasonWeek, headId: string): Promise<void> {
  await db.$executeRaw`
    DELETE FROM "EventFreeze" WHERE "seasonId" = ${seasonId} AND week = ${week}
    AND EXISTS (SELECT FROM "Season" WHERE id = ${seasonId} AND "headId" = ${headId})
    AND NOT EXISTS (SELECT FROM "Week" WHERE "seasonId" = ${seasonId} AND status = 'HELD')
    AND (SELECT count(*) FROM "Job" WHERE kind = ${RUN_WEEKS} AND status = 'RUNNING') <= 1`;
}

export async function recordedPast(db: Database, { id: seasonId, headId }: LiveSeason): Promise<Past> {
  const last = await loadWorld(db, headId);
  const published = await loadWorld(db, (await findLatestPackage(db))?.snapshotId ?? headId);
  const unpublished = diffWorlds(published, last).flatMap(({ identity, after, fields }) => {
    if (!after || after.type === 'story') return [];
    return (after.type === 'line' || fields.length === 0 ? [EVERY_FIELD] : fields).map((field) => ({
      identity,
      field,
    }));
  });
  return {
    world: last,
    unpublished,
    async audience(world) {
      const when = { seasonId, week: world.story.week };
      await thawUnmade(db, when, headId);
      await freezeEvents(db, when);
      return {
        usage: await usageIn(db, when, world.npcs.map(identityOf)),
        trails: () => trailsIn(db, when),
        notesOn: (npcIds) => notesIn(db, when, npcIds),
        pastGoalsOf: (npcIds) => pastGoalsOf(db, seasonId, when.week, npcIds),
      };
    },
  };
}
