import { checkMap } from '../maps/check.ts';
import { mapsOf, type TeamMaps, type WorldMaps } from '../maps/location-map.ts';
import { quoted } from '../maps/map-error.ts';
import { walkQuests } from '../maps/quest-walks.ts';
import { Failure } from '../platform/failure.ts';
import type { QuestProof } from '../story/proof/prove.ts';
import { get, type World } from '../world/world.ts';

/** The world's maps, once every quest has been walked on them and their locks have been found to hold. */
export function provedMaps(world: World, team: TeamMaps, proofs: readonly QuestProof[]): WorldMaps {
  const maps = mapsOf(world, team);
  const stops = walkQuests(world, maps, proofs).flatMap(({ questKey, stopped }) =>
    stopped
      ? `${quoted(get(world, 'quest', questKey).title)} cannot be walked. ${stopped.message} Correct that map.`
      : [],
  );
  const [fault] = [...stops, ...[...maps.values()].flatMap((map) => checkMap(world, map))];
  if (fault) throw new Failure('UNWALKABLE', fault);
  return maps;
}
