import type { Phrase } from '../../domain/format/wording.ts';
import type { ContentPackage, Quest } from '../content-package.ts';
import type { EventSink } from '../player-events.ts';
import { type PlayerProgress, whyNotAt } from '../progress.ts';
import { requireId } from './arguments.ts';
import { including, without } from './id-lists.ts';
import { creditFor, giveCredit, isDue, questsUnderWay } from './objectives.ts';
import { guardOf, locationOf, placeOfItem } from './whereabouts.ts';

// The rules that quests are proved on (domain/quests/rules.ts), as a game plays them. A test holds the two together.

/** One thing that a player does. Without a `questKey`, a delivery or a fight is for whichever quest under way asks for it. */
export type Deed =
  | { verb: 'accept'; questKey: string }
  | { verb: 'complete'; questKey: string }
  | { verb: 'abandon'; questKey: string }
  | { verb: 'reach'; locationId: string /** Needs no road. */; fastTravel?: boolean }
  | { verb: 'learn'; factId: string; npcId: string }
  | { verb: 'obtain'; itemId: string }
  | { verb: 'unlock'; lockId: string }
  | { verb: 'deliver'; itemId: string; npcId: string; questKey?: string }
  | { verb: 'defeat'; npcId: string; questKey?: string }
  | { verb: 'hire'; vassalId: string };

/** What the rules make of a deed, before anything is changed. */
export interface Ruling {
  /** Where the player must be. */
  readonly locationId?: string;
  /** Why it cannot be done even there. */
  readonly refusal?: Phrase;
  perform(events: EventSink): void;
}

type Rule<Verb extends Deed['verb']> = (
  content: ContentPackage,
  player: PlayerProgress,
  deed: Omit<Extract<Deed, { verb: Verb }>, 'verb'>,
) => Ruling | undefined;

const unless = (allowed: unknown, refusal: Phrase): Phrase | undefined => (allowed ? undefined : refusal);

const indexIn = (quest: Quest, credit: string): number =>
  quest.objectives.findIndex((_, index) => creditFor(quest, index) === credit);

function asking(content: ContentPackage, player: PlayerProgress, credit: string, questKey?: string): Quest[] {
  return questsUnderWay(content, player).filter(
    (quest) => (!questKey || quest.key === questKey) && indexIn(quest, credit) >= 0,
  );
}

/** The quests that a delivery or a fight would count for now. If it is too soon for all that ask, the refusal. */
function wanting(content: ContentPackage, player: PlayerProgress, credit: string, questKey?: string) {
  const all = asking(content, player, credit, questKey);
  const lacking = all.filter(({ key }) => !player.credits?.[key]?.includes(credit));
  // Doing a thing twice is allowed.
  const candidates = lacking.length > 0 ? lacking : all.slice(0, 1);
  const quests = candidates.filter((quest) => isDue(player, quest, indexIn(quest, credit)));
  const [first] = candidates;
  return { quests, tooSoon: first && unless(quests.length, { code: 'reason.tooSoon', questKey: first.key }) };
}

const giverOf = (content: ContentPackage, questKey: string) => content.npc(content.quest(questKey)?.giverId ?? '');

const accept: Rule<'accept'> = (content, player, { questKey }) => {
  const giver = giverOf(content, questKey);
  if (!giver) return undefined;
  return {
    locationId: giver.locationId,
    refusal: whyNotAt(content, player, questKey, 'available'),
    perform(events) {
      player.quests[questKey] = 'active';
      events.record('ACCEPT_QUEST', { questKey, npcId: giver.id });
    },
  };
};

const complete: Rule<'complete'> = (content, player, { questKey }) => {
  const giver = giverOf(content, questKey);
  if (!giver) return undefined;
  return {
    locationId: giver.locationId,
    refusal: whyNotAt(content, player, questKey, 'ready'),
    perform(events) {
      player.quests[questKey] = 'done';
      delete player.credits?.[questKey];
      events.record('COMPLETE_QUEST', { questKey, npcId: giver.id });
    },
  };
};

const abandon: Rule<'abandon'> = (content, player, { questKey }) => ({
  refusal: player.quests[questKey] === 'ready' ? undefined : whyNotAt(content, player, questKey, 'active'),
  perform(events) {
    // Its credits stay: what was delivered is used up, and could not be delivered again.
    delete player.quests[questKey];
    events.record('ABANDON_QUEST', { questKey });
  },
});

const reach: Rule<'reach'> = (content, player, { locationId, fastTravel }) => {
  if (!content.location(locationId)) return undefined;
  const here = locationOf(content, player);
  // A game may say where the player is whenever a scene loads.
  if (locationId === here) return { perform: () => void Object.assign(player, { locationId }) };
  const roads = content.location(here)?.connections;
  return {
    refusal: unless(fastTravel || roads?.includes(locationId), { code: 'reason.noRoad', locationId }),
    perform(events) {
      player.locationId = locationId;
      events.record('REACH', { targetId: locationId });
    },
  };
};

