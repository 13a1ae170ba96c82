import { isLocked } from '../story/locks.ts';
import { type NpcScore, type SelectionReason, selectNpcs } from '../story/selection.ts';
import { type SubplotMove, selectSubplots } from '../story/subplots.ts';
import type { Frozen } from './freeze.ts';

export interface Selected {
  readonly scores: readonly NpcScore[];
  readonly subplots: readonly SubplotMove[];
}

export function select({ season, desk, world, audience, directions, unveiled }: Frozen): Selected {
  const { npcRate, subplotRate } = season.settings;
  // The last word on an NPC stands.
  const decided = new Map<string, SelectionReason>([
    ...unveiled.npcs.map(({ npc }) => [npc.id, 'revealed'] as const),
    ...directions.map(({ npcId, force }) => [npcId, force ? 'forced' : 'spared'] as const),
    ...world.npcs.filter(({ id }) => isLocked(desk.locks, id, 'goal')).map(({ id }) => [id, 'locked'] as const),
  ]);
  const free = world.subplots.filter(({ id }) => !isLocked(desk.locks, id, 'summary'));
  return {
    scores: selectNpcs(world, desk, { rate: npcRate, usage: audience.usage, decided }),
    subplots: selectSubplots({ ...world, subplots: free }, desk, subplotRate),
  };
}
