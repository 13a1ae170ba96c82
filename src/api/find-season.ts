import { LRUCache } from 'lru-cache';
import type { Database, Prisma, Season } from '../platform/database/database.ts';
import { sharedLookup } from '../platform/database/shared-lookup.ts';

type Lookups = LRUCache<string, (asker: true) => Promise<Season | null>>;

const lookupsOf = new WeakMap<Database, Lookups>();

/** Nearly every query starts from a season's row, so requests that ask for the same at once share a statement. */
export function findSeason(db: Database, args: Prisma.SeasonFindFirstArgs): Promise<Season | null> {
  const lookups: Lookups =
    lookupsOf.get(db) ?? new LRUCache({ maxSize: 2 ** 15, sizeCalculation: (_lookup, key) => key.length });
  const key = JSON.stringify(args);
  const lookup =
    lookups.get(key) ??
    sharedLookup(async (askers: readonly true[]) => {
      const season = await db.season.findFirst(args);
      return askers.map(() => season);
    });
  lookupsOf.set(db, lookups.set(key, lookup));
  return lookup(true);
}
