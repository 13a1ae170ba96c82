import { canonFileSchema, differenceBetween, faultInTerms, findLeak } from '../../domain/canon/canon-file.ts';
import type { Truth } from '../../domain/canon/truth.ts';
import type { Transaction, Truth as TruthRow } from '../../platform/database/database.ts';
import { Failure, say, subject } from '../../platform/failure.ts';
import type { Platform } from '../../platform/platform.ts';
import { readYaml } from '../../platform/text/read-yaml.ts';
import { IN_FORCE, truthOf } from './canon-store.ts';
import { type ContradictedLine, findContradictedLines } from './contradicted-lines.ts';

export interface CanonChange {
  /** The truths that came into force. */
  readonly added: readonly Truth[];
  /** How many of the file's truths were canon already. */
  readonly unchanged: number;
  readonly contradicted: readonly ContradictedLine[];
}

/** Called after a change to the canon has been committed, with the name of whoever made it. */
export type OnCanonChanged = (change: CanonChange, by: string) => Promise<void>;

export interface CanonSource {
  /** The text of a canon file. */
  readonly content: string;
  readonly by: string;
}

export function readCanonFile(content: string): Truth[] {
  return readYaml(content, canonFileSchema, 'the canon file').truths;
}

/** The canon as it would be with `added`, unless a new secret would be unguarded or a public truth give one away. */
export function canonWith(added: readonly Truth[], rows: readonly TruthRow[]): Truth[] {
  for (const truth of added) {
    const fault = faultInTerms(truth);
    if (fault)
      throw new Failure('UNGUARDED_SECRET', say`${subject('TRUTH', truth.key)} would not be guarded, since ${fault}`);
  }
  const keys = new Set(added.map(({ key }) => key));
  const kept = rows
    .filter(({ key }) => !keys.has(key))
    .map((row) => ({ ...truthOf(row), secret: row.secret && !row.revealedAt }));
  const canon = [...kept, ...added];
  const leak = findLeak(added, canon) ?? findLeak(kept, added);
  if (!leak) return canon;
  const cause = say`Being public, ${subject('TRUTH', leak.telling.key)} would give away the secret in ${subject('TRUTH', leak.secret.key)}`;
  throw new Failure(
    'TRUTH_LEAKS_SECRET',
    say`${cause}: reword it, make it a secret too, or narrow the secret's terms.`,
  );
}

/** Runs `write` only if the canon is still at `version`, since all that was checked was checked against that. */
export async function changeCanon(
  { db }: Platform,
  version: number,
  write: (tx: Transaction) => Promise<unknown>,
): Promise<void> {
  await db.$transaction(async (tx) => {
    const { count } = await tx.installation.updateMany({
      where: { canonVersion: version },
      data: { canonVersion: version + 1 },
    });
    if (count === 0) {
      throw new Failure('CANON_MOVED', 'The canon was changed by someone else in the meantime: try again.');
    }
    await write(tx);
  });
}

/** All or nothing. A truth that is canon already is left alone, and one that differs from canon is refused. */
export async function importCanon(
  platform: Platform,
  { content, by }: CanonSource,
  onChanged?: OnCanonChanged,
): Promise<CanonChange> {
  const { db } = platform;
  const truths = readCanonFile(content);
  const { canonVersion } = await db.installation.findFirstOrThrow();
  const rows = await db.truth.findMany({ where: IN_FORCE });
  const known = new Map(rows.map((row) => [row.key, truthOf(row)]));
  for (const truth of truths) {
    const standing = known.get(truth.key);
    const field = standing && differenceBetween(standing, truth);
    if (!field) continue;
    throw new Failure(
      'TRUTH_IMMUTABLE',
      say`${subject('TRUTH', truth.key)} is canon already, and this changes its "${field}": restore it, or have an admin supersede it.`,
      { remedy: { action: 'SUPERSEDE_TRUTH', subjectId: truth.key } },
    );
  }

  const added = truths.filter(({ key }) => !known.has(key));
  const unchanged = truths.length - added.length;
  if (added.length === 0) return { added, unchanged, contradicted: [] };
  const change = {
    added,
    unchanged,
    contradicted: await findContradictedLines(platform, added, canonWith(added, rows)),
  };
  await changeCanon(platform, canonVersion, (tx) =>
    tx.truth.createMany({ data: added.map((truth) => ({ ...truth, createdBy: by })) }),
  );
  await onChanged?.(change, by);
  return change;
}
