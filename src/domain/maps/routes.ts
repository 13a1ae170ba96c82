import { LRUCache } from 'lru-cache';
import { type Grid, type Point, withBlocked } from '../../algorithms/navigation/grid.ts';
import { findRoute } from '../../algorithms/navigation/lian.ts';
import type { RouteKind } from '../format/maps.ts';
import { cellsOf, type Ground } from './ground/ground.ts';
import type { MapObject } from './objects.ts';

/** The sharpest turn of each kind of route, in degrees. */
export const MAX_TURN: Readonly<Record<RouteKind, number>> = { patrol: 90, caravan: 45, flight: 25 };

export interface Route {
  readonly kind: RouteKind;
  /** Cells joined by clear straight lines. A patrol ends where it began, and its turn there is within the limit too. */
  readonly waypoints: readonly Point[];
}

const SECTIONS = { patrol: [4, 2, 1], caravan: [5, 3, 2], flight: [6, 4] } as const;
const EXPANSIONS_A_LEG = 1500;

const difference = (to: Point, from: Point): Point => ({ x: to.x - from.x, y: to.y - from.y });
const apart = (a: Point, b: Point): number => (a.x - b.x) ** 2 + (a.y - b.y) ** 2;

function through(grid: Grid, kind: Route['kind'], [first, ...stops]: readonly Point[]): Route | undefined {
  if (!first) return undefined;
  const waypoints: Point[] = [{ x: first.x, y: first.y }];
  for (const stop of stops) {
    const [here, before, second] = [waypoints.at(-1) as Point, waypoints.at(-2), waypoints[1]];
    const leg = findRoute(grid, here, stop, {
      maxTurn: MAX_TURN[kind],
      sections: SECTIONS[kind],
      maxExpansions: EXPANSIONS_A_LEG,
      headingBefore: before && difference(here, before),
      headingAfter: second && stop === first ? difference(second, first) : undefined,
    });
    if (leg.outcome === 'found') waypoints.push(...leg.waypoints.slice(1));
    else if (stop === stops.at(-1)) return undefined;
  }
  return waypoints.length > 1 ? { kind, waypoints } : undefined;
}

/** A round of the spots nearest to the corners of a rectangle, smaller if a large one cannot be walked. */
function patrol(grid: Grid, { spots }: Ground): Route | undefined {
  if (spots.length === 0) return undefined;
  for (const inset of [0.25, 0.33, 0.15, 0.4]) {
    const corners = [
      [inset, inset],
      [1 - inset, inset],
      [1 - inset, 1 - inset],
      [inset, 1 - inset],
    ] as const;
    const nearest = corners.map(([x, y]) => {
      const corner = { x: x * grid.width, y: y * grid.height };
      return spots.reduce((best, spot) => (apart(spot, corner) < apart(best, corner) ? spot : best));
    });
    const route = through(grid, 'patrol', [...new Set(nearest), nearest[0] as Point]);
    if (route) return route;
  }
  return undefined;
}

function plot(ground: Ground, chests: readonly Point[], ends: readonly Point[]): Route[] {
  const { sky, start, rooms } = ground;
  const streets = withBlocked(ground.grid, [...rooms.flatMap(({ door }) => cellsOf(door)), ...chests]);
  const from = ends[0] ?? start;
  const farthest = [...ends, start]
    .filter((end) => apart(end, from) > 0)
    .toSorted((a, b) => apart(b, from) - apart(a, from));
  const firstOf = (route: (to: Point) => Route | undefined): Route | undefined =>
    farthest.slice(0, 3).reduce<Route | undefined>((found, to) => found ?? route(to), undefined);
  const caravan = firstOf((to) => through(streets, 'caravan', [from, to]));
  const flight = firstOf(
    (to) => through(sky ?? streets, 'flight', [from, start, to]) ?? through(sky ?? streets, 'flight', [from, to]),
  );
  return [patrol(streets, ground), caravan, flight].filter((route) => route !== undefined);
}

const plotted = new WeakMap<Ground, LRUCache<string, Route[]>>();

/** A patrol round the place, and a caravan and a flight across it from an exit. One that does not fit is left out. */
export function routesOf(ground: Ground, objects: readonly MapObject[]): readonly Route[] {
  const at = (wanted: MapObject['type']): Point[] =>
    objects.filter(({ type }) => type === wanted).map(({ x, y }) => ({ x, y }));
  const [chests, exits] = [at('chest'), at('exit')];
  const cache = plotted.get(ground) ?? new LRUCache<string, Route[]>({ max: 4 });
  const key = JSON.stringify([chests, exits]);
  const routes = cache.get(key) ?? plot(ground, chests, exits);
  plotted.set(ground, cache.set(key, routes));
  return routes;
}
