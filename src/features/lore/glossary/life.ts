import { isNo, isYes } from '../secret-marks.ts';
import { isPastVerb, isPresentVerb, isWorker } from './dictionary.ts';
import type { Line, Sentence } from './prose.ts';
import type { Subject } from './subjects.ts';
import { fieldsMeaning, type Meaning, PAST } from './vocabulary.ts';

/** What a note says of whether its subject lives. */
export interface Life {
  readonly state: 'alive' | 'dead' | 'doubtful';
  readonly passageId: string;
  /** A flag, a column or the filing says so, which no reading of prose overrules. */
  readonly flagged: boolean;
}

const KILLED = 'killed|slain|murdered|executed|hanged|beheaded|assassinated|poisoned|buried|lost at sea';
/** Follows the name of someone who has died. */
export const DIED = String.raw`(?:(?:\w+ly|later|then|soon|had|has) )?(?:died|perished|passed away|drowned(?! (?:the|an?|his|her)\b)|starb|fell in battle|(?:is|was|has been) (?:now |long |found )?dead|(?:is|was|been) (?:\w+ly |later )?(?:${KILLED}))\b`;
/** Goes before it. */
export const KILLING = String.raw`\b(?:death of|murder of|assassination of|ghost of|tomb of|the late|killed|slew|murdered|assassinated|executed)`;
/** A death told beside one of these may not have been one. */
const UNDONE =
  /\b(?:resurrect|reviv|faked?\b|presumed|believed|rumou?red|thought to|brought back|undead|returned from)/i;
const GONE_FOLDER =
  /^(?:\d+ |the )?(?:historic(?:al)?|dead|deceased|fallen)(?: (?:figures?|characters|people|npcs|heroes|kings))?$/i;
const YEARS = String.raw`(?:(?:c\. ?)?-?\d{1,4}(?: \p{Lu}+)? ?(?:[–—-]|to|until) ?-?\d{1,4}\b|d\. )`;
const LIFESPAN = new RegExp(`^${YEARS}`, 'u');
/** "She was a pilot. Now she keeps the light." Further on, the present tense may be a storyteller's. */
const LEAD_SENTENCES = 4;
/** The dead are still known, remembered and buried. */
const OF_MEMORY =
  /^is (?:\w+ly |best |still |now |also )?(?:known|remembered|said|believed|considered|regarded|credited|buried|revered|honou?red)/;

