import { cellAt, type Point } from '../../algorithms/navigation/grid.ts';
import { digest } from '../../algorithms/random/digest.ts';
import type { Location } from '../entities/entity.ts';
import { find, type World } from '../world/world.ts';
import type { Ground, Mark } from './ground/ground.ts';

export interface MapObject extends Mark {
  /** A lock is a door while rooms last, and a chest after that. */
  readonly type: 'exit' | 'door' | 'chest' | 'item' | 'npc' | 'vassal';
  /** The entity's id. For an exit, that of the location it leads to. */
  readonly id: string;
  readonly name: string;
  /** Of a door or chest: either one opens it. */
  readonly keyItemId?: string | null;
  readonly factId?: string | null;
  /** Of an item behind a lock. */
  readonly lockId?: string;
}

interface Named {
  readonly id: string;
  readonly name: string;
  readonly gameKey?: string | null;
}

interface Wish {
  readonly entity: Named;
  /** In order of preference. The last must not be empty. */
  readonly pools: readonly (readonly Mark[])[];
  /** Marks that it may have only if they name it. */
  readonly named?: readonly Mark[];
}

const plain = (name: string): string => name.trim().toLowerCase().normalize();

/** Whether a team means this entity by what it typed: its id, name or game key. */
export function answersTo({ id, name, gameKey }: Named, typed: string | undefined): boolean {
  return typed !== undefined && [id, name, gameKey ?? id].some((own) => plain(own) === plain(typed));
}

/**
 * Named marks first, then everything that stays where it was, then newcomers. A newcomer starts looking at a place
 * that its id picks, so that even without `before` one object's leaving seldom moves another.
 */
function settle(
  ground: Ground,
  wishes: readonly Wish[],
  before: ReadonlyMap<string, Point>,
  taken: Set<number>,
): Map<string, Point> {
  const places = new Map<string, Point>();
  const pinned = new Set<number>();
  const isVacant = (mark: Mark): boolean => !taken.has(cellAt(ground.grid, mark));
  const byName = ({ entity, pools, named = [] }: Wish): Mark | undefined => {
    const matches = (mark: Mark): boolean => answersTo(entity, mark.name) && isVacant(mark);
    return [named, ...pools].map((pool) => pool.find(matches)).find(Boolean);
  };
  const asBefore = ({ entity, pools }: Wish): Mark | undefined => {
    const was = before.get(entity.id);
    if (!was || pinned.has(cellAt(ground.grid, was))) return undefined;
    return pools.map((pool) => pool.find(({ x, y }) => x === was.x && y === was.y)).find(Boolean);
  };
  const anew = ({ entity, pools }: Wish): Mark | undefined => {
    const first = Number.parseInt(digest(entity.id).slice(0, 8), 16);
    for (const pool of pools) {
      for (let step = 0; step < pool.length; step++) {
        const mark = pool[(first + step) % pool.length] as Mark;
        if (isVacant(mark)) return mark;
      }
    }
    // On a full map, things share.
    const last = pools.at(-1) as readonly Mark[];
    return last[first % last.length];
  };
  const ordered = wishes.toSorted((a, b) => (a.entity.id < b.entity.id ? -1 : 1));
  for (const choose of [byName, asBefore, anew]) {
    for (const wish of ordered) {
      const mark = places.has(wish.entity.id) ? undefined : choose(wish);
      if (!mark) continue;
      places.set(wish.entity.id, { x: mark.x, y: mark.y });
      taken.add(cellAt(ground.grid, mark));
      if (choose === byName) pinned.add(cellAt(ground.grid, mark));
    }
  }
  return places;
}

/** Everything of the world that is at this location. What the story remembers a spot for keeps that spot. */
export function placeObjects(world: World, location: Location, ground: Ground): MapObject[] {
  const isHere = ({ locationId }: { locationId: string | null }): boolean => locationId === location.id;
  const exits = [...new Set(location.connections)].flatMap((id) => find(world, 'location', id) ?? []);
  const locks = world.locks.filter(isHere);
  const lying = world.items.filter(({ holderId }) => holderId === null);
  const standing = [
    ...world.npcs.filter(isHere),
    ...world.vassals.filter(isHere),
    ...lying.filter((item) => isHere(item) && item.lockId === null),
  ];

  const { gates, rooms, posts, innerPosts, spots, clearings, start } = ground;
  const before = new Map(Object.entries(world.story.spots?.[location.id] ?? {}).map(([id, [x, y]]) => [id, { x, y }]));
  const doors = (passage: boolean): Mark[] => rooms.filter((room) => room.passage === passage).map(({ door }) => door);
  const [deadEnds, passages] = [doors(false), doors(true)];
  const anywhere = spots.length > 0 ? spots : [start];
  const wishes = [
    ...exits.map((entity) => ({ entity, pools: [gates, anywhere] })),
    ...locks.map((entity) => ({ entity, pools: [deadEnds, clearings, anywhere], named: passages })),
    ...standing.map((entity) => ({ entity, pools: [posts, anywhere], named: innerPosts })),
  ];
  const taken = new Set<number>();
  const places = settle(ground, wishes, before, taken);
  const object = (type: MapObject['type'], { id, name }: Named, at = places.get(id) ?? start): MapObject => ({
    type,
    id,
    name,
    ...at,
  });

  const locked = locks.flatMap((lock) => {
    const at = places.get(lock.id) ?? start;
    const room = rooms.find(({ door }) => door.x === at.x && door.y === at.y);
    const items = lying.filter(({ lockId }) => lockId === lock.id);
    const named = innerPosts.filter((post) => room?.floor.some(({ x, y }) => x === post.x && y === post.y));
    const inside = settle(
      ground,
      items.map((entity) => ({ entity, pools: [room?.floor ?? [at]], named })),
      before,
      taken,
    );
    return [
      ...items.map((item) => ({ ...object('item', item, inside.get(item.id)), lockId: lock.id })),
      { ...room?.door, ...object(room ? 'door' : 'chest', lock), keyItemId: lock.keyItemId, factId: lock.factId },
    ];
  });
  return [
    ...exits.map((exit) => object('exit', exit)),
    ...locked,
    ...standing.map((entity) => object(entity.type, entity)),
  ];
}
