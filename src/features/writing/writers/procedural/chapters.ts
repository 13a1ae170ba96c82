import type { Answer, Subject } from '../passes.ts';
import type { Setting } from '../writer.ts';
import { firstSentence, midSentence } from './english.ts';
import { cued, phrase, say } from './grammar.ts';
import { type AskContext, nameable, worldSlots } from './lexicon.ts';
import { ARC, type Beat } from './phrases/arc.ts';
import { ANY_MOTIF, MOTIFS, type Motif } from './phrases/motifs.ts';

const TRIES_AT_A_BEAT = 6;

export function motifOf({ theme }: Setting): Motif {
  const weight = ({ cue }: Motif): number => theme.match(new RegExp(cue, 'gi'))?.length ?? 0;
  return (
    cued(
      MOTIFS.toSorted((a, b) => weight(b) - weight(a)),
      theme,
    ) ?? ANY_MOTIF
  );
}

/** Only the first chapter opens the story and only the last ends it; the rest are spread over the beats between. */
function beatOf(number: number, of: number): Beat {
  const between = 1 + Math.floor(((number - 1.5) / (of - 2)) * (ARC.length - 2));
  return ARC[number === 1 ? 0 : number === of ? ARC.length - 1 : between] as Beat;
}

export function writeChapter(context: AskContext, subject: Subject<'chapter'>): Answer<'chapter'> {
  const { random, setting, attempt } = context;
  const [lead, opponent, witness] = nameable(context, subject.people).map(({ name }) => midSentence(name));
  // A beat has few tellings, and the gate may refuse a word of each.
  const beat = attempt > TRIES_AT_A_BEAT ? random.pick(ARC.slice(1, -1)) : beatOf(subject.number, subject.of);
  const { trouble, proof, sign, cost } = motifOf(setting);
  const grammar = {
    ...worldSlots(context, subject.place),
    lead: lead ?? 'a stranger',
    opponent: opponent ?? 'an old rival',
    witness: witness ?? 'a passer-by',
    trouble,
    proof: phrase(proof, {}, random),
    sign,
    cost,
  };
  const [summary = '', truth = ''] = random.pick(beat.tellings);
  const premise = subject.number === 1 && attempt <= 3 ? `${firstSentence(setting.theme)} ` : '';
  const title = say(beat.titles, grammar, random);
  const used = subject.earlier.filter((chapter) => chapter.title.startsWith(title)).length;
  return {
    title: used === 0 ? title : `${title}, Part ${used + 1}`,
    summary: premise + say([summary], grammar, random),
    truth: say([truth], grammar, random),
  };
}
