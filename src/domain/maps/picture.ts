import type { Ground } from './ground/ground.ts';
import type { Level } from './levels/level.ts';
import { TILE, TILESET } from './tiles.ts';

/** Layers of World Forge's own tiles, bottom first, each row by row. */
type Picture = readonly (readonly number[])[];

/** A team's tiles are in its game and not here, so its map is pictured as floor and wall. */
export function pictureOfGround({ art, grid }: Ground): Picture {
  const own =
    art.tilesets.length === 1 && art.layers.every(({ data }) => data.every((tile) => tile <= TILESET.tilecount));
  if (own) return art.layers.filter(({ visible = true }) => visible).map(({ data }) => data);
  return [Array.from(grid.blocked, (blocked) => (blocked ? TILE.wall : TILE.paving))];
}

/** The backdrop, the solid tiles, then enemies and rewards. */
export function pictureOfLevel({ rows, style }: Level): [number[], number[], number[]] {
  const cells = rows.join('').split('');
  const width = rows[0]?.length ?? 0;
  const isSolid = (cell: number): boolean => cell < 0 || style.solid.includes(cells[cell] as string);
  return [
    cells.map(() => TILE.darkness),
    cells.map((_, cell) => (isSolid(cell) ? (isSolid(cell - width) ? TILE.wall : TILE.wallFace) : 0)),
    cells.map((cell) => (style.enemies.includes(cell) ? TILE.enemy : style.rewards.includes(cell) ? TILE.coin : 0)),
  ];
}