function flagOf({ kind, epithet, above, fields, passageId }: Subject): Life | undefined {
  const saying = (meaning: Meaning, test: (value: string) => boolean): string | undefined =>
    fieldsMeaning(fields, meaning).find(({ values }) => values.some(test))?.passageId;
  const isOpen = (value: string): boolean => /^(?:unknown|unclear|tbd|\?+)$|presumed|missing/i.test(value);
  const isAlive = (value: string): boolean => /^(?:alive|living|healthy|not dead|lebendig)\b/i.test(value);
  const isGone = (title: string): boolean => kind === 'person' && GONE_FOLDER.test(title.replace(/.*\//, ''));
  const dead =
    saying('status', (value) => PAST.test(value) && !isOpen(value) && !isAlive(value)) ??
    saying('died', (value) => !isNo(value) && !isOpen(value) && !isAlive(value)) ??
    saying('alive', (value) => (isNo(value) && /[\p{L}\d]/u.test(value)) || PAST.test(value)) ??
    saying('tags', isGone) ??
    saying('type', isGone) ??
    (PAST.test(epithet ?? '') || (kind === 'person' && LIFESPAN.test(epithet ?? '')) ? passageId : undefined);
  if (dead) return { state: 'dead', passageId: dead, flagged: true };
  const alive =
    saying('alive', isYes) ?? saying('status', isAlive) ?? saying('died', (value) => isNo(value) || isAlive(value));
  if (alive) return { state: 'alive', passageId: alive, flagged: true };
  if (above.slice(1).some(isGone)) return { state: 'dead', passageId, flagged: true };
  const open = saying('died', isOpen) ?? saying('status', (value) => /presumed|missing/i.test(value));
  return open ? { state: 'doubtful', passageId: open, flagged: false } : undefined;
}

const WHO = String.raw`(?:§(?: \p{Lu}\S*)*|\b(?:[Hh]e|[Ss]he|Er|Sie)\b)`;
const VERB = new RegExp(
  String.raw`(?:${WHO}(?: \([^()]*\)|, [^,]{1,60},)?|\b(?:and|but) (?=now|still)|^(?=Now|Currently))(?: ?(?:\w+ly|[Nn]ow|still|also|often|never|then|later|always))* (\p{Ll}+)`,
  'gu',
);
const PLAINLY_DEAD = new RegExp(String.raw`^(?:Died|Dead|Deceased)\b|^(?:\p{Lu}\S* )?${WHO} \(${YEARS}`, 'u');
const DEATH = new RegExp(
  [
    `${WHO},? (?:who )?${DIED}`,
    String.raw`^${WHO} [^.]{0,120}\b(?:and|but) ${DIED}`,
    String.raw`^(?:The late|(?:Killed|Slain|Drowned|Murdered|Executed) (?:by|in|at|during))\b`,
    String.raw`\b(?:until|before|after|since|upon|of) (?:his|her) (?:own |untimely )?death\b`,
    String.raw`${KILLING} §(?!['’]s)|§['’]s (?:death|murder)\b`,
    PLAINLY_DEAD.source,
  ].join('|'),
  'u',
);

/** "A pilot who drowned", as a note's first words. */
const INTRODUCED_DEAD = new RegExp(String.raw`^(?:${WHO} (?:is|was) )?\p{L}+(?: (?!of )\p{Ll}+){0,2} who ${DIED}`, 'u');

/** The tense of each verb that the subject governs. "Is" stands apart, since the dead too are founders and fathers. */
const tensesIn = ({ marked }: Sentence): ('past' | 'being' | 'present')[] =>
  [...marked.matchAll(VERB)].flatMap(({ 0: whole, 1: verb = '', index }) => {
    if (OF_MEMORY.test(marked.slice(index + whole.length - verb.length))) return [];
    return verb === 'is' ? 'being' : isPresentVerb(verb) ? 'present' : isPastVerb(verb) ? 'past' : [];
  });

/** Undefined where nothing tells either way. */
export function lifeOf(subject: Subject): Life | undefined {
  const { kind, sentences, definition, fields } = subject;
  const flag = flagOf(subject);
  if (flag || kind !== 'person') return flag;
  const told = (state: Life['state'], { passageId }: Line): Life => ({ state, passageId, flagged: false });
  const tenses = sentences.flatMap(tensesIn);
  const isPresent =
    tenses.some((tense) => tense !== 'past') || (definition !== undefined && !definition.past && tenses.length === 0);
  const dying = sentences.find(({ marked }, at) => DEATH.test(marked) || (at === 0 && INTRODUCED_DEAD.test(marked)));
  if (dying) {
    const isContested = sentences.some(({ text }) => UNDONE.test(text)) || (definition?.past === false && isPresent);
    const isPlain = PLAINLY_DEAD.test(dying.marked);
    return told(isContested && !isPlain ? 'doubtful' : 'dead', dying);
  }
  const isActive = fieldsMeaning(fields, 'status').some(({ values }) => values.some((value) => /^active/i.test(value)));
  if (isActive) return undefined;
  const acting = sentences.find((sentence) => tensesIn(sentence).includes('present'));
  if (definition?.past) {
    const isStill = sentences
      .slice(0, LEAD_SENTENCES)
      .flatMap(tensesIn)
      .some((tense) => tense !== 'past');
    return told(isStill ? 'alive' : isPresent ? 'doubtful' : 'dead', definition.sentence);
  }
  if (acting) return told('alive', acting);
  if (definition?.subject === 'name' && /^(?:founder|ancestor)s?$/.test(definition.head) && tenses.includes('past'))
    return told('doubtful', definition.sentence);
  // A trade that the dictionary lacks, such as archmage, is a trade all the same.
  const works = definition?.subject === 'name' && (isWorker(definition.head) || definition.kinds.length === 0);
  if (isPresent) return works ? told('alive', definition.sentence) : undefined;
  // Told wholly in the past tense, it may be history or only a backstory.
  return sentences[0] && tenses.length > 0 ? told('doubtful', sentences[0]) : undefined;
}
