import { type Glossary, type GlossaryEntry, stated } from '../../../../domain/world/glossary.ts';
import { finderOf } from '../../../lore/glossary/finding.ts';
import { clip } from './describe.ts';

const LONGEST_SUMMARY = 220;

const finders = new WeakMap<Glossary, ReturnType<typeof finderOf<GlossaryEntry>>>();

/** An entry that says nothing but its name is not worth a line. */
const saysSomething = ({ sheet, summary, living }: GlossaryEntry): boolean =>
  summary !== '' || !living || sheet.some(({ trait }) => trait !== 'life');

/** The entries that a text names, in the order that it first does. */
export function entriesNamedIn(text: string, glossary: Glossary): GlossaryEntry[] {
  const find = finders.get(glossary) ?? finderOf(glossary);
  finders.set(glossary, find);
  return [...new Set(find(text).map(({ named }) => named))].filter(saysSomething);
}

/** As a gazetteer has it, because a model that is shown "Job: …" writes that. */
export function sheetText(entry: GlossaryEntry): string {
  const { name, kind, living, summary } = entry;
  const what = [
    ...stated(entry, 'people').slice(0, 1),
    ...stated(entry, 'job'),
    ...stated(entry, 'rank'),
    ...stated(entry, 'sort'),
  ];
  const parts = [
    [...new Map(what.map((word) => [word.toLowerCase(), word])).values()].join(', ') || kind,
    ...stated(entry, 'faction')
      .slice(0, 2)
      .map((faction) => `of ${faction}`),
    entry.place && `${kind === 'person' ? 'lives' : 'is'} in ${entry.place}`,
    ...stated(entry, 'kin'),
    !living && (kind === 'person' ? 'dead' : 'no more'),
  ];
  return `${name} (${parts.filter(Boolean).join('; ')})${summary && `: ${clip(summary, LONGEST_SUMMARY)}`}`;
}

/** The passages that a sheet rests on. */
export const citesOf = ({ sheet, summaryPassageId }: GlossaryEntry): string[] =>
  [...sheet.map(({ passageId }) => passageId), summaryPassageId].filter((id) => id !== null);
