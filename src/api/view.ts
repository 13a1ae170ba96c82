import type { Entity, EntityOf, EntityType } from '../domain/entities/entity.ts';
import { find, get, type World } from '../domain/world/world.ts';
import { loadWorld } from '../features/snapshots/snapshots.ts';
import { batched } from './batch.ts';
import type { Context } from './context.ts';

/** One snapshot of one season. */
export interface View {
  readonly seasonId: string;
  readonly snapshotId: string;
  readonly world: World;
}

/** An entity and the snapshot that it was found in. Its links lead to entities of the same snapshot. */
export type Seen<T extends Entity = Entity> = T & { readonly view: View; readonly entity: T };

const seen = new WeakMap<World, WeakMap<Entity, Seen>>();

export function see<T extends Entity>(view: View, entity: T): Seen<T> {
  const known = seen.get(view.world) ?? new WeakMap<Entity, Seen>();
  seen.set(view.world, known);
  const kept = known.get(entity);
  if (kept?.view.snapshotId === view.snapshotId) return kept as Seen & Seen<T>;
  const made = { ...entity, view, entity };
  known.set(entity, made);
  return made;
}

export function seeAll<T extends Entity>(
  view: View,
  entities: readonly T[],
  wanted?: (entity: T) => boolean,
): Seen<T>[] {
  return (wanted ? entities.filter(wanted) : entities).map((entity) => see(view, entity));
}

export function follow<Type extends EntityType>(view: View, type: Type, id: string): Seen<EntityOf<Type>> {
  return see(view, get(view.world, type, id));
}

export function lookUp<Type extends EntityType>(
  view: View,
  type: Type,
  id: string | null | undefined,
): Seen<EntityOf<Type>> | null {
  const entity = find(view.world, type, id);
  return entity ? see(view, entity) : null;
}

const worldOfSnapshot = batched(async ({ app }, ids: readonly string[]) => {
  const worlds = new Map<string, World>();
  for (const id of new Set(ids)) worlds.set(id, await loadWorld(app.db, id));
  return ids.map((id) => worlds.get(id) as World);
});

export async function viewOf(context: Context, { seasonId, snapshotId }: Omit<View, 'world'>): Promise<View> {
  return { seasonId, snapshotId, world: await worldOfSnapshot(context, snapshotId) };
}
