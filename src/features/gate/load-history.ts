import {
  type History,
  indexCharacters,
  indexLines,
  NEAR_REPEAT_WEEKS,
  NO_HISTORY,
  type PastCharacter,
  type PastLine,
} from '../../domain/canon/history.ts';
import { isCharacter } from '../../domain/canon/names.ts';
import { fingerprint } from '../../domain/canon/similarity.ts';
import { type Change, find, type World } from '../../domain/world/world.ts';
import type { Database } from '../../platform/database/database.ts';
import type { Moment } from './canon-store.ts';

/** A line that a previewed week would have shipped. */
export interface RehearsedLine extends PastLine {
  readonly week: number;
}

async function loadRecentLines(
  db: Database,
  { seasonId, week }: Moment,
  rehearsed: readonly RehearsedLine[],
): Promise<History['recentLines']> {
  const since = week - NEAR_REPEAT_WEEKS;
  // As one row they cost a fraction of what they do through findMany.
  const [row] = await db.$queryRaw<{ lines: [string, string][] | null }[]>`
    SELECT json_agg(json_build_array("key", "text")) AS "lines" FROM "ShippedLine"
    WHERE "seasonId" = ${seasonId} AND "week" >= ${since}`;
  const recent = [
    ...(row?.lines ?? []).map(([key, text]) => ({ key, text })),
    ...rehearsed.filter((line) => line.week >= since),
  ];
  // The order decides which line a refusal quotes, and so what the writer is told.
  return indexLines(recent.sort((a, b) => (a.text < b.text ? -1 : 1)));
}

/** Looks up only these fingerprints, so that a week costs the same however long the season has run. */
async function loadShipped(db: Database, seasonId: string, prints: readonly string[]): Promise<[string, string][]> {
  if (prints.length === 0) return [];
  const rows = await db.$queryRaw<{ print: string; key: string }[]>`
    SELECT print, line."key" FROM unnest(${prints}::text[]) AS print, LATERAL (
      SELECT "key" FROM "ShippedLine" WHERE "seasonId" = ${seasonId} AND "fingerprint" = print LIMIT 1
    ) AS line`;
  return rows.map(({ print, key }) => [print, key]);
}

/** The casts that players have met in other seasons. Every version of a character has its `type` and `name` here. */
async function loadPastCharacters(db: Database, seasonId: string): Promise<History['characters']> {
  const characters = await db.$queryRaw<PastCharacter[]>`
    SELECT DISTINCT v."identity" COLLATE "C" AS "id", v."data" ->> 'name' AS "name"
    FROM "Season" s JOIN "Snapshot" h ON h."id" = s."headId" JOIN "EntityVersion" v ON v."id" = ANY (h."versionIds")
    WHERE s."id" <> ${seasonId} AND s."status" IN ('LIVE', 'ARCHIVED') AND v."data" ->> 'type' IN ('npc', 'vassal')
    ORDER BY 1, 2`;
  return indexCharacters(characters);
}

/** Reads each part of the history when a change first needs it. */
export function historyLoader(
  db: Database,
  moment: Moment,
  rehearsed: readonly RehearsedLine[] = [],
): (world: World, changes: readonly Change[]) => Promise<History> {
  let recent: ReturnType<typeof loadRecentLines> | undefined;
  let characters: ReturnType<typeof loadPastCharacters> | undefined;
  const shipped = new Map(rehearsed.map(({ key, text }) => [fingerprint(text), key]));
  return async (world, changes) => {
    const prints: string[] = [];
    for (const entity of changes.flatMap(({ put = [] }) => put)) {
      if (entity.type === 'line') {
        recent ??= loadRecentLines(db, moment, rehearsed);
        prints.push(fingerprint(entity.text));
      } else if (isCharacter(entity) && find(world, entity.type, entity.id)?.name !== entity.name) {
        characters ??= loadPastCharacters(db, moment.seasonId);
      }
    }
    const [found, recentLines = NO_HISTORY.recentLines, past = NO_HISTORY.characters] = await Promise.all([
      loadShipped(db, moment.seasonId, prints),
      recent,
      characters,
    ]);
    for (const [print, key] of found) shipped.set(print, key);
    return { shipped, recentLines, characters: past };
  };
}
