// How a player works out their next move from what a game shows them: the journal, the roads, and why a deed is refused.
import {
  type ContentPackage,
  type Deed,
  locationOf,
  type Objective,
  objectivesOf,
  type PlayerProgress,
  questProgress,
  refusalOf,
} from '../../src/client/index.ts';

/** A deed that the rules will allow once the player is at its place. */
export interface Errand {
  readonly deed: Deed;
  readonly locationId: string;
}

/** How many roads lie between each location and this one. */
export function roadsTo(content: ContentPackage, locationId: string): Map<string, number> {
  const roads = new Map([[locationId, 0]]);
  for (const [id, count] of roads) {
    for (const next of content.location(id)?.connections ?? []) if (!roads.has(next)) roads.set(next, count + 1);
  }
  return roads;
}

function deedsFor(content: ContentPackage, questKey: string, objective: Objective): Deed[] {
  const { verb, locationId, npcId, itemId, lockId, factId, vassalClass } = objective;
  if (verb === 'reach' && locationId) return [{ verb, locationId, fastTravel: true }];
  if (verb === 'learn' && factId) return asking(content, factId, npcId);
  if (verb === 'obtain' && itemId) return [{ verb, itemId }];
  if (verb === 'unlock' && lockId) return [{ verb, lockId }];
  if (verb === 'deliver' && itemId && npcId) return [{ verb, itemId, npcId, questKey }];
  if (verb === 'defeat' && npcId) return [{ verb, npcId, questKey }];
  return content.vassals.filter((each) => each.class === vassalClass).map(({ id }) => ({ verb: 'hire', vassalId: id }));
}

const asking = (content: ContentPackage, factId: string, npcId: string | null = null): Deed[] =>
  (npcId ? [npcId] : (content.fact(factId)?.knownBy ?? [])).map((id) => ({ verb: 'learn', factId, npcId: id }));

/** The deed itself or, if it is refused for want of something, the ways to get that. */
function errandsFor(content: ContentPackage, player: PlayerProgress, deed: Deed): Errand[] {
  const refusal = refusalOf(content, player, deed);
  if (!refusal) return [{ deed, locationId: deed.verb === 'reach' ? deed.locationId : locationOf(content, player) }];
  const { code, locationId = '', itemId = '', lockId = '', npcId = '' } = refusal;
  if (code === 'reason.elsewhere') return [{ deed, locationId }];
  const clues = asking(content, content.lock(lockId)?.factId ?? '');
  const remedies: Partial<Record<typeof code, Deed[]>> = {
    'reason.notCarried': [{ verb: 'obtain', itemId }],
    'reason.lockedAway': [{ verb: 'unlock', lockId }],
    'reason.needsKey': [{ verb: 'obtain', itemId }, ...clues],
    'reason.needsFact': clues,
    'reason.guarded': [{ verb: 'defeat', npcId }],
  };
  return (remedies[code] ?? []).flatMap((remedy) => errandsFor(content, player, remedy));
}

/** For each thing that the player could do next for a quest, in the journal's order, the ways to do it. */
export function errandsOf(content: ContentPackage, player: PlayerProgress, questKey: string): Errand[][] {
  const progress = questProgress(content, player, questKey);
  if (!progress || progress === 'done' || (content.quest(questKey)?.state ?? 'retired') === 'retired') return [];
  const wanted: Deed[][] =
    progress === 'active'
      ? objectivesOf(content, player, questKey)
          .filter(({ met }) => !met)
          .filter(({ objective }, at) => at === 0 || objective.verb !== 'reach')
          .map(({ objective }) => deedsFor(content, questKey, objective))
      : [[{ verb: progress === 'ready' ? 'complete' : 'accept', questKey }]];
  return wanted
    .map((deeds) => deeds.flatMap((deed) => errandsFor(content, player, deed)))
    .filter((ways) => ways.length > 0);
}
