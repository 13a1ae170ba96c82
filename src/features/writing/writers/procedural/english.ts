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
