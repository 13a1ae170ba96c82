import { tensionOf } from '../../world/tension.ts';
import type { Answer, Subject } from '../passes.ts';
import { midSentence } from './english.ts';
import { say } from './grammar.ts';
import { type Desk, worldSlots } from './lexicon.ts';
import { stanceOf } from './manner.ts';
import { STANCES } from './phrases/stances.ts';

export function writeRelationship(desk: Desk, subject: Subject<'relationship'>): Answer<'relationship'> {
  const { source, place, tie, before } = subject;
  const { deed, reason, souring, easing } = STANCES[stanceOf(tie)];
  const shift = before === null ? 0 : tensionOf(tie) - tensionOf(before);
  const grammar = {
    ...worldSlots(desk, place),
    source: midSentence(source.name),
    other: midSentence(tie.other.name),
    deed,
    kindness: STANCES.friend.deed,
    slight: STANCES.grudge.deed,
    me: midSentence(source.name),
    my: ['{source.own}'],
  };
  return { reason: say(shift === 0 ? reason : shift > 0 ? souring : easing, grammar, desk.random) };
}
