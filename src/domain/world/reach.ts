import { type Entity, identityOf } from '../entities/entity.ts';
import { type Reference, referencesOf } from './references.ts';
import { findEntity, type World } from './world.ts';

/** The roots and all that they refer to, directly or not, along the references that `follows` allows. */
export function reachedFrom(world: World, roots: readonly Entity[], follows: (to: Reference) => boolean): Entity[] {
  const reached = new Map(roots.map((entity) => [identityOf(entity), entity]));
  for (const entity of reached.values()) {
    for (const reference of referencesOf(entity).filter(follows)) {
      const target = findEntity(world, reference.identity);
      if (target && !reached.has(reference.identity)) reached.set(reference.identity, target);
    }
  }
  return [...reached.values()];
}

/** The items, locks and facts that these quests use. */
export function propsOf(world: World, quests: readonly Entity[]): Entity[] {
  const isProp = ({ types }: Reference): boolean => types.some((type) => ['item', 'lock', 'fact'].includes(type));
  return reachedFrom(world, quests, isProp).filter((entity) => entity.type !== 'quest');
}
