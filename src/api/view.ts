import type { Entity, EntityOf, EntityType } from '../domain/entities/entity.ts';
import { outlined } from '../domain/story/main-plot.ts';
import { toldOf } from '../domain/world/visible.ts';
import { find, findEntity, get, perWorld, type World } from '../domain/world/world.ts';
import { emptyWorld } from '../features/generation/generate-season.ts';
import { seasonOf } from '../features/snapshots/season.ts';
import { loadWorld } from '../features/snapshots/snapshots.ts';
import type { Season, Week } from '../platform/database/database.ts';
import { batched } from './batch.ts';
import type { Context } from './context.ts';
import { LIVE } from './ids.ts';
import { can } from './permissions.ts';

/** One snapshot of one season, as one caller may see it. */
export interface View {
  readonly seasonId: string;
  readonly snapshotId: string;
  /** What its ids end in. It names the season or week that was asked for, or else the snapshot: see ids.ts. */
  readonly scope: string;
  /** What is not yet told may hold a secret, so a role without `secrets` has only the rest here. */
  readonly world: World;
  /** For working out what depends on all of it, such as a map. Nothing of it may be shown that `world` lacks. */
  readonly whole: World;
  /** For a coming week that is only foreseen: the snapshot's own world. */
  readonly foreseenFrom?: World;
}

/** An entity and the snapshot that it was found in. Its links lead to entities of the same snapshot. */
export type Seen<T extends Entity = Entity> = T & { readonly view: View; readonly entity: T };

const seen = new WeakMap<World, WeakMap<Entity, Seen>>();

export function see<T extends Entity>(view: View, entity: T): Seen<T> {
  const known = seen.get(view.world) ?? new WeakMap<Entity, Seen>();
  seen.set(view.world, known);
  const kept = known.get(entity);
  if (kept?.view.snapshotId === view.snapshotId && kept.view.scope === view.scope) return kept as Seen & Seen<T>;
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

/** Those of them that the world has. */
export function lookUpAll<Type extends EntityType>(
  view: View,
  type: Type,
  ids: readonly string[],
): Seen<EntityOf<Type>>[] {
  return ids.flatMap((id) => lookUp(view, type, id) ?? []);
}

const worldOfSnapshot = batched(async ({ app }, ids: readonly string[]) => {
  const worlds = new Map<string, World>();
  for (const id of new Set(ids)) worlds.set(id, await loadWorld(app.db, id));
  return ids.map((id) => worlds.get(id) as World);
});

const wholeOf = perWorld(outlined);

/** Every world that a resolver shows comes through here. The chapters of an earlier release get their beats. */
export function sightOf({ caller }: Context, stored: World): Pick<View, 'world' | 'whole'> {
  const whole = wholeOf(stored);
  return { whole, world: can(caller, 'secrets') ? whole : toldOf(whole) };
}

type Place = Pick<View, 'seasonId' | 'snapshotId'>;

/** A week's things keep their ids through edits to it. Any other snapshot is a scope of its own. */
export async function viewOf(context: Context, place: Place | Week): Promise<View> {
  const { seasonId, snapshotId } = place;
  const scope = 'baseId' in place ? `week:${place.id}` : `snapshot:${snapshotId}`;
  return { seasonId, snapshotId, scope, ...sightOf(context, await worldOfSnapshot(context, snapshotId)) };
}

export type WorldHolder = Season | Place;

/** A season shows its head, which is empty while it is being generated. */
export async function viewIn(context: Context, holder: WorldHolder): Promise<View> {
  if ('snapshotId' in holder) return viewOf(context, holder);
  const { id: seasonId, headId, status } = holder;
  const stored = headId ? await worldOfSnapshot(context, headId) : emptyWorld(seasonOf(holder));
  const scope = status === 'LIVE' ? LIVE : `season:${seasonId}`;
  return { seasonId, snapshotId: headId ?? '', scope, ...sightOf(context, stored) };
}

/** Whether the caller may know that something is there. What has left the world is no secret. */
export const isInSight = ({ world, whole }: View, identity: string | null): boolean =>
  identity === null || findEntity(world, identity) !== undefined || findEntity(whole, identity) === undefined;
