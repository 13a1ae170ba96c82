import { gridFromRows } from '../../src/algorithms/navigation/index.ts';
import * as forge from '../../src/client/node.ts';
import { run, trafficOf } from '../algorithms/navigation/traffic.ts';

const LETTERS = { '1,0': 'E', '0,1': 'S', '-1,0': 'W', '0,-1': 'N', '0,0': '.' };

/** The commands of the movement vectors. test/unity/harness/Moves.cs answers the same ones in C#. */
export const moveCommands = {
  move({ rows, start, goal, options, obstacles = [] }) {
    const grid = gridFromRows(rows);
    const ticks = run(grid, start, goal, options, trafficOf(grid, obstacles, [start, goal]), 600);
    const letter = ({ x, y }, index) => LETTERS[[x - (ticks[index - 1] ?? start).x, y - (ticks[index - 1] ?? start).y]];
    const expansions = ticks.reduce((sum, tick) => sum + tick.expansions, 0);
    return { steps: ticks.map(letter).join(''), expansions, status: ticks.at(-1).status };
  },
  async walk({ folder, personId, taken = [], actions }) {
    const content = await forge.readPackage(forge.folderReader(folder));
    const occupied = (locationId, x, y) => taken.includes(`${locationId} ${x},${y}`);
    const walker = new forge.Walker(content, personId, { occupied });
    return actions.map(({ from, moveTo, follow, ticks: most = 100 }) => {
      if (from) walker.place = from;
      let [ticks, status] = [0, 'running'];
      for (; status === 'running' && ticks < most; ticks++)
        status = follow ? walker.follow(follow) : walker.moveTo(moveTo);
      return `${status} at ${walker.place.locationId} ${walker.place.x},${walker.place.y} after ${ticks}`;
    });
  },
};
