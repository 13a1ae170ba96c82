import type { Status } from '../algorithms/behavior/runner.ts';
import { cellAt, flood, isFree, type Point, pointAt } from '../algorithms/navigation/grid.ts';
import { createMover, type Mover, type MoverOptions } from '../algorithms/navigation/mover.ts';
import type { ContentPackage } from './content-package.ts';
import { type GameMap, mapOf, waypointsOf } from './maps.ts';

export interface Place extends Point {
  readonly locationId: string;
}

export interface WalkerOptions extends MoverOptions {
  /** Whether something is expected on a cell `ahead` ticks from now. The walker's own cell is never asked about. */
  readonly occupied?: (locationId: string, x: number, y: number, ahead: number) => boolean;
}

/** Visitors spread over this many cells round a map's start. */
const GUEST_CELLS = 151;

const same = (a: Place | undefined, b: Place): boolean => a?.locationId === b.locationId && a.x === b.x && a.y === b.y;

/** Moves one NPC or vassal over the maps, a cell a tick, with a fixed amount of search a tick. */
export class Walker {
  /** Their post, at first. Set it to put them elsewhere, such as where they stood in the last package. */
  place: Place;
  readonly #content: ContentPackage;
  readonly #id: string;
  readonly #post: Place;
  readonly #options: WalkerOptions;
  readonly #goals = new Map<string, Place | undefined>();
  #trip: { mover: Mover; goal: Place; at: Place } | undefined;
  #route: { args: readonly string[]; waypoints: Point[]; next: number } | undefined;

  constructor(content: ContentPackage, personId: string, options: WalkerOptions = {}) {
    this.#content = content;
    this.#id = personId;
    this.#options = options;
    const post = this.#find(personId);
    if (!post) throw new RangeError(`${personId} is on no map of this package.`);
    this.#post = post;
    this.place = post;
  }

  /** The `MoveTo` action: one tick of the way to a location, or to the place of a person or item. */
  moveTo(targetId: string): Status {
    if (!this.#goals.has(targetId)) this.#goals.set(targetId, this.#standIn(targetId) ?? this.#find(targetId));
    const goal = this.#goals.get(targetId);
    return goal ? this.#travel(goal) : 'failure';
  }

  /** An action such as `Patrol`: one tick along the route in its arguments. An interrupted route is taken up again. */
  follow(args: readonly string[]): Status {
    const [locationId = ''] = args;
    if (args.length < 2) return this.moveTo(locationId);
    if (String(this.#route?.args) !== String(args)) this.#route = undefined;
    this.#route ??= { args, waypoints: waypointsOf(args), next: 0 };
    const route = this.#route;
    const status = this.#travel({ locationId, ...(route.waypoints[route.next] as Point) });
    if (status === 'failure' && this.place.locationId !== locationId) return status;
    // A flight's waypoint may be over a roof. On foot it is passed over.
    if (status === 'running' || ++route.next < route.waypoints.length) return 'running';
    route.next = 0;
    return 'success';
  }

  #find(id: string): Place | undefined {
    const content = this.#content;
    const item = content.item(id);
    const locationId = (content.npc(id) ?? content.vassal(id) ?? content.lock(item?.lockId ?? '') ?? item)?.locationId;
    const object = locationId ? mapOf(content, locationId)?.objects.find((each) => each.id === id) : undefined;
    return locationId && object ? { locationId, x: object.x, y: object.y } : undefined;
  }

  /** At home, their post. Elsewhere, a cell near the start that no other visitor has. */
  #standIn(locationId: string): Place | undefined {
    const map = mapOf(this.#content, locationId);
    if (!map) return undefined;
    if (this.#post.locationId === locationId) return this.#post;
    const cells = flood(map.grid, cellAt(map.grid, map.start));
    const rank = [...this.#content.npcs, ...this.#content.vassals].findIndex(({ id }) => id === this.#id);
    return { locationId, ...pointAt(map.grid, cells[(3 * rank + 1) % Math.min(cells.length, GUEST_CELLS)] as number) };
  }

  /** The neighbour through which the fewest roads lead to a location. */
  #roadTo(locationId: string): string | undefined {
    const first = new Map<string, string | undefined>([[this.place.locationId, undefined]]);
    for (const [id, road] of first) {
      for (const next of this.#content.location(id)?.connections ?? []) {
        if (!first.has(next)) first.set(next, road ?? next);
      }
    }
    return first.get(locationId);
  }

  #travel(goal: Place): Status {
    // A place kept from the last package may be in a wall by now, or on a map that is gone.
    const kept = mapOf(this.#content, this.place.locationId);
    if (!kept || !isFree(kept.grid, this.place.x, this.place.y)) this.place = this.#post;
    const { locationId } = this.place;
    const map = mapOf(this.#content, locationId) as GameMap;
    if (goal.locationId === locationId) return this.#step(map, goal);
    const road = this.#roadTo(goal.locationId);
    const exit = map.objects.find(({ id }) => id === road);
    const beyond = exit && mapOf(this.#content, exit.id);
    if (!beyond) return 'failure';
    const status = this.#step(map, { locationId, x: exit.x, y: exit.y });
    if (status !== 'success') return status;
    const { x, y } = beyond.objects.find(({ id }) => id === locationId) ?? beyond.start;
    this.place = { locationId: exit.id, x, y };
    return 'running';
  }

  #step({ grid }: GameMap, goal: Place): Status {
    const here = this.place;
    const { locationId } = here;
    const taken = (x: number, y: number, ahead: number): boolean =>
      (x !== here.x || y !== here.y) && (this.#options.occupied?.(locationId, x, y, ahead) ?? false);
    // Beside a goal that somebody stands on is as near as it gets.
    if (Math.abs(goal.x - here.x) + Math.abs(goal.y - here.y) === 1 && taken(goal.x, goal.y, 0)) return 'success';
    if (!same(this.#trip?.goal, goal) || !same(this.#trip?.at, here)) this.#trip = undefined;
    this.#trip ??= { mover: createMover(grid, here, goal, this.#options), goal, at: here };
    const { x, y, status } = this.#trip.mover.tick(taken);
    this.place = { locationId, x, y };
    this.#trip.at = this.place;
    return status === 'moving' ? 'running' : status === 'arrived' ? 'success' : 'failure';
  }
}
