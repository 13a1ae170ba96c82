import { tensionOf } from '../../../../domain/world/tension.ts';
import type { Answer, Subject } from '../passes.ts';
import { midSentence } from './english.ts';
import { say } from './grammar.ts';
import { type AskContext, nameable, worldSlots } from './lexicon.ts';
import { stanceOf } from './manner.ts';
import { STANCES } from './phrases/stances.ts';

export function writeRelationship(context: AskContext, subject: Subject<'relationship'>): Answer<'relationship'> {
  const { source, place, tie, before } = subject;
  const { deed, reason, souring, easing } = STANCES[stanceOf(tie)];
  const shift = before === null ? 0 : tensionOf(tie) - tensionOf(before);
  const [who = 'a neighbour', other = 'an old acquaintance'] = nameable(context, [source, tie.other]).map(({ name }) =>
    midSentence(name),
  );
  const grammar = {
    ...worldSlots(context, place),
    source: who,
    other,
    deed,
    kindness: STANCES.friend.deed,
    slight: STANCES.grudge.deed,
    me: who,
    my: ['{source.own}'],
  };
  return { reason: say(shift === 0 ? reason : shift > 0 ? souring : easing, grammar, context.random) };
}
