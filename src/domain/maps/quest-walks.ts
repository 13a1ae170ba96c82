import type { QuestProof } from '../quests/prove.ts';
import type { Step as Deed } from '../quests/steps.ts';
import type { World } from '../world/world.ts';
import type { WorldMaps } from './location-map.ts';
import { type Step, type Walk, walk } from './walk.ts';

export interface QuestWalk extends Walk {
  readonly questKey: string;
  /** The planner's walkthrough, which the legs' `step` counts through. */
  readonly walkthrough: readonly Deed[];
}

function stepFor({ verb, locationId, npcId, itemId, lockId, factId, vassalId }: Deed): Step {
  const listed = (id: string | null): string[] => (id ? [id] : []);
  if (verb === 'obtain') return { to: itemId ?? locationId };
  const to = lockId ?? npcId ?? vassalId ?? locationId;
  return { to, gains: verb === 'learn' ? listed(factId) : [], loses: listed(itemId) };
}

/** One player, to be given the proofs in the order of play. They walk those that hold, and keep what they gain. */
export function questWalker(world: World, maps: WorldMaps): (proof: QuestProof) => QuestWalk[] {
  let holding: readonly string[] = [];
  return ({ questKey, verdict, startId, walkthrough }) => {
    if (verdict !== 'solvable' || startId === null) return [];
    const walked = walk(world, maps, { locationId: startId, holding }, walkthrough.map(stepFor));
    holding = walked.holding;
    return [{ ...walked, questKey, walkthrough }];
  };
}
