import type { Answer, Person, Place, Subject } from '../passes.ts';
import { midSentence } from './english.ts';
import { type Grammar, phrase, recover, say } from './grammar.ts';
import { type Desk, worldSlots } from './lexicon.ts';
import { MAJOR_PLOTS } from './phrases/major-plots.ts';
import { ANY_PLOT, MINOR_PLOTS, type Plot } from './phrases/minor-plots.ts';

interface Matter {
  readonly plot: Plot;
  readonly thing: string | null;
}

/** The quarrel that a title stands for. One that somebody else wrote is carried on in general terms. */
export function matterOf(title: string): Matter {
  for (const plot of [...MINOR_PLOTS, ...MAJOR_PLOTS]) {
    const thing = recover(plot.title, title)?.thing?.toLowerCase();
    if (thing && plot.things.includes(thing)) return { plot, thing };
  }
  return { plot: ANY_PLOT, thing: null };
}

export function plotSlots(desk: Desk, thing: string | null, people: readonly Person[], place: Place): Grammar {
  const [a = 'a newcomer', b = 'a neighbour'] = people.map(({ name }) => midSentence(name));
  return { ...worldSlots(desk, place), thing, a, b };
}

export function writeSubplot(desk: Desk, subject: Subject<'subplot'>): Answer<'subplot'> {
  const { scale, turn, people, place, soFar } = subject;
  const { random } = desk;
  const fresh = random.pick(scale === 'major' ? MAJOR_PLOTS : MINOR_PLOTS);
  const { plot, thing } = soFar ? matterOf(soFar.title) : { plot: fresh, thing: phrase(fresh.things, {}, random) };
  const grammar = plotSlots(desk, thing, people, place);
  const tellings = random.shuffle(plot[turn]).map((telling) => say([telling], grammar, random));
  const summary = tellings.find((text) => text.slice(-25) !== soFar?.summary.slice(-25));
  return {
    title: soFar?.title ?? say([plot.title], grammar, random),
    summary: summary ?? say(ANY_PLOT[turn], grammar, random),
  };
}
