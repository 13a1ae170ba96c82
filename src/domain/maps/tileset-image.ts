import { encode } from 'fast-png';
import { TILE_NAMES, TILE_SIZE, TILESET, type TileName } from './tiles.ts';

/** The colour that a shape gives a pixel, as 0xRRGGBB, if it covers it. */
type Shape = (x: number, y: number) => number | undefined;

const where =
  (colour: number, covers: (x: number, y: number) => boolean): Shape =>
  (x, y) =>
    covers(x, y) ? colour : undefined;
const fill = (colour: number): Shape => where(colour, () => true);
const box = (colour: number, left: number, top: number, width: number, height: number): Shape =>
  where(colour, (x, y) => x >= left && x < left + width && y >= top && y < top + height);
const disc = (colour: number, centreX: number, centreY: number, radius: number): Shape =>
  where(colour, (x, y) => (x + 0.5 - centreX) ** 2 + (y + 0.5 - centreY) ** 2 <= radius ** 2);
const cone = (colour: number, tipX: number, top: number, bottom: number, spread: number): Shape =>
  where(colour, (x, y) => y < bottom && Math.abs(x + 0.5 - tipX) <= (y + 1 - top) * spread);
const specks = (colour: number, every: number): Shape =>
  where(colour, (x, y) => (Math.imul((x * 31 + y * 57 + colour) ** 2 % 9973, 2654435761) >>> 16) % every === 0);
const joints = (colour: number, width: number, height: number): Shape =>
  where(colour, (x, y) => y % height === height - 1 || (x + (Math.floor(y / height) * width) / 2) % width === 0);
const ripples = (colour: number): Shape => where(colour, (x, y) => y % 8 === 3 && (x + y) % 16 < 5);
const shifted = (shapes: Shape[], dx: number, dy: number): Shape[] =>
  shapes.map((shape) => (x, y) => shape(x + dx, y + dy));

const WOOD = 0x8a5a33;
const DARK_WOOD = 0x4d3019;
const GOLD = 0xf2c53d;
const INK = 0x1b1820;
const grass = [fill(0x6aa84f), specks(0x5b9643, 9), specks(0x7dba5e, 17)];
const ridge = (light: number, line: number): Shape[] => [fill(light), joints(line, 4, 4), box(DARK_WOOD, 0, 0, 16, 1)];
const roof = (dark: number, line: number): Shape[] => [fill(dark), joints(line, 4, 4), box(line, 0, 0, 16, 2)];
const facade = [fill(0xeadfc4), box(0x8d8068, 0, 0, 16, 2), box(WOOD, 0, 0, 1, 16), box(0x77706a, 0, 14, 16, 2)];
const tent = [
  cone(0x8c7b58, 16, 1, 31, 0.56),
  cone(0xeee3c3, 16, 3, 30, 0.54),
  cone(0xb5483a, 16, 2, 10, 0.5),
  cone(DARK_WOOD, 16, 16, 30, 0.3),
];
const ship = [
  where(DARK_WOOD, (x, y) => Math.abs(y - 7.5) <= Math.min(7, (48 - x) / 2, x + 4)),
  where(0xb98a55, (x, y) => x > 1 && Math.abs(y - 7.5) <= Math.min(5, (44 - x) / 2, x + 1)),
  box(WOOD, 3, 4, 7, 8),
  disc(0xf7f3e8, 22, 8, 8),
  box(0xb98a55, 13, 3, 8, 10),
  box(DARK_WOOD, 20, 0, 2, 16),
];
const figure = (coat: number): Shape[] => [
  disc(INK, 8, 4.5, 4),
  box(INK, 3, 7, 10, 7),
  box(INK, 5, 13, 6, 3),
  box(coat, 4, 8, 8, 5),
  disc(0xf0c29a, 8, 4.5, 3),
];

