import type { Line, Location, Npc, Relationship, Remark } from '../entities/entity.ts';
import { groupBy } from './groups.ts';
import type { World } from './world.ts';
import { perWorld } from './world.ts';

/** The season's own NPCs, without the last season's who are only seeing their quests out, or any who have left. */
export function castOf(world: World): Npc[] {
  return world.npcs.filter((npc) => !npc.departing && npc.leftInWeek === null);
}

/** What the brief's count of NPCs is held to. Someone who has left the story leaves no place to fill. */
export const castSizeOf = (world: World): number => world.npcs.filter(({ departing }) => !departing).length;

export function placesOf(world: World): Location[] {
  return world.locations.filter((location) => !location.departing);
}

/** Makes a lookup over one of the world's lists, built once for each world. */
function indexed<T>(list: (world: World) => readonly T[], keysOf: (item: T) => readonly string[]) {
  const indexOf = perWorld((world) => groupBy(list(world), keysOf));
  return (world: World, key: string): readonly T[] => indexOf(world).get(key) ?? [];
}

export const linesOf = indexed<Line>(
  (world) => world.lines,
  (line) => [line.npcId],
);

export const linesOfQuest = indexed<Line>(
  (world) => world.lines,
  (line) => (line.questKey ? [line.questKey] : []),
);

/** All that name the conversation as theirs, in no order. */
export const remarksIn = indexed<Remark>(
  (world) => world.remarks,
  (remark) => [remark.conversationKey],
);

/** How the NPC feels about others. */
export const tiesFrom = indexed<Relationship>(
  (world) => world.relationships,
  (relationship) => [relationship.sourceId],
);

/** In either direction. */
export const tiesOf = indexed<Relationship>(
  (world) => world.relationships,
  (relationship) => [relationship.sourceId, relationship.targetId],
);
