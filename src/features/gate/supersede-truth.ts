import { differenceBetween } from '../../domain/canon/canon-file.ts';
import { Failure } from '../../platform/failure.ts';
import type { Platform } from '../../platform/platform.ts';
import { IN_FORCE, truthOf } from './canon-store.ts';
import { findContradictedLines } from './contradicted-lines.ts';
import {
  type CanonChange,
  type CanonSource,
  canonWith,
  changeCanon,
  type OnCanonChanged,
  readCanonFile,
} from './import-canon.ts';

export interface Supersession extends CanonSource {
  /** The truth in force, and the one in the file that takes its place. */
  readonly key: string;
  readonly reason: string;
}

/** The old truth stays on record with who replaced it and why. What players have been told stays told. */
export async function supersedeTruth(
  platform: Platform,
  { key, content, reason, by }: Supersession,
  onChanged?: OnCanonChanged,
): Promise<CanonChange> {
  const { db } = platform;
  if (reason.trim() === '')
    throw new Failure('INVALID_INPUT', 'Superseding a truth goes on the record: give a reason.');
  const truth = readCanonFile(content).find((candidate) => candidate.key === key);
  const { canonVersion } = await db.installation.findFirstOrThrow();
  const rows = await db.truth.findMany({ where: IN_FORCE });
  const old = rows.find((row) => row.key === key);
  if (!old)
    throw new Failure('UNKNOWN_TRUTH', `No truth has the key ${key}: check it.`, {
      remedy: { action: 'REVIEW_CANON' },
    });
  if (!truth) throw new Failure('UNKNOWN_TRUTH', `The canon file has no ${key}: add it there, as it should now read.`);
  if (!differenceBetween(truthOf(old), truth)) return { added: [], unchanged: 1, contradicted: [] };

  const { seasonId, week, revealedAt, revealedInSeasonId, revealedInWeek } = old;
  const added = [{ ...truth, secret: truth.secret && !revealedAt }];
  const change = {
    added,
    unchanged: 0,
    contradicted: await findContradictedLines(platform, added, canonWith(added, rows)),
  };
  await changeCanon(platform, canonVersion, async (tx) => {
    const record = { supersededAt: platform.now(), supersededBy: by, supersededBecause: reason.trim() };
    await tx.truth.update({ where: { id: old.id }, data: record });
    const inherited = { seasonId, week, revealedAt, revealedInSeasonId, revealedInWeek };
    await tx.truth.create({ data: { ...truth, ...inherited, predecessorId: old.id, createdBy: by } });
  });
  await onChanged?.(change, by);
  return change;
}