// biome-ignore format: a line for each tile
/** Later shapes cover earlier ones. */
const ART: Record<TileName, Shape[]> = {
  grass,
  flowers: [...grass, disc(0xfbeff2, 4, 4, 1.2), disc(GOLD, 11, 7, 1.2), disc(0xe66b8b, 6, 12, 1.2)],
  dirt: [fill(0xb8946a), specks(0xa58259, 8), specks(0xc9a87f, 15)],
  cobbles: [fill(0x9d9890), specks(0xaaa59c, 5), joints(0x8a857e, 4, 4)],
  paving: [fill(0xcfc4ac), joints(0xbbaf96, 8, 8)],
  sand: [fill(0xe3d29b), specks(0xd2bf84, 9)],
  planks: [fill(0xb07e4a), joints(0x8f6337, 16, 4)],
  marble: [fill(0xece9e2), where(0xd5d4d6, (x, y) => x < 8 !== y < 8)],
  carpet: [fill(0xa62f3a), where(0xc9783c, (x, y) => Math.abs(x - 7.5) + Math.abs(y - 7.5) === 4)],
  flagstones: [fill(0x9a917f), specks(0xa59c8a, 7), joints(0x857c6c, 8, 8)],
  ash: [fill(0x62504a), specks(0x54433f, 6), specks(0x75605a, 15)],
  crops: [fill(0x8a6a3f), where(0xd9bd55, (x, y) => x % 4 < 2 && y % 8 < 7)],
  gold: [fill(0xd9a427), specks(0xffe680, 4), specks(0x9c6f16, 7), disc(0xd6304a, 5, 10, 1.2)],
  bones: [box(0xe8e2d0, 2, 11, 9, 1), box(0xe8e2d0, 4, 9, 1, 5), box(0xe8e2d0, 7, 9, 1, 5), disc(0xe8e2d0, 11, 5, 2.6), box(INK, 9, 4, 1, 1), box(INK, 12, 4, 1, 1)],
  water: [fill(0x3d7fb8), ripples(0x6aa7d6)],
  lava: [fill(0xe2521b), specks(0xb53210, 6), ripples(0xffc04a)],
  rock: [fill(0x231f28), specks(0x2d2833, 6)],
  cliff: [fill(0x43363a), where(0x30272c, (x, y) => (x * 3 + (y >> 2)) % 7 < 2), box(0x231f28, 0, 0, 16, 3)],
  wall: [fill(0x4f525b), joints(0x3e4149, 8, 8), specks(0x5b5e67, 9)],
  wallFace: [fill(0x72757f), joints(0x45474f, 8, 4), box(0x45474f, 0, 0, 16, 4)],
  tower: [fill(0x33353c), box(0x8f939c, 1, 1, 14, 14), box(0x33353c, 6, 0, 4, 16), box(0x33353c, 0, 6, 16, 4), box(0x686b74, 3, 3, 10, 10)],
  palisade: [0, 4, 8, 12].flatMap((x) => [box(DARK_WOOD, x, 3, 4, 13), cone(0xc79a62, x + 2, 0, 4, 0.5), box(WOOD, x, 4, 3, 11)]),
  tree: [box(DARK_WOOD, 7, 11, 3, 5), disc(0x23562b, 8, 7, 7), disc(0x357a38, 7, 6, 5.2), disc(0x4c9444, 6, 4, 2.2)],
  pine: [box(DARK_WOOD, 7, 12, 2, 4), cone(0x1b4630, 8, 2, 14, 0.65), cone(0x286040, 8, 0, 9, 0.55)],
  hedge: [box(0x23562b, 0, 2, 16, 14), box(0x357a38, 0, 1, 16, 10)],
  boulder: [disc(0x3e3b40, 8, 9, 6.5), disc(0x858088, 7.5, 8, 5.5), disc(0xa29da5, 6, 6, 2.4)],
  redRidge: ridge(0xcf6a4b, 0xb9583c),
  redRoof: roof(0xaa4a35, 0x8c3827),
  slateRidge: ridge(0x6d84a1, 0x5c718c),
  slateRoof: roof(0x4e617c, 0x3c4c63),
  thatchRidge: ridge(0xdcbc66, 0xcdab55),
  thatchRoof: roof(0xbb9743, 0xa07e33),
  window: [...facade, box(DARK_WOOD, 5, 4, 7, 7), box(0x8fc3e0, 6, 5, 5, 5)],
  doorway: [...facade, box(DARK_WOOD, 5, 4, 7, 12), box(WOOD, 6, 5, 5, 11)],
  tentPeakLeft: tent,
  tentPeakRight: shifted(tent, 16, 0),
  tentLeft: shifted(tent, 0, 16),
  tentRight: shifted(tent, 16, 16),
  stall: [box(DARK_WOOD, 1, 8, 14, 7), box(0x8fbf4a, 3, 10, 10, 2), box(0xf7f3e8, 0, 1, 16, 8), where(0xc63f3f, (x, y) => y > 0 && y < 9 && x % 4 < 2)],
  crate: [box(DARK_WOOD, 2, 2, 12, 13), box(0xc79a62, 3, 3, 10, 10), where(WOOD, (x, y) => x > 2 && x < 13 && (x === y || x + y === 15))],
  well: [disc(0x45474f, 8, 8, 7.5), disc(0xb5b2ad, 8, 8, 6.5), disc(0x3d7fb8, 8, 8, 4.2)],
  fire: [disc(0x55525a, 8, 10, 6), disc(DARK_WOOD, 8, 10, 4), cone(0xe2521b, 8, 1, 13, 0.36), cone(0xffd75e, 8, 6, 12, 0.34)],
  column: [box(0x6f6c74, 3, 12, 10, 4), box(0x6f6c74, 4, 2, 8, 11), box(0xc8c5c0, 5, 3, 4, 11), box(0x96939a, 3, 0, 10, 3)],
  statue: [box(0x55525a, 2, 12, 12, 4), cone(0x7fae9f, 8, 2, 13, 0.42), disc(0x9bc9ba, 8, 3, 2.6)],
  altar: [box(0x6f6c74, 0, 5, 16, 10), box(GOLD, 0, 4, 16, 6), box(0xffffff, 7, 1, 2, 5), box(0xe2521b, 7, 0, 2, 1)],
  stern: ship,
  mast: shifted(ship, 16, 0),
  bow: shifted(ship, 32, 0),
  torch: [fill(0x827a78), joints(0x45474f, 8, 4), box(0x45474f, 0, 0, 16, 4), box(DARK_WOOD, 7, 8, 2, 6), disc(0xe2521b, 8, 6, 3), disc(0xffd75e, 8, 7, 1.6)],
  egg: [disc(DARK_WOOD, 8, 11, 6), disc(0x58b29a, 8, 9, 4.4), disc(0x58b29a, 8, 6, 3.2), disc(0xb5ecd9, 7, 6, 1.2)],
  exit: [disc(INK, 8, 8, 7.8), disc(0x3fe0d0, 8, 8, 6.8), cone(INK, 8, 3, 9, 0.8), box(INK, 6, 9, 4, 4)],
  door: [fill(DARK_WOOD), box(0xa8672f, 2, 1, 12, 15), box(INK, 2, 4, 12, 1), box(INK, 2, 12, 12, 1), disc(GOLD, 8, 8.5, 3), box(INK, 7, 7, 2, 3)],
  chest: [box(INK, 1, 3, 14, 12), box(0xa8672f, 2, 4, 12, 10), box(INK, 2, 8, 12, 1), box(GOLD, 6, 7, 4, 4)],
  item: [disc(INK, 5, 8, 4.6), box(INK, 7, 6, 9, 4), box(INK, 11, 9, 5, 4), disc(GOLD, 5, 8, 3.5), box(GOLD, 8, 7, 7, 2), box(GOLD, 12, 9, 3, 3), disc(INK, 5, 8, 1.2)],
  npc: figure(0xd23c8c),
  vassal: figure(0x3f7fe0),
  enemy: [disc(0x7c2fa8, 8, 10, 6), box(0x7c2fa8, 2, 10, 12, 6), box(GOLD, 4, 8, 3, 2), box(GOLD, 9, 8, 3, 2)],
  coin: [disc(0x9c6f16, 8, 8, 5), disc(GOLD, 8, 8, 4), box(0xfff3b8, 7, 5, 1, 5)],
  darkness: [fill(0x17141c), joints(0x1d1a23, 16, 8)],
};

let image: Uint8Array | undefined;

/** The PNG that maps refer to as `TILESET.image`. */
export function tilesetImage(): Uint8Array {
  image ??= draw();
  return image;
}

function draw(): Uint8Array {
  const { imagewidth: width, imageheight: height, columns } = TILESET;
  const pixels = new DataView(new ArrayBuffer(width * height * 4));
  for (const [index, name] of TILE_NAMES.entries()) {
    const corner = (Math.floor(index / columns) * width + (index % columns)) * TILE_SIZE;
    for (let y = 0; y < TILE_SIZE; y++) {
      for (let x = 0; x < TILE_SIZE; x++) {
        const colour = ART[name].findLast((shape) => shape(x, y) !== undefined)?.(x, y);
        if (colour !== undefined) pixels.setUint32((corner + y * width + x) * 4, colour * 256 + 255);
      }
    }
  }
  return encode({ width, height, data: new Uint8Array(pixels.buffer) });
}
