import { randomStream } from '../random/stream.ts';
import { castOf } from '../world/residents.ts';
import { visibleIn } from '../world/visible.ts';
import type { World } from '../world/world.ts';
import type { Moment } from './sketch.ts';

const VISITS_A_WEEK = 4;
const GOES_FOR_A_QUEST = 0.5;

/** A week's usage from `count` made-up players, who seek out quest givers and have lasting favourites. */
export function simulatedUsage(world: World, { seed, week }: Moment, count: number): Map<string, number> {
  const byPopularity = randomStream(seed, 'popularity').shuffle(castOf(world).map(({ id }) => id));
  const givers = visibleIn(world).quests.flatMap(({ state, giverId }) =>
    state === 'open' && giverId ? [giverId] : [],
  );
  const random = randomStream(seed, week, 'simulated players');
  const visit = (): string | undefined =>
    givers.length > 0 && random.chance(GOES_FOR_A_QUEST)
      ? random.pick(givers)
      : byPopularity[Math.floor(random.float() ** 2 * byPopularity.length)];

  const visitors = new Map<string, number>();
  for (let player = 0; player < count; player += 1) {
    for (const id of new Set(Array.from({ length: VISITS_A_WEEK }, visit))) {
      if (id) visitors.set(id, (visitors.get(id) ?? 0) + 1);
    }
  }
  const most = Math.max(...visitors.values());
  return new Map([...visitors].map(([id, players]) => [id, players / most]));
}
