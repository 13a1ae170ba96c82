import type { Transaction } from '../../platform/database/database.ts';
import { partsOf } from './paths.ts';

const UNPUBLISHED = 'no publish flag, where other notes have one';

const vaultOf = (name: string): string | undefined => partsOf(name).slice(0, -1)[0];

/** In a vault that flags the notes which its players may read, the notes with no flag are secret. */
export async function markUnpublished(tx: Transaction): Promise<void> {
  const flagged = await tx.loreSource.findMany({ where: { removed: false, published: true }, select: { name: true } });
  if (flagged.length === 0) return;
  const vaults = new Set(flagged.map(({ name }) => vaultOf(name)));
  const where = { removed: false, published: false, format: 'markdown', markedSecret: null };
  const unflagged = await tx.loreSource.findMany({ where, select: { name: true } });
  const names = unflagged.map(({ name }) => name).filter((name) => vaults.has(vaultOf(name)));
  await tx.$executeRaw`UPDATE "LoreSource" SET "markedSecret" = ${UNPUBLISHED} WHERE name = ANY(${names}::text[])`;
}
