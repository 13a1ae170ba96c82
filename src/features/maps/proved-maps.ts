import { checkMap } from '../../domain/maps/check.ts';
import { mapsOf, type TeamMaps, type WorldMaps } from '../../domain/maps/location-map.ts';
import { quoted } from '../../domain/maps/map-error.ts';
import { questWalker } from '../../domain/maps/quest-walks.ts';
import type { QuestProof } from '../../domain/quests/prove.ts';
import { get, type World } from '../../domain/world/world.ts';
import { Failure } from '../../platform/failure.ts';
import { mapInTurns } from '../../platform/turns.ts';

/** The world's maps, once every quest has been walked on them and their locks have been found to hold. */
export async function provedMaps(world: World, team: TeamMaps, proofs: readonly QuestProof[]): Promise<WorldMaps> {
  const maps = mapsOf(world, team);
  const walks = await mapInTurns(proofs, questWalker(world, maps));
  const stops = walks
    .flat()
    .flatMap(({ questKey, stopped }) =>
      stopped
        ? `${quoted(get(world, 'quest', questKey).title)} cannot be walked. ${stopped.message} Correct that map.`
        : [],
    );
  const [fault] = [stops, ...(await mapInTurns([...maps.values()], (map) => checkMap(world, map)))].flat();
  if (fault) throw new Failure('UNWALKABLE', fault);
  return maps;
}
