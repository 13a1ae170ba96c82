import { type ReactNode, useEffect, useRef } from 'react';

interface Cell {
  x: number;
  y: number;
}

interface Props {
  label: string;
  tileset: { image: string; columns: number; tileSize: number };
  width: number;
  height: number;
  picture: number[][];
  objects: (Cell & { tile: number })[];
  /** Drawn over the tiles, in cells. */
  children: ReactNode;
}

/** A team's largest map would pass what a canvas can hold at the tiles' own size. */
const MOST_PIXELS = 4096;
/** Text keeps its size on screen, however many cells the map has. */
const LETTERS_ACROSS = 62;

export function TileMap({ label, tileset, width, height, picture, objects, children }: Props) {
  const canvas = useRef<HTMLCanvasElement>(null);
  const cell = Math.max(1, Math.min(tileset.tileSize, Math.floor(MOST_PIXELS / Math.max(width, height))));
  useEffect(() => {
    const { columns, tileSize: size } = tileset;
    const sheet = new Image();
    sheet.onload = () => {
      const pen = canvas.current?.getContext('2d');
      const draw = (tile: number, x: number, y: number) =>
        tile &&
        pen?.drawImage(
          sheet,
          ((tile - 1) % columns) * size,
          Math.floor((tile - 1) / columns) * size,
          size,
          size,
          x * cell,
          y * cell,
          cell,
          cell,
        );
      pen?.clearRect(0, 0, width * cell, height * cell);
      for (const layer of picture)
        for (const [at, tile] of layer.entries()) draw(tile, at % width, Math.floor(at / width));
      for (const { tile, x, y } of objects) draw(tile, x, y);
    };
    sheet.src = tileset.image;
    return () => {
      sheet.onload = null;
    };
  }, [tileset, width, height, picture, objects, cell]);
  return (
    <div className="tile-map">
      <canvas ref={canvas} width={width * cell} height={height * cell} />
      <svg viewBox={`-0.5 -0.5 ${width} ${height}`} role="img" aria-label={label} fontSize={width / LETTERS_ACROSS}>
        {children}
      </svg>
    </div>
  );
}

export function Path({ kind, cells, number }: { kind: string; cells: Cell[]; number?: number }) {
  const points = cells.map(({ x, y }) => `${x},${y}`).join(' ');
  const end = cells.at(-1);
  return (
    <g className={`path ${kind}`}>
      <polyline className="casing" points={points} />
      <polyline points={points} />
      {number && end && (
        <g transform={`translate(${end.x} ${end.y})`}>
          <circle r="0.7em" cy="1.1em" />
          <text y="1.45em">{number}</text>
        </g>
      )}
    </g>
  );
}

/** Names above their objects. One that would cover another takes the nearest free row. */
export function Labels({
  objects,
  width,
  height,
}: {
  objects: (Cell & { entityId: string; name: string; type: string })[];
  width: number;
  height: number;
}) {
  const row = (1.25 * width) / LETTERS_ACROSS;
  const placed: (Cell & { half: number })[] = [];
  return objects.map(({ entityId, name, type, ...cell }) => {
    const text = type === 'EXIT' ? `To ${name}` : name;
    const half = text.length * row * 0.24;
    const x = Math.max(half, Math.min(width - 1 - half, cell.x));
    const isFree = (y: number) =>
      y > row / 2 &&
      y < height - 1 &&
      placed.every((other) => Math.abs(other.y - y) > row * 0.95 || Math.abs(other.x - x) > half + other.half);
    const y = [0, -1, 2, -2, 3, -3].map((rows) => cell.y - 0.8 + rows * row).find(isFree) ?? cell.y - 0.8;
    placed.push({ x, y, half });
    return (
      <text key={entityId} className={`label ${type.toLowerCase()}`} x={x} y={y} textAnchor="middle">
        {text}
      </text>
    );
  });
}
