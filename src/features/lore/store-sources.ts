import type { LorePassage, Transaction } from '../../platform/database/database.ts';
import type { Chunk } from './chunk.ts';
import type { ReadSource } from './read-source.ts';
import { retire } from './sources.ts';

export type Ready = ReadSource & { readonly name: string; readonly origin: string | null; readonly hash: string };

/** A passage that an author made secret stays so when it is edited, although it is then a new passage. */
function inheritsSecrecy({ headings, text }: Chunk, replaced: readonly LorePassage[]): boolean {
  const lines = new Set(text.split('\n'));
  return replaced.some(
    (old) => old.headings.join('\n') === headings.join('\n') || old.text.split('\n').some((line) => lines.has(line)),
  );
}

/** Changes only what differs from the stored sources, and carries authors' choices over. */
export async function storeSources(tx: Transaction, batch: readonly Ready[], importedAt: Date): Promise<void> {
  const names = batch.map(({ name }) => name);
  const related = await tx.loreSource.findMany({
    where: {
      OR: [
        { name: { in: names } },
        { origin: { in: batch.flatMap(({ origin }) => origin ?? []) }, removed: false },
        {
          hash: { in: batch.map(({ hash }) => hash) },
          OR: [{ chosenSecret: true }, { passages: { some: { chosenSecret: true } } }],
        },
      ],
    },
  });
  const stored = await tx.lorePassage.findMany({ where: { sourceName: { in: related.map(({ name }) => name) } } });
  const byId = new Map(stored.map((passage) => [passage.id, passage]));
  const kept = new Set(batch.flatMap(({ chunks }) => chunks.map(({ id }) => id)));
  const sources = [];
  const passages = [];

  for (const { chunks, ...source } of batch) {
    // A file that was only moved or renamed keeps the secrets chosen for it.
    const earlier = related.filter(
      ({ name, hash, origin }) => name === source.name || hash === source.hash || (origin && origin === source.origin),
    );
    const replaced = stored.filter(
      (old) =>
        old.chosenSecret &&
        old.current &&
        !(kept.has(old.id) && old.sourceName === source.name) &&
        earlier.some(({ name }) => name === old.sourceName),
    );
    const data = { ...source, importedAt, removed: chunks.length === 0 };
    const before = earlier.find(({ name }) => name === source.name);
    if (before) {
      // A choice to make it public was made about the old mark, and does not answer a new one.
      const chosenSecret =
        before.markedSecret === source.markedSecret ? before.chosenSecret : before.chosenSecret || null;
      await tx.loreSource.update({ where: { name: source.name }, data: { ...data, chosenSecret } });
    } else if (chunks.length > 0)
      sources.push({ ...data, chosenSecret: earlier.some(({ chosenSecret }) => chosenSecret) || null });

    for (const [position, chunk] of chunks.entries()) {
      const old = byId.get(chunk.id);
      const { markedSecret } = chunk;
      const inherited = inheritsSecrecy(chunk, replaced) || null;
      if (!old) passages.push({ ...chunk, position, sourceName: source.name, chosenSecret: inherited });
      else if (
        !old.current ||
        old.position !== position ||
        old.markedSecret !== markedSecret ||
        JSON.stringify(old.links, ['target', 'label']) !== JSON.stringify(chunk.links)
      ) {
        const chosenSecret =
          (!old.current && inherited) ||
          (old.markedSecret === markedSecret ? old.chosenSecret : old.chosenSecret || null);
        await tx.lorePassage.update({
          where: { id: old.id },
          data: { current: true, position, markedSecret, chosenSecret, links: chunk.links },
        });
      }
    }
  }
  await tx.loreSource.createMany({ data: sources });
  await tx.lorePassage.createMany({ data: passages });
  const origins = new Set(batch.map(({ origin }) => origin));
  const renamed = related.filter(({ name, origin }) => origin && origins.has(origin) && !names.includes(name));
  if (renamed.length > 0)
    await retire(
      tx,
      renamed.map(({ name }) => name),
    );
  const retired = stored.filter(
    ({ id, current, sourceName }) => current && !kept.has(id) && names.includes(sourceName),
  );
  if (retired.length > 0)
    await tx.lorePassage.updateMany({ where: { id: { in: retired.map(({ id }) => id) } }, data: { current: false } });
}
