import { z } from 'zod';
import { type Block, type LoreDocument, tidy } from '../document.ts';
import { CARD_BOOK } from '../lorebook-copies.ts';
import { titleCase } from '../names.ts';
import { marksWhole } from '../secret-marks.ts';

const words = z.string().nullish();
const list = z.array(z.string()).nullish();
/** A lorebook says `key` and `disable`. The book inside a card says `keys` and `enabled`. */
const entry = z.object({
  content: words,
  comment: words,
  name: words,
  key: list,
  keys: list,
  disable: z.boolean().nullish(),
  enabled: z.boolean().nullish(),
});
const book = z.object({ name: words, entries: z.union([z.array(entry), z.record(z.string(), entry)]) });
const card = z.object({
  name: z.string(),
  description: z.string(),
  personality: words,
  scenario: words,
  first_mes: words,
  mes_example: words,
  alternate_greetings: list,
  tags: list,
  character_book: book.nullish(),
});

/** Role-play text as prose: macros become names, and `[Body= "a", "b"]` a field. */
function blocksOf(text: string | null | undefined, headings: string[], character: string): Block[] {
  return (text ?? '')
    .replace(/\{\{char\}\}|<BOT>/gi, () => character)
    .replace(/\{\{user\}\}|<USER>/gi, 'Visitor')
    .replace(/\{\{[^{}]*\}\}|<START>|\*/g, '')
    .split(/[\r\n]+/)
    .map((line) => {
      const [, label, values] = /^\[([^=:]{1,60})[=:](.*)\]$/.exec(line.trim()) ?? [];
      return { headings, text: tidy(label && values ? `${label}: ${values.replaceAll('"', '')}` : line) };
    });
}

function bookBlocks({ entries }: z.infer<typeof book>, above: string[], character: string): Block[] {
  return Object.values(entries)
    .filter(({ content }) => content?.trim())
    .flatMap(({ content, comment, name, key, keys, disable, enabled }) => {
      const keywords = (keys ?? key ?? []).map(tidy).filter(Boolean);
      const title = tidy(comment || name || '') || titleCase(keywords[0] ?? '');
      if (disable === true || enabled === false) return { headings: [], text: title, leftOut: 'disabled entries' };
      const headings = title ? [...above, title] : above;
      const listed = keywords.length > 0 ? [{ headings, text: `Keywords: ${keywords.join('; ')}` }] : [];
      return [...blocksOf(content, headings, character), ...listed];
    });
}

/** Undefined if it is neither a lorebook nor a card. */
export function readSillyTavern(json: unknown): LoreDocument | undefined {
  const inner = z.object({ data: z.looseObject({}) }).safeParse(json).data?.data ?? json;
  const lorebook = book.safeParse(inner).data;
  if (lorebook)
    return { title: tidy(lorebook.name ?? ''), entries: true, blocks: bookBlocks(lorebook, [], 'Narrator') };
  const found = card.safeParse(inner).data;
  if (!found) return undefined;

  const name = tidy(found.name);
  const speech = [found.first_mes, ...(found.alternate_greetings ?? []), found.mes_example].join('\n');
  return {
    title: name,
    secret: marksWhole('tags', found.tags ?? []) ? 'tag' : undefined,
    blocks: [
      { headings: [], text: 'Type: Character' },
      ...blocksOf(found.description, [], name),
      ...blocksOf(found.personality, ['Personality'], name),
      ...blocksOf(found.scenario, ['Scenario'], name),
      ...blocksOf(speech, ['Speech'], name),
      ...(found.character_book ? bookBlocks(found.character_book, [CARD_BOOK], name) : []),
    ],
  };
}
