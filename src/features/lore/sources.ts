import type { Database, Transaction } from '../../platform/database/database.ts';
import { Failure } from '../../platform/failure.ts';
import { byText } from './document.ts';
import { changeLore, isNamed, unknownSource } from './library.ts';

const isWithin = (name: string, path: string): boolean => `${name}/`.startsWith(`${path.replace(/\/+$/, '')}/`);

/** A full name or folder, or else a shorter name that fits only one source. A change must not reach further than meant. */
async function sourcesMeant(tx: Transaction, wanted: readonly string[]): Promise<string[]> {
  const names = (await tx.loreSource.findMany({ where: { removed: false }, select: { name: true } })).map(
    ({ name }) => name,
  );
  const meant = wanted.flatMap((given) => {
    const exact = names.filter((name) => isWithin(name, given.normalize('NFC')));
    const found = exact.length > 0 ? exact : names.filter((name) => isNamed(name, given));
    if (found.length === 0) throw unknownSource(given);
    if (exact.length > 0 || found.length === 1) return found;
    const message = `${found.length} sources fit ${JSON.stringify(given)}: give the path from its start, as in "${found[0]}".`;
    throw new Failure('AMBIGUOUS_LORE_SOURCE', message);
  });
  return [...new Set(meant)].sort(byText);
}

export async function retire(tx: Transaction, names: string[]): Promise<string[]> {
  await tx.loreSource.updateMany({ where: { name: { in: names } }, data: { removed: true } });
  await tx.lorePassage.updateMany({ where: { sourceName: { in: names }, current: true }, data: { current: false } });
  return names;
}

/** Their passages leave search and the glossary, and still resolve as citations. */
export const removeSources = (db: Database, wanted: readonly string[]): Promise<string[]> =>
  changeLore(db, async (tx) => retire(tx, await sourcesMeant(tx, wanted)));

/**
 * Removes a folder's sources whose files are gone, so that a note moved into a secret folder leaves no public copy.
 * When most are gone, this is more likely another folder of the same name, and only files that moved are removed.
 */
export async function pruneFolder(
  db: Database,
  folder: string,
  present: readonly string[],
): Promise<{ removed: string[]; kept: string[] }> {
  const all = await db.loreSource.findMany({ where: { removed: false }, select: { name: true, hash: true } });
  const sources = all.filter(({ name }) => isWithin(name, folder)).sort((a, b) => byText(a.name, b.name));
  const here = new Set(present);
  const hashes = new Set(sources.filter(({ name }) => here.has(name)).map(({ hash }) => hash));
  const gone = sources.filter(({ name }) => !here.has(name));
  const lost = gone.filter(({ hash }) => !hashes.has(hash));
  const kept = lost.length * 2 >= sources.length ? lost.map(({ name }) => name) : [];
  const removed = gone.map(({ name }) => name).filter((name) => !kept.includes(name));
  if (removed.length > 0) await changeLore(db, (tx) => retire(tx, removed));
  return { removed, kept };
}

interface SecrecyChoice {
  readonly sourceNames: readonly string[];
  readonly passageIds: readonly string[];
  /** Null goes back to what the import marked. */
  readonly secret: boolean | null;
}

export function chooseSecrecy(db: Database, { sourceNames, passageIds, secret }: SecrecyChoice): Promise<string[]> {
  return changeLore(db, async (tx) => {
    const names = await sourcesMeant(tx, sourceNames);
    const ids = { id: { in: [...passageIds] } };
    const found = await tx.lorePassage.findMany({ where: { ...ids, current: true }, select: { id: true } });
    const missing = passageIds.find((id) => !found.some((passage) => passage.id === id));
    if (missing) {
      throw new Failure(
        'UNKNOWN_LORE_PASSAGE',
        `No current passage has the id ${JSON.stringify(missing)}: search the lore to find it.`,
      );
    }
    await tx.loreSource.updateMany({ where: { name: { in: names } }, data: { chosenSecret: secret } });
    // A source made secret keeps no public passage.
    if (secret)
      await tx.lorePassage.updateMany({
        where: { sourceName: { in: names }, chosenSecret: false },
        data: { chosenSecret: null },
      });
    await tx.lorePassage.updateMany({ where: ids, data: { chosenSecret: secret } });
    return [...names, ...passageIds];
  });
}
