import { mapOf } from 'worldforge/client';
import { openTown } from './townsfolk.js';

const TICK_MS = 160;
const TILE = 16;

const [section, places, canvas, doings] = ['street', 'place', 'map', 'doings'].map((id) => document.getElementById(id));
let pointer;
let timer;

canvas.onpointermove = ({ offsetX, offsetY }) => {
  const cells = canvas.width / canvas.clientWidth / TILE;
  pointer = { locationId: places.value, x: offsetX * cells, y: offsetY * cells };
};
canvas.onpointerleave = () => {
  pointer = undefined;
};

/** World Forge's tileset is a map's last. A team's own tiles are in its game, so their maps show only their walls. */
function painter(context, image, { tilesets }) {
  const { firstgid, columns } = tilesets.at(-1);
  return (gid, x, y) => {
    const tile = gid - firstgid;
    const [left, top] = [(tile % columns) * TILE, Math.floor(tile / columns) * TILE];
    if (tile >= 0) context.drawImage(image, left, top, TILE, TILE, x * TILE, y * TILE, TILE, TILE);
  };
}

function spritesOf({ layers }) {
  return layers.flatMap(({ objects = [] }) => objects).filter(({ gid }) => gid);
}

/** The ground, and all that stands still. */
function drawScenery(image, { tiled, grid }) {
  const scenery = new OffscreenCanvas(grid.width * TILE, grid.height * TILE);
  const context = scenery.getContext('2d');
  const paint = painter(context, image, tiled);
  context.fillStyle = '#cfc4ac';
  context.fillRect(0, 0, scenery.width, scenery.height);
  for (const [cell, blocked] of grid.blocked.entries()) {
    if (blocked) context.clearRect((cell % grid.width) * TILE, Math.floor(cell / grid.width) * TILE, TILE, TILE);
  }
  for (const { data = [] } of tiled.layers) {
    for (const [cell, gid] of data.entries()) paint(gid, cell % grid.width, Math.floor(cell / grid.width));
  }
  for (const { type, gid, x, y } of spritesOf(tiled)) {
    if (type !== 'npc') paint(gid, x / tiled.tilewidth, y / tiled.tileheight - 1);
  }
  return scenery;
}

function drawPeople(context, people) {
  context.font = 'bold 12px sans-serif';
  context.textAlign = 'center';
  context.lineWidth = 3;
  context.lineJoin = 'round';
  context.strokeStyle = '#1b1820';
  for (const { npc, walker } of people) {
    const [x, y] = [(walker.place.x + 0.5) * TILE, (walker.place.y + 0.5) * TILE];
    context.beginPath();
    context.arc(x, y, 5, 0, 2 * Math.PI);
    context.fillStyle = '#f04fa5';
    context.stroke();
    context.fill();
    context.fillStyle = '#fff';
    context.strokeText(npc.name, x, y - 10);
    context.fillText(npc.name, x, y - 10);
  }
}

/** Shows the cast going about their day on the package's maps. Call it again for each new package. */
export async function showStreet(content) {
  const mapped = content.locations.filter(({ id }) => mapOf(content, id));
  section.hidden = mapped.length === 0;
  if (section.hidden) return clearInterval(timer);
  const image = await createImageBitmap(new Blob([content.file('worldforge-tiles.png')]));
  const chosen = places.value;
  places.replaceChildren(...mapped.map(({ id, name }) => new Option(name, id, false, id === chosen)));
  const town = openTown(content, () => pointer);
  const sceneries = new Map();

  function draw() {
    const scenery = sceneries.get(places.value) ?? drawScenery(image, mapOf(content, places.value));
    sceneries.set(places.value, scenery);
    const context = Object.assign(canvas, { width: scenery.width, height: scenery.height }).getContext('2d');
    context.drawImage(scenery, 0, 0);
    context.fillStyle = town.isNight() ? '#0a104088' : 'transparent';
    context.fillRect(0, 0, canvas.width, canvas.height);
    const here = town.people.filter(({ walker }) => walker.place.locationId === places.value);
    drawPeople(context, here);
    doings.textContent = here.map(({ npc, runner }) => `${npc.name}: ${runner.running?.name ?? 'Idle'}`).join('\n');
  }
  draw();
  clearInterval(timer);
  timer = setInterval(() => {
    town.tick();
    draw();
  }, TICK_MS);
}
