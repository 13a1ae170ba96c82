import { CLOSES, OPENS_SPOILER } from '../inline-marks.ts';
import { namesSecret } from '../secret-marks.ts';

const SAME = /^(?:h[1-6]|p|ul|ol|li|table|tr|td|th|s|br|hr)$/;
const AS: Record<string, string> = {
  quote: 'blockquote',
  aloud: 'blockquote',
  list: 'ul',
  '*': 'li',
  container: 'div',
  section: 'span',
  row: 'div',
  col: 'div',
  col3: 'div',
};
/** Tags that only dress their text or embed something. Any other word in brackets is the author's own. */
const DRESS =
  /^(?:b|i|u|em|strong|sub|sup|small|mark|dc|in|center|left|right|justify|color|size|url|code|noparse|tooltip|var|img|imgblock|map|block|blocklink|articleblock|article|articletoc|toc|category|timeline|history|tagged|youtube|spotify|soundcloud|roll|rolltable|icon|key|secret|redacted|breadcrumb|orgchart|familytree|carousel|subcontainer)$/;
const TAG = /\[(\/?)([a-z][a-z\d]{0,15}|\*)([:=|][^\]]{0,600})?\]/gi;

/** World Anvil's BBCode as HTML. What only some readers are shown stays between a spoiler's marks. */
export function htmlOfBBCode(text: string): string {
  return text
    .replace(/[&<]/g, (found) => (found === '&' ? '&amp;' : '&lt;'))
    .replace(
      /\/\*([\s\S]*?)(?:\*\/|$)/g,
      (_, comment: string) => `<span class="private">${comment.replace(TAG, ' ').replace(/\s+/g, ' ')}</span>`,
    )
    .replace(
      /@\[([^\]]{1,200})\](?:\([^()]{0,200}\))?/g,
      (_, name: string) => `<a href="${encodeURIComponent(name.replace(/\p{Cs}/gu, ''))}">${name}</a>`,
    )
    .replace(/\|([^|[\]\n]{0,200})(?=\[\/(quote|spoiler)\])/gi, (_, label: string, tag: string) =>
      /quote/i.test(tag) ? ` —${label}` : '',
    )
    .replace(TAG, (written, slash: string, name: string, given: string | undefined) => {
      const tag = name.toLowerCase();
      if (/^(?:spoiler|subcontainer|hide|hidden|private|gm)$/.test(tag) || (tag === 'secret' && !given)) {
        return slash ? CLOSES : OPENS_SPOILER;
      }
      const element = SAME.test(tag) ? tag : AS[tag];
      const isSecret = !slash && given?.slice(1).split(' ').some(namesSecret) && !SAME.test(tag);
      if (element) return `<${slash}${element}${isSecret ? ' class="secret"' : ''}>`;
      return DRESS.test(tag) ? '' : written;
    })
    .replace(/\r?\n/g, '<br>');
}
