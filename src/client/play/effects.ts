import type { Phrase } from '../../domain/format/wording.ts';
import type { ContentPackage, OptionEffect } from '../content-package.ts';
import { type EventSink, NO_EVENTS } from '../player-events.ts';
import { choose, type PlayerProgress } from '../progress.ts';
import { including } from './id-lists.ts';
import { advanceQuests } from './objectives.ts';
import { type Ruling, rule } from './rules.ts';

const DONE_ALREADY: Ruling = { perform() {} };
const refused = (refusal: Phrase): Ruling => ({ refusal, perform() {} });

/** Where the player is does not matter: the game has let them talk. */
function ruleOn(content: ContentPackage, player: PlayerProgress, npcId: string, effect: OptionEffect) {
  const { type, targetId } = effect;
  switch (type) {
    case 'accept':
      return player.quests[targetId] ? DONE_ALREADY : rule(content, player, { verb: 'accept', questKey: targetId });
    case 'turnIn':
      if (player.quests[targetId] === 'done') return DONE_ALREADY;
      return rule(content, player, { verb: 'complete', questKey: targetId });
    case 'learn': {
      if (player.facts.includes(targetId) && player.toldBy?.[targetId]?.includes(npcId)) return DONE_ALREADY;
      // They are saying it, so whether the rules would have them tell is no longer the question.
      const telling = rule(content, player, { verb: 'learn', factId: targetId, npcId });
      return telling && { perform: telling.perform };
    }
    case 'choose': {
      const decision = content.decisions.find(({ options }) => options.some(({ id }) => id === targetId));
      if (decision && decision.state !== 'open') return refused({ code: 'reason.settled', optionId: targetId });
      return decision && { perform: (events: EventSink) => void choose(content, player, targetId, events) };
    }
    case 'remember':
      return {
        perform() {
          player.memories = including(player.memories, targetId);
        },
      };
    default:
      return refused({ code: 'reason.needsNewerGame' });
  }
}

/** Applies an option's effects in order, up to one that cannot apply, and gives the reason for that. */
export function applyEffects(
  content: ContentPackage,
  player: PlayerProgress,
  npcId: string,
  effects: readonly OptionEffect[],
  events: EventSink,
): Phrase | undefined {
  for (const effect of effects) {
    const ruling: Ruling = ruleOn(content, player, npcId, effect) ?? refused({ code: 'reason.notInPackage' });
    if (ruling.refusal) return ruling.refusal;
    ruling.perform(events);
    // A game that has never said where the player is has let them talk to this NPC.
    advanceQuests(content, player, player.locationId ?? content.npc(npcId)?.locationId);
  }
  return undefined;
}

/** Why an option's effects cannot all apply. They are tried on a copy of the save, since one may allow the next. */
export function whyNotEffects(
  content: ContentPackage,
  player: PlayerProgress,
  npcId: string,
  effects: readonly OptionEffect[],
): Phrase | undefined {
  if (effects.length === 0) return undefined;
  // Not structuredClone, which refuses the proxies that reactive stores wrap a save in.
  const copy: PlayerProgress = JSON.parse(JSON.stringify({ ...player, heard: {}, talked: {} }));
  return applyEffects(content, copy, npcId, effects, NO_EVENTS);
}
