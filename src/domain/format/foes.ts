import type { Objective } from '../entities/vocabulary.ts';

/**
 * The ids of the NPCs whom these quests have players fight. A defeat lasts only while one does: the proofs know only the
 * fights of a package's own quests, and an older foe may since have become an informer.
 */
export function foesIn(quests: readonly { readonly objectives: readonly Objective[] }[]): Set<string> {
  const fights = quests.flatMap(({ objectives }) => objectives.filter(({ verb }) => verb === 'defeat'));
  return new Set(fights.flatMap(({ npcId }) => npcId ?? []));
}
