import { type NpcScore, selectNpcs } from '../story/selection.ts';
import { type SubplotMove, selectSubplots } from '../story/subplots.ts';
import type { Frozen } from './freeze.ts';

export interface Selected {
  readonly scores: readonly NpcScore[];
  readonly subplots: readonly SubplotMove[];
}

export function select({ season, desk, world, usage, unveiled }: Frozen): Selected {
  const { npcRate, subplotRate } = season.settings;
  const forced = new Map(unveiled.npcs.map(({ npc }) => [npc.id, 'revealed' as const]));
  return {
    scores: selectNpcs(world, desk, { rate: npcRate, usage, forced }),
    subplots: selectSubplots(world, desk, subplotRate),
  };
}
