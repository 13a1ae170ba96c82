import type { Phrase } from '../../domain/format/wording.ts';
import type { ContentPackage } from '../content-package.ts';
import type { EventSink } from '../player-events.ts';
import { type PlayerProgress, questProgress } from '../progress.ts';
import { requireSave, requireSink } from './arguments.ts';
import { advanceQuests, objectivesOf, questsUnderWay } from './objectives.ts';
import { type Deed, rule } from './rules.ts';
import { locationOf, propsOf } from './whereabouts.ts';

export interface DeedResult {
  /** Why nothing was done. Null if the deed was. */
  readonly refusal: Phrase | null;
  /** The keys of the quests that it made `ready`. */
  readonly ready: readonly string[];
}

/** Something that the player might try where they are. */
export interface DeedChoice {
  readonly deed: Deed;
  /** For its button. */
  readonly phrase: Phrase;
  readonly refusal: Phrase | null;
}

/** Why the rules do not allow a deed now, or null if they do. It changes nothing. */
export function refusalOf(content: ContentPackage, player: PlayerProgress, deed: Deed): Phrase | null {
  requireSave(player);
  const ruling = rule(content, player, deed);
  if (!ruling) return { code: 'reason.notInPackage' };
  const { refusal, locationId } = ruling;
  if (refusal) return refusal;
  return locationId && locationId !== locationOf(content, player) ? { code: 'reason.elsewhere', locationId } : null;
}

/** Does a deed if the rules allow it: changes the save, moves quests to `ready`, and records the matching event. */
export function doDeed(content: ContentPackage, player: PlayerProgress, deed: Deed, events: EventSink): DeedResult {
  requireSink(events);
  const refusal = refusalOf(content, player, deed);
  if (refusal) return { refusal, ready: [] };
  rule(content, player, deed)?.perform(events);
  return { refusal, ready: advanceQuests(content, player, locationOf(content, player)) };
}

function questDeeds(content: ContentPackage, player: PlayerProgress): Deed[] {
  const offered = content.quests.filter(({ key }) => questProgress(content, player, key) === 'available');
  const underWay = questsUnderWay(content, player);
  const unmet = underWay.flatMap(({ key }) => objectivesOf(content, player, key)).filter(({ met }) => !met);
  return [
    ...underWay.map(({ key }): Deed => ({ verb: 'complete', questKey: key })),
    ...offered.map(({ key }): Deed => ({ verb: 'accept', questKey: key })),
    ...unmet.flatMap(({ objective: { verb, npcId, itemId } }): Deed[] => {
      if (verb === 'deliver' && npcId && itemId) return [{ verb, itemId, npcId }];
      return verb === 'defeat' && npcId ? [{ verb, npcId }] : [];
    }),
  ];
}

function worldDeeds(content: ContentPackage, player: PlayerProgress): Deed[] {
  const { toldBy, obtained, unlocked } = player;
  const roads = content.location(locationOf(content, player))?.connections ?? [];
  const wanted = new Set(questsUnderWay(content, player).flatMap((quest) => [...propsOf(content, quest)]));
  return [
    ...content.facts
      .filter(({ id }) => wanted.has(id))
      .flatMap(({ id, knownBy }) =>
        knownBy
          .filter((npcId) => !toldBy?.[id]?.includes(npcId))
          .map((npcId): Deed => ({ verb: 'learn', factId: id, npcId })),
      ),
    ...content.locks.flatMap(({ id }): Deed[] => (unlocked?.includes(id) ? [] : [{ verb: 'unlock', lockId: id }])),
    ...content.items.flatMap(({ id }): Deed[] => (obtained?.includes(id) ? [] : [{ verb: 'obtain', itemId: id }])),
    ...content.vassals.map(({ id }): Deed => ({ verb: 'hire', vassalId: id })),
    ...roads.map((locationId): Deed => ({ verb: 'reach', locationId })),
  ];
}

function hasConversation({ conversations }: ContentPackage, deed: Deed): boolean {
  return conversations.some(({ kind, aboutId, npcId }) => {
    if (deed.verb === 'learn') return kind === 'inform' && aboutId === deed.factId && npcId === deed.npcId;
    if (deed.verb === 'accept') return kind === 'offer' && aboutId === deed.questKey;
    return deed.verb === 'complete' && kind === 'turnIn' && aboutId === deed.questKey;
  });
}

/**
 * What is still to be done at the player's place, allowed yet or not, and then its roads. A deed that has a conversation
 * is left to that, unless the game plays `withoutConversations`.
 */
export function deedsHere(
  content: ContentPackage,
  player: PlayerProgress,
  { withoutConversations = false } = {},
): DeedChoice[] {
  const here = locationOf(content, player);
  const deeds = [...questDeeds(content, player), ...worldDeeds(content, player)];
  // Two quests may ask for one fight.
  return [...new Map(deeds.map((deed) => [JSON.stringify(deed), deed])).values()].flatMap((deed) => {
    const ruling = rule(content, player, deed);
    if (!ruling || (ruling.locationId ?? here) !== here) return [];
    if (!withoutConversations && hasConversation(content, deed)) return [];
    const { verb, ...named } = deed;
    return [{ deed, phrase: { code: `deed.${verb}`, ...named }, refusal: ruling.refusal ?? null }];
  });
}