const learn: Rule<'learn'> = (content, player, { factId, npcId }) => {
  const [fact, npc] = [content.fact(factId), content.npc(npcId)];
  if (!fact || !npc) return undefined;
  return {
    locationId: npc.locationId,
    refusal:
      unless(fact.knownBy.includes(npcId), { code: 'reason.doesNotKnow', npcId, factId }) ??
      unless(!player.defeated?.includes(npcId), { code: 'reason.willNotTell', npcId }),
    perform(events) {
      if (!player.facts.includes(factId)) player.facts.push(factId);
      player.toldBy = { ...player.toldBy, [factId]: including(player.toldBy?.[factId], npcId) };
      events.record('LEARN', { targetId: factId, npcId });
    },
  };
};

const obtain: Rule<'obtain'> = (content, player, { itemId }) => {
  const item = content.item(itemId);
  const locationId = item && placeOfItem(content, item);
  if (!item || !locationId) return undefined;
  const [lockId, npcId] = [item.lockId ?? undefined, guardOf(content, item)];
  return {
    locationId,
    refusal:
      unless(!player.obtained?.includes(itemId), { code: 'reason.alreadyObtained', itemId }) ??
      unless(!lockId || player.unlocked?.includes(lockId), { code: 'reason.lockedAway', itemId, lockId }) ??
      unless(!npcId || player.defeated?.includes(npcId), { code: 'reason.guarded', itemId, npcId }),
    perform(events) {
      player.obtained = including(player.obtained, itemId);
      player.inventory = including(player.inventory, itemId);
      events.record('OBTAIN', { targetId: itemId, npcId: (!lockId && item.holderId) || undefined });
    },
  };
};

const unlock: Rule<'unlock'> = (content, player, { lockId }) => {
  const lock = content.lock(lockId);
  if (!lock) return undefined;
  const { locationId, keyItemId: itemId, factId } = lock;
  const knowsHow = factId !== null && player.facts.includes(factId);
  const lacks: Phrase = itemId ? { code: 'reason.needsKey', lockId, itemId } : { code: 'reason.needsFact', lockId };
  return {
    locationId,
    refusal:
      unless(!player.unlocked?.includes(lockId), { code: 'reason.alreadyOpen', lockId }) ??
      unless(knowsHow || (itemId && player.inventory?.includes(itemId)), lacks),
    perform(events) {
      if (!knowsHow) player.inventory = without(player.inventory, itemId);
      player.unlocked = including(player.unlocked, lockId);
      events.record('UNLOCK', { targetId: lockId });
    },
  };
};

const deliver: Rule<'deliver'> = (content, player, { itemId, npcId, questKey }) => {
  const npc = content.npc(npcId);
  if (!npc || !content.item(itemId)) return undefined;
  const credit = `deliver ${itemId} ${npcId}`;
  const { quests, tooSoon } = wanting(content, player, credit, questKey);
  return {
    locationId: npc.locationId,
    refusal:
      unless(tooSoon ?? quests.length, { code: 'reason.notWanted', itemId, npcId }) ??
      unless(player.inventory?.includes(itemId), { code: 'reason.notCarried', itemId }) ??
      tooSoon,
    perform(events) {
      player.inventory = without(player.inventory, itemId);
      // There is one of each item, so one quest gets it.
      for (const { key } of quests.slice(0, 1)) {
        giveCredit(player, key, credit);
        events.record('DELIVER', { targetId: itemId, npcId, questKey: key });
      }
    },
  };
};

const defeat: Rule<'defeat'> = (content, player, { npcId, questKey }) => {
  const npc = content.npc(npcId);
  if (!npc) return undefined;
  const credit = `defeat ${npcId}`;
  const { quests, tooSoon } = wanting(content, player, credit, questKey);
  return {
    locationId: npc.locationId,
    refusal: tooSoon ?? unless(quests.length, { code: 'reason.noQuarrel', npcId }),
    perform(events) {
      player.defeated = including(player.defeated, npcId);
      for (const { key } of quests) giveCredit(player, key, credit);
      // The server credits one quest for each event.
      for (const { key } of quests) events.record('DEFEAT', { npcId, questKey: key });
    },
  };
};

const hire: Rule<'hire'> = (content, player, { vassalId }) => {
  const vassal = content.vassal(vassalId);
  if (!vassal) return undefined;
  return {
    locationId: vassal.locationId,
    perform(events) {
      const credit = `hire ${vassal.class}`;
      for (const { key } of asking(content, player, credit)) giveCredit(player, key, credit);
      events.record('HIRE', { targetId: vassalId });
    },
  };
};

const RULES = { accept, complete, abandon, reach, learn, obtain, unlock, deliver, defeat, hire };
const NAMED_BY: Record<Deed['verb'], readonly string[]> = {
  accept: ['questKey'],
  complete: ['questKey'],
  abandon: ['questKey'],
  reach: ['locationId'],
  learn: ['factId', 'npcId'],
  obtain: ['itemId'],
  unlock: ['lockId'],
  deliver: ['itemId', 'npcId'],
  defeat: ['npcId'],
  hire: ['vassalId'],
};

/** Undefined if the package lacks something that the deed names. */
export function rule(content: ContentPackage, player: PlayerProgress, deed: Deed): Ruling | undefined {
  if (!Object.hasOwn(RULES, deed.verb)) {
    throw new TypeError(`"${deed.verb}" is not the verb of a deed. They are ${Object.keys(RULES).join(', ')}.`);
  }
  for (const field of NAMED_BY[deed.verb]) requireId(Reflect.get(deed, field), `To ${deed.verb}, the deed's ${field}`);
  return RULES[deed.verb](content, player, deed as never);
}
