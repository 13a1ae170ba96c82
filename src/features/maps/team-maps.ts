import { LRUCache } from 'lru-cache';
import { digest } from '../../algorithms/random/digest.ts';
import type { Ground } from '../../domain/maps/ground/ground.ts';
import { type LevelStyle, levelStyleSchema } from '../../domain/maps/levels/level.ts';
import { NO_TEAM_MAPS, type TeamMaps } from '../../domain/maps/location-map.ts';
import { readTiledGround } from '../../domain/maps/tiled/read.ts';
import type { Transaction } from '../../platform/database/database.ts';

// By digest, so never stale. Routes and levels are cached by these objects, and last as long as they do.
const grounds = new LRUCache<string, Ground>({ max: 128 });
const styles = new LRUCache<string, LevelStyle>({ max: 4 });

/**
 * A map's quests were walked on it as it was read at its import, so it must go on being read that way. One with another
 * digest was imported by a release that ignored tilesets' alignment.
 */
export const mapDigestOf = (source: string): string => digest(source, 'aligned');

async function loadGrounds(db: Transaction): Promise<TeamMaps['grounds']> {
  const found = new Map<string, Ground>();
  for (const { locationId, digest } of await db.teamMap.findMany({ select: { locationId: true, digest: true } })) {
    const known = grounds.get(digest);
    const row = known ? null : await db.teamMap.findUnique({ where: { locationId } });
    if (row)
      grounds.set(
        row.digest,
        readTiledGround(row.source, { stored: true, ignoresAlignment: row.digest !== mapDigestOf(row.source) }),
      );
    const ground = row ? grounds.get(row.digest) : known;
    if (ground) found.set(locationId, ground);
  }
  return found;
}

async function loadLevelStyle(db: Transaction): Promise<LevelStyle> {
  const row = await db.exampleLevels.findFirst();
  if (!row) return NO_TEAM_MAPS.levelStyle;
  const style = styles.get(row.digest) ?? levelStyleSchema.parse(row.style);
  styles.set(row.digest, style);
  return style;
}

export async function loadTeamMaps(db: Transaction): Promise<TeamMaps> {
  return { grounds: await loadGrounds(db), levelStyle: await loadLevelStyle(db) };
}
