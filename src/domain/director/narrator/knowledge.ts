import { isStale } from '../../plot/grounds.ts';
import { tiesFrom } from '../../world/residents.ts';
import { tensionOf } from '../../world/tension.ts';
import { find, type World } from '../../world/world.ts';

/** Past this many mouths, nothing is worth repeating. */
const FARTHEST = 4;
/** A relationship more strained than this may twist what passes along it. */
const UNFRIENDLY_ABOVE = 20;

/** How word of someone reaches an NPC. */
export interface Grapevine {
  /** The relationships that it crosses: 0 for their own affairs, and 1 for those of someone they know. */
  readonly hops: number;
  /** Who passes it to them. Null if they have it at first hand. */
  readonly fromId: string | null;
  readonly unfriendly: boolean;
}

/** Everyone whom an NPC can hear about, by the shortest way. Between equals, they hear it from whom they trust most. */
export function grapevineOf(world: World, npcId: string): Map<string, Grapevine> {
  const reached = new Map<string, Grapevine>([[npcId, { hops: 0, fromId: null, unfriendly: false }]]);
  for (const [id, { hops, fromId, unfriendly }] of reached) {
    if (hops === FARTHEST) break;
    for (const tie of tiesFrom(world, id).toSorted((a, b) => b.trust - a.trust)) {
      if (reached.has(tie.targetId)) continue;
      reached.set(tie.targetId, {
        hops: hops + 1,
        fromId: hops === 1 ? id : fromId,
        unfriendly: unfriendly || tensionOf(tie) > UNFRIENDLY_ABOVE,
      });
    }
  }
  return reached;
}

export interface Knowledge extends Grapevine {
  readonly matter: 'goal' | 'subplot';
  readonly aboutId: string;
  /** When it came to be as they know it. */
  readonly sinceWeek: number;
}

/**
 * The goals and subplots that an NPC knows as they now stand. A change is known at once to those who know its people,
 * and travels one relationship further each week. This follows from the world alone, so edits and rollbacks keep it true.
 * A stale goal is known to nobody.
 */
export function knowledgeOf(world: World, npcId: string): Knowledge[] {
  const grapevine = grapevineOf(world, npcId);
  const goals = [...grapevine].flatMap(([aboutId, way]): Knowledge[] => {
    const npc = find(world, 'npc', aboutId);
    return npc && !isStale(world, npc) ? [{ ...way, matter: 'goal', aboutId, sinceWeek: npc.changedInWeek }] : [];
  });
  const subplots = world.subplots.flatMap(({ id, npcIds, changedInWeek }): Knowledge[] => {
    const [way] = npcIds.flatMap((other) => grapevine.get(other) ?? []).sort((a, b) => a.hops - b.hops);
    return way ? [{ ...way, matter: 'subplot', aboutId: id, sinceWeek: changedInWeek }] : [];
  });
  return [...goals, ...subplots].filter(({ hops, sinceWeek }) => hops <= 1 + world.story.week - sinceWeek);
}
