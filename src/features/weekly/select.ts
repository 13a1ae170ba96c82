import { pressureOnCast, threatsFrom } from '../../domain/director/intent/crowd.ts';
import { targetAt } from '../../domain/director/pacing/curve.ts';
import { moveOf, type Pacing, pace } from '../../domain/director/pacing/pace.ts';
import { isLocked } from '../../domain/story/field-locks.ts';
import { type NpcScore, type SelectionReason, selectNpcs } from '../../domain/story/selection.ts';
import { type SubplotMove, selectSubplots } from '../../domain/story/subplots.ts';
import { get } from '../../domain/world/world.ts';
import type { Frozen } from './freeze.ts';

export interface Selected {
  readonly scores: readonly NpcScore[];
  readonly subplots: readonly SubplotMove[];
  readonly pacing: Pacing;
}

export function select({ season, run, world, audience, crowd, directions, unveiled }: Frozen): Selected {
  const { npcRate, subplotRate } = season.settings;
  // The last word on an NPC stands.
  const decided = new Map<string, SelectionReason>([
    ...unveiled.npcs.map(({ npc }) => [npc.id, 'revealed'] as const),
    ...directions.map(({ npcId, force }) => [npcId, force ? 'forced' : 'spared'] as const),
    ...world.npcs.filter(({ id }) => isLocked(run.fieldLocks, id, 'goal')).map(({ id }) => [id, 'locked'] as const),
  ]);
  const free = world.subplots.filter(({ id }) => !isLocked(run.fieldLocks, id, 'summary'));
  const dangerous = free.filter((subplot) => threatsFrom(world, crowd, subplot).length > 0);
  const moving = selectSubplots({ ...world, subplots: free }, run, subplotRate, dangerous);
  const pacing = pace(world, moving, crowd, targetAt(season.brief, run.week));
  return {
    scores: selectNpcs(world, run, { rate: npcRate, usage: audience.usage, decided, ...pressureOnCast(crowd) }),
    subplots: pacing.choices.map(({ subplotId, taken }) => moveOf(get(world, 'subplot', subplotId), taken)),
    pacing,
  };
}
