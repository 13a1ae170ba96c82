import type { Block } from './document.ts';
import { fieldOf } from './fields.ts';
import { kindOfGroup } from './glossary/vocabulary.ts';

function nameIn({ text }: Block): string | undefined {
  const field = fieldOf(text);
  return field && /^(full )?name$/i.test(field.label) && text.length <= 80 ? field.values[0] : undefined;
}

/** In a run of "Name: Mara", her fields, "Name: Jon", his fields, each name becomes the heading of what follows it. */
export function asRecords(blocks: readonly Block[]): Block[] {
  const keyOf = ({ headings }: Block): string => headings.join('\n');
  const counts = new Map<string, number>();
  for (const block of blocks) if (nameIn(block)) counts.set(keyOf(block), (counts.get(keyOf(block)) ?? 0) + 1);
  let record: { key: string; name: string; secret: string | undefined } | undefined;
  return blocks.map((block) => {
    const key = keyOf(block);
    const name = nameIn(block);
    const isRun = (counts.get(key) ?? 0) > 1 || (name && kindOfGroup(block.headings.at(-1) ?? ''));
    if (name && isRun) record = { key, name, secret: block.secret };
    if (record?.key !== key) return block;
    return { ...block, headings: [...block.headings, record.name], secret: block.secret ?? record.secret };
  });
}
