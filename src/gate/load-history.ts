import {
  type History,
  indexCharacters,
  indexLines,
  NEAR_REPEAT_WEEKS,
  NO_HISTORY,
  type PastCharacter,
  type PastLine,
} from '../canon/history.ts';
import { isCharacter } from '../canon/names.ts';
import { fingerprint } from '../canon/similarity.ts';
import type { Database } from '../platform/database/database.ts';
import { type Change, find, type World } from '../world/world.ts';
import type { Moment } from './canon-store.ts';

/** A line that a previewed week would have shipped. */
export interface RehearsedLine extends PastLine {
  readonly week: number;
}

interface Shipped {
  readonly fingerprints: string[] | null;
  readonly keys: string[] | null;
  readonly recent: PastLine[] | null;
}

async function loadShippedLines(
  db: Database,
  { seasonId, week }: Moment,
  rehearsed: readonly RehearsedLine[],
): Promise<Omit<History, 'characters'>> {
  // A year is 7,000 rows, read every week. As one row they cost a fraction of what they do through findMany.
  const [row] = await db.$queryRaw<Shipped[]>`
    SELECT to_json(array_agg("fingerprint")) AS "fingerprints", to_json(array_agg("key")) AS "keys",
      json_agg(json_build_object('key', "key", 'text', "text")) FILTER (WHERE "week" >= ${week - NEAR_REPEAT_WEEKS}) AS "recent"
    FROM "ShippedLine" WHERE "seasonId" = ${seasonId}`;
  const shipped = new Map(row?.fingerprints?.map((print, i) => [print, row.keys?.[i] ?? '']));
  for (const { key, text } of rehearsed) shipped.set(fingerprint(text), key);
  const recent = [...(row?.recent ?? []), ...rehearsed.filter((line) => line.week >= week - NEAR_REPEAT_WEEKS)];
  return {
    shipped,
    // The order decides which line a refusal quotes, and so what the writer is told.
    recentLines: indexLines(recent.sort((a, b) => (a.text < b.text ? -1 : 1))),
  };
}

/** The casts that players have met in other seasons. */
async function loadPastCharacters(db: Database, seasonId: string): Promise<History['characters']> {
  const characters = await db.$queryRaw<PastCharacter[]>`
    SELECT DISTINCT v."identity" COLLATE "C" AS "id", v."data" ->> 'name' AS "name"
    FROM "Season" s JOIN "Snapshot" h ON h."id" = s."headId" JOIN "EntityVersion" v ON v."id" = ANY (h."versionIds")
    WHERE s."id" <> ${seasonId} AND s."status" IN ('LIVE', 'ARCHIVED') AND v."data" ->> 'type' IN ('npc', 'vassal')
    ORDER BY 1, 2`;
  return indexCharacters(characters);
}

/** Reads each part of the history once, when a change first needs it. */
export function historyLoader(
  db: Database,
  moment: Moment,
  rehearsed: readonly RehearsedLine[] = [],
): (world: World, changes: readonly Change[]) => Promise<History> {
  let lines: ReturnType<typeof loadShippedLines> | undefined;
  let characters: ReturnType<typeof loadPastCharacters> | undefined;
  return async (world, changes) => {
    for (const entity of changes.flatMap(({ put = [] }) => put)) {
      if (entity.type === 'line') lines ??= loadShippedLines(db, moment, rehearsed);
      else if (isCharacter(entity) && find(world, entity.type, entity.id)?.name !== entity.name) {
        characters ??= loadPastCharacters(db, moment.seasonId);
      }
    }
    const [shipped = NO_HISTORY, past = NO_HISTORY.characters] = await Promise.all([lines, characters]);
    return { ...shipped, characters: past };
  };
}
