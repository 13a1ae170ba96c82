import { hash } from 'node:crypto';
import type { LRUCache } from 'lru-cache';
import { z } from 'zod';
import type { Violation } from '../../domain/canon/violation.ts';
import { violationSchema } from '../../domain/canon/violation.ts';
import { weeklyCache } from '../../domain/world/weekly-cache.ts';
import type { Database, Transaction } from '../../platform/database/database.ts';
import { readStored } from '../../platform/database/stored-json.ts';

export interface Verdict {
  readonly textHash: string;
  readonly canonVersion: number;
  /** Empty if the text passed. */
  readonly violations: readonly Violation[];
  /** The model that judged the text's meaning, if one did. */
  readonly judge: string | null;
}

export function hashText(text: string): string {
  return hash('sha256', text).slice(0, 32);
}

/** The canon version under which each text is known to have been stored as passing. Most of a world outlasts a week. */
const passes = new WeakMap<Database, LRUCache<string, number>>();

/** Stores, in one statement, the verdicts that are not stored yet. */
export async function storeVerdicts(
  db: Database,
  canonVersion: number,
  verdicts: ReadonlyMap<string, readonly Violation[]>,
): Promise<void> {
  const passed = passes.get(db) ?? weeklyCache<number>({ max: 30_000 });
  passes.set(db, passed);
  const fresh = [...verdicts].filter(
    ([text, violations]) => violations.length > 0 || passed.get(text) !== canonVersion,
  );
  if (fresh.length === 0) return;
  const rows = new Map(fresh.map(([text, violations]) => [hashText(text), violations]));
  // In key order, so that two workers storing the same texts cannot deadlock.
  await db.$executeRaw`
    INSERT INTO "Verdict" ("textHash", "canonVersion", "violations")
    SELECT key, ${canonVersion}::int, value FROM jsonb_each(${JSON.stringify(Object.fromEntries(rows))}::jsonb) ORDER BY key
    ON CONFLICT ("textHash", "canonVersion") DO UPDATE SET "violations" = excluded."violations"`;
  for (const [text, violations] of fresh) passed.set(text, violations.length === 0 ? canonVersion : undefined);
}

/** Each text's verdict under the newest canon that it was held against, or null. Two statements, however many texts. */
export async function loadVerdicts(db: Transaction, texts: readonly string[]): Promise<(Verdict | null)[]> {
  const hashes = texts.map(hashText);
  const where = { textHash: { in: [...new Set(hashes)] } };
  const verdicts = await db.verdict.findMany({ where, orderBy: { canonVersion: 'asc' } });
  const judgements = await db.judgement.findMany({
    where,
    select: { textHash: true, model: true },
    orderBy: { createdAt: 'asc' },
  });
  const newest = new Map(verdicts.map((verdict) => [verdict.textHash, verdict]));
  const judges = new Map(judgements.map(({ textHash, model }) => [textHash, model]));
  return hashes.map((textHash) => {
    const verdict = newest.get(textHash);
    if (!verdict) return null;
    const violations = readViolations(verdict.violations);
    return { textHash, canonVersion: verdict.canonVersion, violations, judge: judges.get(textHash) ?? null };
  });
}

const violationsSchema = z.array(violationSchema);

export const readViolations = (json: unknown): Violation[] => readStored(violationsSchema, json, 'verdict');
