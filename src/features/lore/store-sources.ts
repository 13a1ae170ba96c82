import { batchesOf } from '../../domain/world/groups.ts';
import type { Transaction } from '../../platform/database/database.ts';
import type { Arrival, Choices } from './keep-secrets.ts';
import type { Choice } from './secrecy.ts';
import type { StoredLore } from './stored-lore.ts';

const NO_CHOICE: Choice = { chosenSecret: null, heldBecause: null };
const ROWS_PER_WRITE = 2000;

async function inSlices<Row>(rows: readonly Row[], write: (slice: Row[]) => Promise<unknown>): Promise<void> {
  for (const batch of batchesOf(rows, ROWS_PER_WRITE)) await write(batch);
}

/** Their passages leave search and the glossary, and still resolve as citations. */
export async function retire(tx: Transaction, names: readonly string[]): Promise<void> {
  await inSlices(names, async (slice) => {
    await tx.loreSource.updateMany({ where: { name: { in: slice } }, data: { removed: true } });
    await tx.lorePassage.updateMany({ where: { sourceName: { in: slice }, current: true }, data: { current: false } });
  });
}

/** Writes only what differs from the stored sources. */
export async function storeSources(
  tx: Transaction,
  arrivals: readonly Arrival[],
  choices: Choices,
  stored: StoredLore,
  importedAt: Date,
): Promise<void> {
  const known = arrivals.map(({ file }) => file.name).filter((name) => stored.sources.has(name));
  const left = new Map((await stored.passagesOf(known)).map((passage) => [passage.id, passage]));
  const sources = [];
  const passages = [];

  for (const arrival of arrivals) {
    const { name, hash, origin } = arrival.file;
    const { format, title, language, markedSecret, published, chunks } = arrival.read;
    const before = stored.sources.get(name);
    const data = {
      ...{ name, hash, format, title, language, markedSecret, published, importedAt },
      ...(choices.get(arrival) ?? NO_CHOICE),
      origin: origin ?? before?.origin ?? null,
      removed: chunks.length === 0,
    };
    if (before) await tx.loreSource.update({ where: { name }, data });
    else sources.push(data);

    for (const [position, chunk] of chunks.entries()) {
      const { id, headings, text, links } = chunk;
      const old = left.get(id);
      left.delete(id);
      const state = { current: true, position, markedSecret: chunk.markedSecret, ...(choices.get(chunk) ?? NO_CHOICE) };
      const shown = (row: object): string => JSON.stringify(row, [...Object.keys(state), 'links', 'target', 'label']);
      if (!old) passages.push({ id, sourceName: name, headings, text, links, ...state });
      else if (shown(old) !== shown({ ...state, links }))
        await tx.lorePassage.update({ where: { id }, data: { ...state, links } });
    }
  }
  await inSlices(sources, (data) => tx.loreSource.createMany({ data }));
  await inSlices(passages, (data) => tx.lorePassage.createMany({ data }));
  const dropped = [...left.values()].filter(({ current }) => current).map(({ id }) => id);
  await inSlices(dropped, (ids) => tx.lorePassage.updateMany({ where: { id: { in: ids } }, data: { current: false } }));
}
