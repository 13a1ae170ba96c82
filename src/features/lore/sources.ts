import type { Transaction } from '../../platform/database/database.ts';
import { Failure } from '../../platform/failure.ts';
import type { LoreChange } from './changes.ts';
import { byText } from './document.ts';
import { isNamed, unknownSource } from './library.ts';
import { isWithin } from './paths.ts';
import { sourceSecrecy } from './secrecy.ts';
import { retire } from './store-sources.ts';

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
    const message = `${found.length} lore sources fit ${JSON.stringify(given)}: give the path from its start, as in "${found[0]}".`;
    throw new Failure('AMBIGUOUS_LORE_SOURCE', message);
  });
  return [...new Set(meant)].sort(byText);
}

export const removing = (wanted: readonly string[]): LoreChange<string[]> => ({
  request: ['remove', wanted],
  async make(tx) {
    const names = await sourcesMeant(tx, wanted);
    await retire(tx, names);
    return names;
  },
});

interface SecrecyChoice {
  readonly sourceNames: readonly string[];
  readonly passageIds: readonly string[];
  /** Null goes back to what the import marked. */
  readonly secret?: boolean | null;
}

/** A held passage may be a reworded secret, so only its own id releases it. To mark its public source would seem to, and not. */
async function refuseIfOnlyHeld(tx: Transaction, names: string[]): Promise<void> {
  const sources = await tx.loreSource.findMany({ where: { name: { in: names } } });
  if (sources.some((source) => sourceSecrecy(source) !== null || source.chosenSecret !== null)) return;
  const where = { sourceName: { in: names }, current: true, heldBecause: { not: null } };
  const held = await tx.lorePassage.findMany({ where, select: { id: true }, orderBy: { id: 'asc' }, take: 50 });
  if (held.length === 0) return;
  throw new Failure(
    'PASSAGES_HELD',
    `That is public already, but for passages that an import held since they may tell a secret. Read them, and mark each by its id: ${held.map(({ id }) => id).join(' ')}`,
  );
}

export const choosingSecrecy = ({ sourceNames, passageIds, secret = null }: SecrecyChoice): LoreChange<string[]> => ({
  request: ['secrecy', sourceNames, passageIds, secret],
  async make(tx) {
    const names = await sourcesMeant(tx, sourceNames);
    const choice = { chosenSecret: secret, heldBecause: null };
    const ids = { id: { in: [...passageIds] } };
    const found = await tx.lorePassage.findMany({ where: { ...ids, current: true }, select: { id: true } });
    const missing = passageIds.find((id) => !found.some((passage) => passage.id === id));
    if (missing) {
      throw new Failure(
        'UNKNOWN_LORE_PASSAGE',
        `No current passage has the id ${JSON.stringify(missing)}: search the lore to find it.`,
      );
    }
    if (!secret && passageIds.length === 0) await refuseIfOnlyHeld(tx, names);
    await tx.loreSource.updateMany({ where: { name: { in: names } }, data: choice });
    // A source made secret keeps no public passage.
    if (secret)
      await tx.lorePassage.updateMany({
        where: { sourceName: { in: names }, chosenSecret: false },
        data: { chosenSecret: null },
      });
    await tx.lorePassage.updateMany({ where: ids, data: choice });
    return [...names, ...passageIds];
  },
});
