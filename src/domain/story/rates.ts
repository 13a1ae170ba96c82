import type { Random } from '../../algorithms/random/stream.ts';
import type { Rate } from '../world/season-settings.ts';

/** The lower bound rounds up, so a small cast still moves. */
export function leastOf(total: number, rate: Rate): number {
  return Math.ceil((total * rate.least) / 100);
}

export function drawCount(total: number, rate: Rate, random: Random): number {
  const least = leastOf(total, rate);
  return random.int(least, Math.max(least, Math.floor((total * rate.most) / 100)));
}
