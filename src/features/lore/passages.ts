import type { Passage } from '../../domain/world/glossary.ts';
import type { Prisma, Transaction } from '../../platform/database/database.ts';
import { headingOf, type StoredPassage } from './document.ts';
import { passageSecrecy } from './secrecy.ts';

/** A passage whole, as authors and reviewers see it. It is not safe for players. */
export interface CitedPassage extends Passage {
  readonly secretBecause: string | null;
  /** False once its source has been changed or removed. */
  readonly current: boolean;
}

export const asCited = (passage: StoredPassage): CitedPassage => ({
  ...passage,
  heading: headingOf(passage),
  current: true,
});

export async function findPassages(
  db: Transaction,
  query: Pick<Prisma.LorePassageFindManyArgs, 'where' | 'orderBy'>,
): Promise<CitedPassage[]> {
  const rows = await db.lorePassage.findMany({ ...query, include: { source: true } });
  return rows.map((row) => ({
    id: row.id,
    sourceName: row.sourceName,
    heading: headingOf(row),
    text: row.text,
    secretBecause: passageSecrecy(row, row.source),
    current: row.current,
  }));
}

/** Resolves citations, in the order given, whatever has become of their sources. An unknown id is left out. */
export async function loadPassages(db: Transaction, ids: readonly string[]): Promise<CitedPassage[]> {
  if (ids.length === 0) return [];
  const found = new Map(
    (await findPassages(db, { where: { id: { in: [...ids] } } })).map((passage) => [passage.id, passage]),
  );
  return ids.flatMap((id) => found.get(id) ?? []);
}
