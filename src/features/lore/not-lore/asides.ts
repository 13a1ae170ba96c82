import type { Block } from '../document.ts';
import { cutAt, cutOut } from './cut.ts';

export const ASIDE = "an author's asides";

const LABEL = String.raw`to[ -]?do|fixme|ooc|a/n|out of character|notes? to (?:my)?self|(?:author|writer|editor|design(?:er)?|dev(?:eloper)?)(?:['’]?s)? (?:notes?|comments?)|(?:real[ -]world )?inspirations?(?=:)|real[ -]world \w+`;
const SECTION = new RegExp(
  `^(?:${LABEL}|to[ -]?dos|to[ -]?do list|inspirations?|(?:inline |page )?comments|change ?log|brainstorm(?:ing)?|scratch ?pad|behind the scenes):?$`,
  'i',
);
const BRACKETED = new RegExp(
  String.raw` ?\(\((?:[^()]{1,400})\)\)| ?[([](?:(?:${LABEL})\b|(?:I|we) (?:should|need to|might|haven['’]t|still need)\b|(?:placeholder|working|temporary) (?:name|title)|name (?:tbd|pending)|tbd\b|citation needed|(?:generated|placeholder|wip)(?=[)\]]))[^()[\]]{0,400}[)\]]`,
  'gi',
);
const LABELLED = new RegExp(`(?:^(?:- )?|[.!?] )(?:${LABEL})(?::| [-–—] )`, 'i');
const SHOUTED = /\b(?:TODO|FIXME)\b/;
const OF_WRITING =
  /\bI(?: (?:still |really )?(?:need|have|want|plan) to| should| will| might|['’]ll| haven['’]t)(?: \w+){0,2} (?:flesh(?:ed)? (?:\w+ )?out|re(?:write|work|name|tcon) th|expand (?:on )?this|come up with a (?:better )?name)|\b[Tt]his (?:article|page|section|note) is (?:a stub|a work in progress|under construction|unfinished)/;
/** An author says that what follows is not for players. */
const NOT_FOR_PLAYERS =
  /\b(?:players|party|PCs) (?:do(?:es)?|should|must|will|can|won) ?(?:n['’]?t|['’]t|not|never)(?: yet)? (?:know|learn|find out|discover|suspect|be told)\b|\b(?:do not|don['’]t|never) (?:tell|show|reveal (?:\w+ )?to) (?:the )?(?:players|party|PCs)\b|\b(?:unknown|unbeknownst) to the (?:players|party|PCs)\b/i;

const isAsideTitle = (title: string): boolean => SECTION.test(title);

/** Leaves out what an author wrote to themselves. */
export function withoutAsides(block: Block): Block[] {
  if (block.leftOut || block.secret) return [block];
  if ([...block.headings, ...(block.leads ?? []), block.text].some(isAsideTitle)) return [{ ...block, leftOut: ASIDE }];
  const isAside = (text: string): boolean =>
    LABELLED.test(text) || OF_WRITING.test(text) || (SHOUTED.test(text) && !/^Tags?: /.test(text));
  return cutAt(block, (text) => NOT_FOR_PLAYERS.test(text), { secret: 'a remark that players must not know' })
    .flatMap((part) => (part.secret ? part : cutOut(part, BRACKETED, ASIDE)))
    .flatMap((part) => (part.secret ? part : cutAt(part, isAside, { leftOut: ASIDE })));
}
