import type { Npc, Subplot } from '../../entities/entity.ts';
import { isStale } from '../../plot/grounds.ts';
import { tiesFrom } from '../../world/residents.ts';
import { tensionOf } from '../../world/tension.ts';
import { find, perWorld, type World } from '../../world/world.ts';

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

const withStaleGoals = perWorld((world) => new Set(world.npcs.filter((npc) => isStale(world, npc))));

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
  const known: Knowledge[] = [];
  function hear(way: Grapevine | undefined, matter: Knowledge['matter'], { id, changedInWeek }: Npc | Subplot): void {
    if (!way || way.hops > 1 + world.story.week - changedInWeek) return;
    const { hops, fromId, unfriendly } = way;
    known.push({ hops, fromId, unfriendly, matter, aboutId: id, sinceWeek: changedInWeek });
  }
  for (const [id, way] of grapevine) {
    const npc = find(world, 'npc', id);
    if (npc && !withStaleGoals(world).has(npc)) hear(way, 'goal', npc);
  }
  for (const subplot of world.subplots) {
    const [way] = subplot.npcIds.flatMap((id) => grapevine.get(id) ?? []).sort((a, b) => a.hops - b.hops);
    hear(way, 'subplot', subplot);
  }
  return known;
}
