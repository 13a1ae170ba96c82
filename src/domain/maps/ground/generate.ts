import { LRUCache } from 'lru-cache';
import { cellAt, connected, flood, type Grid, type Point } from '../../../algorithms/navigation/grid.ts';
import { digest } from '../../../algorithms/random/digest.ts';
import { randomStream } from '../../../algorithms/random/stream.ts';
import type { Counts } from '../../entities/counts.ts';
import type { Location } from '../../entities/entity.ts';
import { COLLISION_LAYER } from '../../format/maps.ts';
import { ownArt } from '../tiled/document.ts';
import { TILE } from '../tiles.ts';
import { Canvas } from './canvas.ts';
import { camp, village, wilds } from './country.ts';
import { type Ground, reservePlaces } from './ground.ts';
import { temple } from './temple.ts';
import { city, harbour } from './towns.ts';
import { dungeon, lair } from './underground.ts';

/** `words` are what a game might call such a scene. `draw` returns the start. */
const STYLES = {
  lair: { draw: lair, words: /\b(lair|dragon|cave|cavern|den|nest|volcano|grotto|mine)s?\b/ },
  dungeon: { draw: dungeon, words: /\b(dungeon|crypt|tomb|prison|sewer|vault|catacomb|bunker|station|cellar|lab)s?\b/ },
  harbour: { draw: harbour, words: /\b(harbou?r|\w*port|dock|wharf|quay|coast|bay|island|beach|shipyard)s?\b/ },
  temple: { draw: temple, words: /\b(temple|shrine|church|cathedral|monastery|abbey|palace|library|hall|academy)s?\b/ },
  camp: { draw: camp, words: /\b(\w*camp|encampment|outpost|fort|garrison|barrack|hideout)s?\b/ },
  village: { draw: village, words: /\b(village|hamlet|farm|settlement|inn|tavern|ranch|mill)s?\b/ },
  city: { draw: city, words: /\b(city|\w*town|capital|market|district|castle|citadel|fortress|street|slum)s?\b/ },
  wilds: {
    draw: wilds,
    words: /\b(wild\w*|forest|wood|swamp|marsh|jungle|mountain|desert|ruin|road|plain|valley)s?\b/,
  },
} as const;
type GroundStyle = keyof typeof STYLES;

/** The look of a scene, by the words in its name. A name that says nothing still always gets the same one. */
export function styleOf(kind: string): GroundStyle {
  const words = kind
    .replace(/([a-z])([A-Z])/g, '$1 $2')
    .replace(/[_\d]/g, ' ')
    .toLowerCase();
  const styles = Object.keys(STYLES) as GroundStyle[];
  return (
    styles.find((style) => STYLES[style].words.test(words)) ?? randomStream(words).pick(['village', 'city', 'wilds'])
  );
}

export function isUnderground(kind: string): boolean {
  return ['dungeon', 'lair'].includes(styleOf(kind));
}

const USUAL_CROWD = 15;
const LARGEST_SCALE = 2.5;
const TALL = new Set([TILE.tower, TILE.pine, TILE.statue, TILE.mast]);

const grounds = new LRUCache<string, Ground>({ max: 256 });

/** Seeded by the id, so a place from the lore looks the same in every season. A crowded season has larger maps. */
export function generateGround({ id, kind }: Pick<Location, 'id' | 'kind'>, counts: Counts): Ground {
  const crowd = (counts.npcs + 5 * counts.vassalsPerClass) / counts.locations;
  const scale = Math.min(LARGEST_SCALE, Math.max(1, Math.round(4 * Math.sqrt(crowd / USUAL_CROWD)) / 4));
  const key = digest(id, kind, scale);
  const ground = grounds.get(key) ?? draw(new Canvas(scale, randomStream('ground', key)), kind);
  grounds.set(key, ground);
  return ground;
}

function draw(canvas: Canvas, kind: string): Ground {
  const start = STYLES[styleOf(kind)].draw(canvas);
  const { width, height, solids, floors, decor } = canvas;
  const grid: Grid = { width, height, blocked: solids };
  const underground = isUnderground(kind);
  if (underground) fillPockets(grid, start);
  showFaces(grid);
  // Now and then a path ends in a pocket. What it leads to is then scenery, and the story never uses it.
  const rooms = canvas.rooms.filter(({ door }) => connected(grid, start, door));
  const gates = canvas.gates.filter((gate) => connected(grid, start, gate));
  const layers = [
    { name: 'floor', data: Array.from(floors) },
    ...(decor.some(Boolean) ? [{ name: 'decor', data: Array.from(decor) }] : []),
    { name: COLLISION_LAYER, data: Array.from(solids) },
  ];
  const sky = underground ? null : { width, height, blocked: solids.map((tile) => Number(TALL.has(tile))) };
  return {
    grid,
    sky,
    start,
    gates,
    rooms,
    posts: [],
    innerPosts: [],
    ...reservePlaces(grid, start, rooms, gates),
    art: ownArt(width, height, layers),
  };
}

function fillPockets(grid: Grid, start: Point): void {
  const reached = new Set(flood(grid, cellAt(grid, start)));
  for (const [cell, tile] of grid.blocked.entries()) {
    if (tile === 0 && !reached.has(cell)) grid.blocked[cell] = TILE.rock;
  }
}

/** A wall with open ground to its south shows its face, which gives the map some height. */
function showFaces({ width, blocked }: Grid): void {
  for (let cell = 0; cell < blocked.length - width; cell++) {
    if (blocked[cell + width] !== 0 && blocked[cell + width] !== TILE.lava) continue;
    if (blocked[cell] === TILE.wall) blocked[cell] = TILE.wallFace;
    if (blocked[cell] === TILE.rock) blocked[cell] = TILE.cliff;
  }
}
