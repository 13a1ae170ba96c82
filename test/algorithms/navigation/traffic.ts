import { createMover } from '../../../src/algorithms/navigation/mover.ts';

/** Where an obstacle that bounces between 0 and `size - 1` is along one axis. */
function bounced(from, speed, tick, size) {
  const period = 2 * (size - 1);
  const travelled = (((from + speed * tick) % period) + period) % period;
  return travelled < size ? travelled : period - travelled;
}

export function randomObstacles(random, { width, height }, count) {
  const speeds = [
    [1, 0],
    [0, 1],
    [-1, 0],
    [0, -1],
    [1, 1],
    [1, -1],
    [-1, 1],
    [-1, -1],
  ];
  return Array.from({ length: count }, () => {
    const [dx, dy] = random.pick(speeds);
    return { x: random.int(0, width - 1), y: random.int(0, height - 1), dx, dy };
  });
}

/** `(x, y, tick)` to whether an obstacle is there. Obstacles pass over walls and each other, and spare `havens`. */
export function trafficOf({ width, height }, obstacles, havens = []) {
  const frames = [];
  return (x, y, tick) => {
    if (obstacles.length === 0) return false;
    if (!frames[tick]) {
      frames[tick] = new Uint8Array(width * height);
      for (const { x, y, dx, dy } of obstacles)
        frames[tick][bounced(y, dy, tick, height) * width + bounced(x, dx, tick, width)] = 1;
      for (const haven of havens) frames[tick][haven.y * width + haven.x] = 0;
    }
    return frames[tick][y * width + x] === 1;
  };
}

/** Every tick's report until the mover stops or `limit` ticks have passed. */
export function run(grid, start, goal, options, occupied, limit = 5000) {
  const mover = createMover(grid, start, goal, options);
  const ticks = [];
  do ticks.push(mover.tick((x, y, ahead) => occupied(x, y, ticks.length + ahead)));
  while (ticks.at(-1).status === 'moving' && ticks.length < limit);
  return ticks;
}
