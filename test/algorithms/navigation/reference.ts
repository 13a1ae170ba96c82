// Slow, plain versions of the rules, which share no code with the searches that they check.
import TinyQueue from 'tinyqueue';

const isOpen = (grid, x, y) =>
  x >= 0 && y >= 0 && x < grid.width && y < grid.height && !grid.blocked[y * grid.width + x];

export function randomMaze(random) {
  const [width, height] = [random.int(4, 16), random.int(4, 16)];
  const density = random.pick([0, 0.1, 0.2, 0.3]);
  const grid = {
    width,
    height,
    blocked: Uint8Array.from({ length: width * height }, () => Number(random.chance(density))),
  };
  const cell = () => ({ x: random.int(0, width - 1), y: random.int(0, height - 1) });
  const items = ['a', 'b', 'c', 'd'];
  const opensWith = () => random.shuffle(items).slice(0, random.pick([1, 1, 1, 2]));
  const doors = Array.from({ length: random.int(0, Math.floor((width * height) / 2)) }, () => ({
    ...cell(),
    opensWith: opensWith(),
  }));
  const pickups = Array.from({ length: random.int(0, 5) }, () => ({ ...cell(), item: random.pick(items) }));
  const [start, goal] = [cell(), cell()];
  for (const { x, y } of [start, goal]) grid.blocked[y * width + x] = 0;
  return { maze: { grid, doors, pickups }, start, goal };
}

function rulesOf({ grid, doors = [], pickups = [] }) {
  const at = (things, x, y) => things.filter((thing) => thing.x === x && thing.y === y);
  const free = (x, y, held) =>
    isOpen(grid, x, y) && at(doors, x, y).every(({ opensWith }) => opensWith.some((item) => held.includes(item)));
  return {
    mayStep: ({ x, y }, to, held) =>
      free(to.x, to.y, held) && (x === to.x || y === to.y || (free(to.x, y, held) && free(x, to.y, held))),
    collect: ({ x, y }, held) => [...new Set([...held, ...at(pickups, x, y).map(({ item }) => item)])].sort(),
  };
}

/** Dijkstra's search over cell and inventory. Null if there is no path. */
export function plainLength(maze, start, goal) {
  const { mayStep, collect } = rulesOf(maze);
  const open = new TinyQueue([{ ...start, held: collect(start, []), g: 0 }], (a, b) => a.g - b.g);
  const closed = new Set();
  for (let node = open.pop(); node; node = open.pop()) {
    if (node.x === goal.x && node.y === goal.y) return node.g;
    const key = `${node.x},${node.y},${node.held}`;
    if (closed.has(key)) continue;
    closed.add(key);
    for (const dx of [-1, 0, 1]) {
      for (const dy of [-1, 0, 1]) {
        const to = { x: node.x + dx, y: node.y + dy };
        if (mayStep(node, to, node.held))
          open.push({ ...to, held: collect(to, node.held), g: node.g + Math.hypot(dx, dy) });
      }
    }
  }
  return null;
}

/** The length of a walk over these cells, or null if a step breaks a rule. */
export function replay(maze, [first, ...cells]) {
  const { mayStep, collect } = rulesOf(maze);
  let [here, held, length] = [first, collect(first, []), 0];
  for (const to of cells) {
    const step = Math.hypot(to.x - here.x, to.y - here.y);
    if (step > 1.5 || !mayStep(here, to, held)) return null;
    [here, held, length] = [to, collect(to, held), length + step];
  }
  return length;
}

/** Whether the segment touches the cell's square, corners included: the square's corners are not all on one side. */
function touches(a, b, x, y) {
  const side = (b.x - a.x) * (y - a.y) - (b.y - a.y) * (x - a.x);
  return 2 * Math.abs(side) <= Math.abs(b.x - a.x) + Math.abs(b.y - a.y);
}

export function routeIsValid(grid, waypoints, maxTurn) {
  return waypoints.slice(1).every((b, index) => {
    const [a, before] = [waypoints[index], waypoints[index - 1]];
    for (let y = Math.min(a.y, b.y); y <= Math.max(a.y, b.y); y++) {
      for (let x = Math.min(a.x, b.x); x <= Math.max(a.x, b.x); x++)
        if (touches(a, b, x, y) && !isOpen(grid, x, y)) return false;
    }
    if (!before) return true;
    const turn = Math.abs(Math.atan2(b.y - a.y, b.x - a.x) - Math.atan2(a.y - before.y, a.x - before.x));
    return (Math.min(turn, 2 * Math.PI - turn) * 180) / Math.PI <= maxTurn + 1e-6;
  });
}
