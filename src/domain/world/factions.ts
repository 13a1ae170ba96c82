import { deriveId } from '../../algorithms/random/digest.ts';
import type { Npc, Relationship } from '../entities/entity.ts';
import { groupBy } from './groups.ts';
import type { World } from './world.ts';
import { perWorld } from './world.ts';

/** Those who are known to serve one name. What a character hides is no part of it. */
export interface Faction {
  readonly id: string;
  readonly name: string;
  readonly members: readonly Npc[];
}

/** The same in every world, however the name is capitalised. */
export const factionIdOf = (name: string): string => deriveId('faction', name.trim().toLowerCase());

/** Whether a faction's name is the one that is given, by name or by id. */
export const isFactionCalled = (name: string | null, called: string): boolean =>
  name !== null && (name.trim().toLowerCase() === called.trim().toLowerCase() || factionIdOf(name) === called);

/** By name. */
export const factionsOf = perWorld((world): Faction[] =>
  [...groupBy(world.npcs, ({ faction }) => (faction ? factionIdOf(faction) : []))]
    .map(([id, members]) => ({ id, name: members[0]?.faction ?? '', members }))
    .sort((a, b) => a.name.localeCompare(b.name, 'en')),
);

const isIn = ({ members }: Faction): ((npcId: string) => boolean) => {
  const ids = new Set(members.map(({ id }) => id));
  return (npcId) => ids.has(npcId);
};

/** The relationships with a member at either end. With `other`, those with one of its members at the other. */
export function tiesOfFaction(world: World, faction: Faction, other?: Faction): Relationship[] {
  const [here, there] = [isIn(faction), other ? isIn(other) : () => true];
  return world.relationships.filter(
    ({ sourceId, targetId }) => (here(sourceId) && there(targetId)) || (here(targetId) && there(sourceId)),
  );
}
