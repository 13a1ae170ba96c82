import { fieldOf } from '../fields.ts';
import { isTitleLike, withoutArticle } from '../names.ts';
import { sentencesOf } from '../sentences.ts';
import { kindOfNouns } from './vocabulary.ts';

const PHRASE_END =
  / (?:of|in|on|at|who|whose|that|which|where|with|and|for|from|to|by|near|von|der|des|und|im|am)\b.*|[,.;:—(].*| \w{3,}(?:ed|ing) (?:by|in|on|to|at|from|the|across|over)\b.*/;

/** What a text first calls its subject: "harbourmaster" in "Maren is the harbourmaster of Saltmarsh". */
export function calledIn(name: string, lines: readonly string[]): string | undefined {
  const first = sentencesOf(lines.find((line) => !fieldOf(line) && !line.startsWith('- ')) ?? '')[0] ?? '';
  const [, subject = '', verb = '', rest] =
    /^(.{1,90}?),? (is|was|are|ist|war) (?:an?|the|eine?|der|die|das|\S+['’]s) (.+)/.exec(first) ?? [];
  const names = [...withoutArticle(name).split(' ').filter(isTitleLike), 'He', 'She', 'They', 'It'];
  const isAbout = subject.split(/[ ,]+/).some((word) => names.includes(word)) && !/['’]s /.test(subject);
  // A German noun has a capital, and its adjectives have none.
  if (isAbout && /^(ist|war)$/.test(verb)) return /^(?:\p{Ll}+,? ){0,5}(\p{Lu}[\p{L}-]+)/u.exec(rest ?? '')?.[1];
  const isFragment =
    first.length <= 120 &&
    !/["“‘:]|^'/.test(first) &&
    !names.some((word) => first.includes(`${word} `)) &&
    !/\b(is|was|are|were|has|had|ist)\b/.test(first);
  const phrase = (isAbout && rest ? rest : isFragment ? first.replace(/^(an?|the) /i, '') : '').replace(PHRASE_END, '');
  const fits = phrase !== '' && phrase.split(' ').length <= 4 && !/ (the|an?|his|her|their) /.test(phrase);
  return fits && (isAbout || kindOfNouns(phrase.split(' ').slice(-1))) ? phrase : undefined;
}
