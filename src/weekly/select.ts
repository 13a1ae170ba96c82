import { bearingOnCast, threatsFrom } from '../director/intent/crowd.ts';
import { targetAt } from '../director/pacing/curve.ts';
import { moveOf, type Pacing, pace } from '../director/pacing/pace.ts';
import { isLocked } from '../story/locks.ts';
import { type NpcScore, type SelectionReason, selectNpcs } from '../story/selection.ts';
import { type SubplotMove, selectSubplots } from '../story/subplots.ts';
import { get } from '../world/world.ts';
import type { Frozen } from './freeze.ts';

export interface Selected {
  readonly scores: readonly NpcScore[];
  readonly subplots: readonly SubplotMove[];
  readonly pacing: Pacing;
}

export function select({ season, desk, world, audience, crowd, directions, unveiled }: Frozen): Selected {
  const { npcRate, subplotRate } = season.settings;
  // The last word on an NPC stands.
  const decided = new Map<string, SelectionReason>([
    ...unveiled.npcs.map(({ npc }) => [npc.id, 'revealed'] as const),
    ...directions.map(({ npcId, force }) => [npcId, force ? 'forced' : 'spared'] as const),
    ...world.npcs.filter(({ id }) => isLocked(desk.locks, id, 'goal')).map(({ id }) => [id, 'locked'] as const),
  ]);
  const free = world.subplots.filter(({ id }) => !isLocked(desk.locks, id, 'summary'));
  const dangerous = free.filter((subplot) => threatsFrom(world, crowd, subplot).length > 0);
  const moving = selectSubplots({ ...world, subplots: free }, desk, subplotRate, dangerous);
  const pacing = pace(world, moving, crowd, targetAt(season.brief, desk.week));
  return {
    scores: selectNpcs(world, desk, { rate: npcRate, usage: audience.usage, decided, ...bearingOnCast(crowd) }),
    subplots: pacing.choices.map(({ subplotId, taken }) => moveOf(get(world, 'subplot', subplotId), taken)),
    pacing,
  };
}
