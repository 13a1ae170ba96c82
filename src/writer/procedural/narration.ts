import type { Answer, Happening, Subject } from '../passes.ts';
import { asSentence, firstSentence, listOf, midSentence, reported } from './english.ts';
import { type Grammar, say, type Table } from './grammar.ts';
import type { Desk } from './lexicon.ts';
import { COLUMN } from './phrases/column.ts';

const LONGEST = 4000;
/** How many of each a column has room for. Reveals and chapters are never left out. */
const ROOM = { subplot: 3, goal: 2, feud: 2 };

/** Whole paragraphs, in order of importance, for as long as they fit. */
function column(paragraphs: readonly string[]): string {
  return paragraphs
    .filter((paragraph) => paragraph !== '')
    .reduce((text, next) => (text.length + next.length + 2 <= LONGEST ? `${text}\n\n${next}` : text), '')
    .trim();
}

export function writeNarration(desk: Desk, subject: Subject<'narration'>): Answer<'narration'> {
  const { happenings, chapters, revealed } = subject;
  const { random, setting, attempt } = desk;
  const used = new Set<string>();
  // No turn of phrase comes twice in one column.
  const tell = (forms: Table, grammar: Grammar = {}): string => {
    const fresh = forms.filter((form) => !used.has(form));
    const form = random.pick(fresh.length > 0 ? fresh : forms);
    used.add(form);
    return say([form], grammar, random);
  };
  const all = <What extends Happening['what']>(what: What): Extract<Happening, { what: What }>[] =>
    happenings.filter((happening): happening is Extract<Happening, { what: What }> => happening.what === what);
  // Two harmless items can give a secret away by meeting, so a refused column is retold with fewer of them.
  const some = <T>(items: readonly T[], room: number): T[] =>
    attempt === 1 ? items.slice(0, room) : random.shuffle(items).slice(0, Math.max(0, room - Math.floor(attempt / 3)));

  const reveals = all('reveal').map(({ statement }) => `${tell(COLUMN.reveal)} ${asSentence(statement)}`);
  const opened = all('chapter').map(({ chapter }) => tell(COLUMN.chapter, { ...chapter }));
  const turns = some(all('subplot'), ROOM.subplot).map(({ turn, subplot }, index) =>
    tell(index === 0 ? COLUMN[turn] : COLUMN.elsewhere, { summary: asSentence(subplot.summary) }),
  );
  const plans = some(all('goal'), ROOM.goal).map(({ person, goal, newAim }) => {
    const plan = reported(goal);
    const forms = plan === null ? COLUMN.newPlans : newAim ? COLUMN.newAim : COLUMN.nextStep;
    return tell(forms, { who: midSentence(person.name), plan });
  });
  const feuds = some(all('feud'), ROOM.feud).map(({ turn, source, target }) =>
    tell(COLUMN[turn], { a: midSentence(source.name), b: midSentence(target.name) }),
  );
  const news = [...reveals, ...opened, turns.join(' '), [...plans, ...feuds].join(' ')];

  const premise = attempt <= 6 ? firstSentence(setting.theme) : '';
  const stated = news.some((paragraph) => paragraph.includes(premise));
  const lead = setting.week === 0 && !stated ? [premise] : [];
  const latest = chapters.at(-1);
  const earlier = chapters.slice(0, -1).slice(-5);
  return {
    transitionNarrative: column([...lead, ...news]) || tell(COLUMN.quiet),
    recap:
      column([
        latest?.summary.includes(premise) ? '' : premise,
        earlier.length > 0 ? tell(COLUMN.earlier, { titles: listOf(earlier.map(({ title }) => `“${title}”`)) }) : '',
        latest ? tell(COLUMN.latest, { ...latest }) : '',
        revealed.length > 0 ? `${tell(COLUMN.known)} ${revealed.map(asSentence).join(' ')}` : '',
      ]) || tell(COLUMN.quiet),
  };
}
