import { type Block, type LoreDocument, tidy } from '../document.ts';
import { CLOSES, OPENS_SPOILER, SPOILER, wordsIn } from '../inline-marks.ts';

const COMMENT =
  /%%([\s\S]*?)(?:%%|$)|<!--([\s\S]*?)(?:-->|$)|\{%-? ?comment ?-?%\}([\s\S]*?)(?:\{%-? ?endcomment ?-?%\}|$)|\{>>([\s\S]*?)(?:<<\}|$)/g;
const MARKER = /\ue000(\d+)\ue001/g;

/**
 * Reads Markdown with each comment as secret blocks where it stood, and each spoiler between its marks. The parser sees
 * only a number in their place, so no markup around them can carry their words into public text.
 */
export function withSecretComments(text: string, read: (markdown: string) => readonly Block[]): Block[] {
  const hidden: { words: string; secret: string }[] = [];
  const setAside =
    (secret: string) =>
    (_: string, ...groups: unknown[]) =>
      `\ue000${hidden.push({ words: wordsIn(groups), secret }) - 1}\ue001`;
  const marked = text
    .replace(/[\ue000\ue001]/g, '')
    .replace(COMMENT, setAside('comment'))
    .replace(SPOILER, setAside('spoiler markup'));
  if (hidden.length === 0) return [...read(marked)];

  const told = new Set<number>();
  const restored = (block: Block): Block[] => {
    const apart: { text: string; secret: string }[] = [];
    const restore = (line: string): string =>
      tidy(
        line.replace(MARKER, (_, at: string) => {
          const { words = '', secret = '' } = hidden[Number(at)] ?? {};
          const inner = read(words)
            .flatMap(restored)
            .filter(({ leftOut }) => !leftOut);
          const [only] = inner;
          if (secret !== 'comment' && only && inner.length === 1)
            return OPENS_SPOILER + only.text.replace(/\p{Co}/gu, '') + CLOSES;
          if (told.size < told.add(Number(at)).size) apart.push(...inner.map(({ text }) => ({ text, secret })));
          return ' ';
        }),
      );
    const unmarked = (line: string): string => tidy(line.replace(MARKER, ' '));
    const headings = block.headings
      .map((heading) => names.get(heading) ?? names.set(heading, restore(heading)).get(heading) ?? '')
      .filter(Boolean);
    const links = block.links?.map(({ target, label }) => ({ target: unmarked(target), label: unmarked(label) }));
    const own = { ...block, headings, links, leads: block.leads?.map(unmarked), text: restore(block.text) };
    return [own, ...apart.map((secret) => ({ headings, ...secret }))];
  };
  const names = new Map<string, string>();
  return read(marked).flatMap(restored);
}

const NOTE = /^\[[a-z]{1,2}\](?![:(])/;

/** As plain text, Google Docs puts "[a]" where a comment was made, and ends the file with "[a]" and the comment. */
export function withMarginComments(text: string, read: (text: string) => LoreDocument): LoreDocument {
  const start = [...text.matchAll(/^\[a\](?![:(])/gm)].at(-1)?.index;
  const body = text.slice(0, start);
  if (!start || !/.\[a\](?![:(])/.test(body)) return read(text);
  const lines = text.slice(start).split('\n');
  const marks = new Set(lines.map((line) => NOTE.exec(line)?.[0]));
  const document = read(body.replace(/\[[a-z]{1,2}\]/g, (mark) => (marks.has(mark) ? '' : mark)));
  const comments = lines.map((line) => ({ headings: [], text: tidy(line.replace(NOTE, '')), secret: 'comment' }));
  return { ...document, blocks: [...document.blocks, ...comments] };
}
