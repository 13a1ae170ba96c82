import type { GlossaryEntry } from '../../../domain/world/glossary.ts';
import { fieldOf } from '../fields.ts';
import { keyOf, withoutArticle } from '../names.ts';
import { isNo, isYes } from '../secret-marks.ts';
import { sentencesOf } from '../sentences.ts';
import { calledIn } from './called.ts';
import { type Subject, valuesOf } from './subjects.ts';
import { kindOfNouns, PAST } from './vocabulary.ts';

export type Description = Omit<GlossaryEntry, 'mentions'>;

const SUMMARY_CHARACTERS = 300;
const PHRASE_CHARACTERS = 60;
/** List items, quotations, and what is read out to a player. */
const NOT_A_SUMMARY = /^(?:[-"“]|Your? )/;
/** What a template tells its author. */
const INSTRUCTION = /^(?:Describe|Summari[sz]e|Outline|Detail|List|Insert|Enter|Write|Add) \p{Ll}/u;

/** Those of a field's values that are short enough to be a name or a role. */
export const phrasesOf = (values: readonly string[]): string[] =>
  values
    .flatMap((value) => value.replace(/ ?\([^()]*\)|\.$/g, '').split(/, /))
    .filter((value) => value.length <= PHRASE_CHARACTERS && /\p{L}/u.test(value) && !isNo(value))
    .filter((value) => !/^(unknown|tbd|todo|various|independent|unaffiliated)$/i.test(value));

export function summaryOf(sentences: readonly string[]): string {
  const [first = '', second = ''] = sentences;
  if (first.length <= SUMMARY_CHARACTERS)
    return first.length + second.length < SUMMARY_CHARACTERS ? `${first} ${second}`.trim() : first;
  const cut = first.slice(0, SUMMARY_CHARACTERS);
  const clause = Math.max(...[', ', '; ', '—', '、'].map((mark) => cut.lastIndexOf(mark)));
  return clause > 40 ? `${cut.slice(0, clause)}.` : '';
}

function summarise({ name, fields, lines }: Subject, isBoilerplate: (line: string) => boolean): string {
  const prose = lines.filter(
    (line) => !fieldOf(line) && !NOT_A_SUMMARY.test(line) && /[.!?。]["”]?$/.test(line) && !isBoilerplate(line),
  );
  const stated = valuesOf(fields, 'summary').join('; ');
  const naming = prose.find((line) => line.slice(0, name.length + 10).includes(withoutArticle(name)));
  // In a template that was never filled in, only a line with the name is the author's own.
  const opening = prose.some((line) => INSTRUCTION.test(line)) ? undefined : prose[0];
  const line = stated || (opening && opening === lines[0] ? opening : (naming ?? opening));
  return summaryOf(sentencesOf(line ?? '')).replace(/^\p{Ll}/u, (first) => first.toUpperCase());
}

const DIED = String.raw`(?:died|perished|drowned(?! (?:the|an?|his|her)\b)|starb|(?:is|was|has been) (?:now |long )?dead|was (?:\w+ly )?(?:killed|slain|murdered|executed|hanged|assassinated|buried|lost at sea))\b`;
const PRESENT = /\b(?:is|has|now|still|today|these days|lives|runs|keeps|works|serves|leads|rules|wants|ist|hat)\b/;

function isLiving({ name, kind, epithet, above, fields, lines }: Subject): boolean {
  const status = valuesOf(fields, 'status');
  if ([epithet ?? '', ...status].some((value) => PAST.test(value))) return false;
  if (valuesOf(fields, 'died').some((value) => !isNo(value)) || valuesOf(fields, 'alive').some(isNo)) return false;
  if (valuesOf(fields, 'alive').some(isYes) || status.some((value) => /alive|living|healthy|active/i.test(value)))
    return true;
  if (kind !== 'person') return true;
  const filing = [...above.slice(1), ...valuesOf(fields, 'type')];
  if (
    filing.some((title) =>
      /^(?:\d+ |the )?(?:historical|dead|deceased|fallen)(?: (?:figures|characters|people|npcs|heroes|kings))?$/i.test(
        title,
      ),
    )
  )
    return false;
  if (/^\d{1,4} ?[–-] ?\d{1,4}\b|^d\. /.test(epithet ?? '')) return false;

  const prose = lines.filter((line) => !fieldOf(line)).concat(valuesOf(fields, 'summary'));
  const who = [
    ...name
      .split(' ')
      .map((word) => word.replace(/[^\p{L}'’-]/gu, ''))
      .filter(Boolean),
    'He',
    'She',
    'Er',
    'Sie',
  ].join('|');
  const death = new RegExp(
    String.raw`^(?:(?:(?:${who}),? )+(?:who |[^.]{0,80} (?:and|but|until s?he|before s?he) )?${DIED}|(?:Died|Dead|Deceased|Killed|Slain|Drowned|The late)\b)|\b(?:until|before|after|since) (?:his|her) death\b`,
    'u',
  );
  const sentences = prose.flatMap(sentencesOf);
  if (sentences.some((sentence) => death.test(sentence))) return false;
  return !(/^[^.]{1,90}? was (an?|the) /.test(sentences[0] ?? '') && !prose.some((line) => PRESENT.test(line)));
}

function tradesOf({ name, epithet, fields }: Subject, aliases: readonly string[]): string[] {
  const styled = epithet && !PAST.test(epithet) && !/\d/.test(epithet) ? [epithet] : [];
  // "High Cleric Vaedrin Starcrest" says what he is.
  const titles = aliases.filter((alias) => alias.endsWith(` ${name}`)).map((alias) => alias.slice(0, -name.length - 1));
  return phrasesOf([...valuesOf(fields, 'role'), ...styled, ...titles]);
}

function sortsOf({ kind, fields }: Subject, called: string | undefined): (string | undefined)[] {
  const stated = phrasesOf(valuesOf(fields, 'sort'));
  const tagged = valuesOf(fields, 'type').map((tag) => tag.slice(tag.lastIndexOf('/') + 1));
  const isNoun = (phrase: string): boolean => kindOfNouns(phrase.split(' ').slice(-1)) === kind;
  // A district's type is "Noble" or "Market", which says little alone.
  const ofDistrict =
    fields.some(({ label }) => /^district/i.test(label)) && stated[0] ? `${stated[0]} district` : undefined;
  return [
    ofDistrict,
    ...stated.filter(isNoun),
    called && isNoun(called) ? called : undefined,
    ...stated,
    called,
    ...tagged.filter(isNoun),
  ];
}

function roleOf(subject: Subject, aliases: readonly string[]): string | null {
  const { name, kind, fields, lines } = subject;
  const phrase = calledIn(name, lines);
  // Of "a wide-eyed teenage human apprentice", the last word is the role.
  const called = phrase && phrase.split(' ').length > 2 ? phrase.slice(phrase.lastIndexOf(' ') + 1) : phrase;
  const opening = lines.find((line) => !fieldOf(line) && line.includes(name))?.slice(0, 200) ?? '';
  const [domain] = phrasesOf(valuesOf(fields, 'domain'));
  const roles =
    kind === 'deity'
      ? [
          ...tradesOf(subject, []),
          /\bgod(?:dess)? of (?:the )?\p{Ll}+(?: \p{Ll}+)??(?=[,.;—]| (?:and|who|in|whose)\b)/u.exec(opening)?.[0],
          domain && `deity of ${domain.toLowerCase()}`,
        ]
      : kind === 'person'
        ? [...tradesOf(subject, aliases), called]
        : sortsOf(subject, called);
  const role = roles.find(
    (found) => found && !/^(place|location|faction|organi[sz]ation|character|npc|person)$/i.test(found),
  );
  // A form's "Waiter/Waitress" is one trade.
  return role?.replace(/^(an?|the|der|die|das) /i, '').replace(/^((\p{L}{3})\p{L}*)[-/]\2\p{L}+$/u, '$1') ?? null;
}

export const aliasesOf = ({ name, fields }: Subject): string[] =>
  [...new Set(phrasesOf(valuesOf(fields, 'aliases')))].filter((alias) => keyOf(alias) !== keyOf(name));

/** What a subject's own text says of it. Its faction and place are settled later, among the other entries. */
export function describe(subject: Subject, isBoilerplate: (line: string) => boolean): Description {
  const { name, kind, fields } = subject;
  const aliases = aliasesOf(subject);
  return {
    name,
    kind,
    aliases,
    living: isLiving(subject),
    role: roleOf(subject, aliases),
    culture: (kind === 'person' && phrasesOf(valuesOf(fields, 'culture'))[0]) || null,
    faction: null,
    place: null,
    summary: summarise(subject, isBoilerplate),
  };
}
