import type { Business, Errand, ScenePart } from '../conversation-pass.ts';
import type { Answer, Sheet, Subject } from '../passes.ts';
import { asSentence, capitalised, firstSentence, listOf, midSentence } from './english.ts';
import { expand, type Grammar, say } from './grammar.ts';
import type { AskContext } from './lexicon.ts';
import { worldSlots } from './lexicon.ts';
import { temperOf, voiceOf } from './manner.ts';
import type { Phrases } from './phrases/remarks.ts';
import { AFTER_A_LOST_VOTE, NO_BUSINESS, OWN_DILEMMA, REMARKS } from './phrases/remarks.ts';
import { tellSteps } from './quests.ts';
import { asInfinitive } from './typed.ts';

const TRIES = 12;
/** After this many refusals a scene stops naming and quoting, since that is all that the gate can hold against it. */
const TRIES_WITH_NAMES = 5;

const unstopped = (text: string): string => text.trim().replace(/\.$/, '');

function errandSlots(context: AskContext, { steps, prize, reward }: Errand, speaker: Sheet): Grammar {
  const told = (tense: 'order' | 'deed'): string[] => tellSteps(context, steps, tense, { prize }, speaker.name);
  return {
    steps: listOf(told('order')) || null,
    // The player says this, to whom the speaker is not "me".
    deeds: listOf(tellSteps(context, steps, 'deed', { prize }, null)).replaceAll(speaker.name, 'you') || null,
    prize: prize && `the ${prize.replace(/^the /i, '')}`,
    reward: reward.includes(speaker.name) ? null : asSentence(reward),
  };
}

function businessSlots(context: AskContext, business: Business, speaker: Sheet): Grammar {
  switch (business.kind) {
    case 'offer':
    case 'turnIn':
      return { ...errandSlots(context, business.errand, speaker), news: firstSentence(business.story) };
    case 'inform':
      return { ...errandSlots(context, business.errand, speaker), fact: asSentence(business.fact) };
    case 'decision':
      return { question: asSentence(business.question), title: business.errand?.title ?? null };
    case 'aftermath': {
      const news = business.outcome && firstSentence(business.outcome);
      return { chosen: unstopped(business.chosen), winner: unstopped(business.winner), news };
    }
    case 'news': {
      const [[beat], [other]] = [business.beats, business.others];
      const goal = speaker.goal.includes(speaker.name) ? null : asInfinitive(speaker.goal);
      return { news: beat ? firstSentence(beat) : null, other: other ? midSentence(other.name) : null, goal };
    }
    case 'scene':
      return {};
  }
}

const capitalisedWords = (text: string): string[] => text.match(/\p{Lu}[\p{L}\p{M}]+/gu) ?? [];

/** A question may use only part of a name. */
function isNamedIn(question: string, name: string): boolean {
  const words = capitalisedWords(question);
  return capitalisedWords(midSentence(name)).some((part) => words.includes(part));
}

function phrasesFor({ cue, speaker }: ScenePart, business: Business): Phrases {
  if (cue === 'dilemma' && business.kind === 'decision' && speaker && isNamedIn(business.question, speaker))
    return OWN_DILEMMA;
  const lost = business.kind === 'aftermath' && business.chosen !== business.winner;
  return (cue && ((lost && AFTER_A_LOST_VOTE[cue]) || REMARKS[cue])) ?? (speaker ? REMARKS.feeling : REMARKS.probe);
}

export function writeConversation(
  context: AskContext,
  { business, people, parts }: Subject<'conversation'>,
): Answer<'conversation'> {
  const { random, attempt, setting } = context;
  const slots = { ...NO_BUSINESS, ...businessSlots(context, business, people[0]) };
  function write(part: ScenePart): string {
    const speaker = people.find(({ name }) => name === part.speaker) ?? people[0];
    const [{ hello, bye, confide, address }, { state, sequel, outlook }] = [voiceOf(speaker), temperOf(speaker)];
    const option = part.option && unstopped(part.option);
    const manner = { hello, bye, confide, address, state, sequel, outlook };
    const grammar = { ...worldSlots(context, speaker.place), ...manner, ...slots, option };
    const { said, bare } = phrasesFor(part, business);
    // Without its option's words, a choice would not say what it chooses.
    const tries = attempt <= TRIES_WITH_NAMES || part.cue === 'choose' ? TRIES : 0;
    for (let left = tries; left > 0; left--) {
      const text = expand(said, grammar, random);
      if (text && text.length <= setting.profile.longestLine) return capitalised(text);
    }
    return say(bare, grammar, random);
  }
  return {
    texts: Object.fromEntries(parts.filter(({ open }) => open).map((part) => [part.name, write(part)])),
    speakers: {},
  };
}
