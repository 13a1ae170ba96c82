import indefinite from 'indefinite';
import pluralize from 'pluralize';

const SMALL_WORD = /^(a|an|and|at|by|for|from|in|of|on|or|the|to|with)$/;
const listFormat = new Intl.ListFormat('en-GB');
const sentenceSegmenter = new Intl.Segmenter('en', { granularity: 'sentence' });

export function capitalised(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

export function titleCase(text: string): string {
  return text.replace(/[^\s-]+/g, (word) => (SMALL_WORD.test(word) ? word : capitalised(word)));
}

export function withArticle(noun: string): string {
  return indefinite(noun);
}

/** "Voss's", but "the Wardens'". */
export function possessive(name: string): string {
  return /^the .*s$/.test(name) && pluralize.isPlural(name) ? `${name}'` : `${name}'s`;
}

export function listOf(items: readonly string[]): string {
  return listFormat.format(items);
}

/** With its capital and full stop. */
export function asSentence(text: string): string {
  const trimmed = capitalised(text.trim());
  return /[.!?…]["'”’]?$/.test(trimmed) ? trimmed : `${trimmed}.`;
}

export function firstSentence(text: string): string {
  const [first] = sentenceSegmenter.segment(text.replace(/\s+/g, ' '));
  return asSentence(first?.segment ?? text);
}

/** A name or title as it stands inside a sentence. */
export function midSentence(name: string): string {
  return name.replace(/^(The|An?) /, (article) => article.toLowerCase());
}

const NOT_AN_ORDER =
  /^(an?|the|i|my|he|she|it|they|we|his|her|their|no|to|revenge|vengeance|peace|power|money|\w+'\w+|\w*[^sui\W]s|\w*[aeiouy]\w*ing)$/i;

/** An order to oneself as it stands after "I must". Null for a goal that someone wrote in another form. */
export function asInfinitive(order: string): string | null {
  const text = firstSentence(order)
    .replace(/[.!]$/, '')
    .replace(/^(Wants to|I want to|I must|To) /, '');
  const [verb = '', next = ''] = text.split(' ');
  if (!/^[A-Za-z][a-z-]+$/.test(verb) || NOT_AN_ORDER.test(verb)) return null;
  return /^(is|has|was|wants|must|will)$/.test(next) ? null : verb.toLowerCase() + text.slice(verb.length);
}

const THIRD_PERSON: Readonly<Record<string, string>> = { my: 'their', me: 'them', myself: 'themselves' };

/** Somebody's goal as another would report it. */
export function reported(order: string): string | null {
  const goal = asInfinitive(order);
  if (goal === null || /\bI\b/.test(goal)) return null;
  return goal.replace(/\b(my|me|myself)\b/g, (word) => THIRD_PERSON[word] ?? word);
}

/** The head of a role such as "Captain of the Watch, retired". Null if it would not stand after "a". */
export function asCommonNoun(role: string): string | null {
  const [head = ''] = role.toLowerCase().split(/ (?:of|at|to|in|for|and|who) |[,;(/]/);
  const noun = head.replace(/^(the|an?) /, '').trim();
  return /^[a-z'-]+( [a-z'-]+){0,2}$/.test(noun) && pluralize.isSingular(noun) ? noun : null;
}
