import type { LRUCache } from 'lru-cache';
import { z } from 'zod';
import type { Violation } from '../../domain/canon/violation.ts';
import { violationSchema } from '../../domain/canon/violation.ts';
import { weeklyCache } from '../../domain/world/weekly-cache.ts';
import type { Database, JudgeExam, Transaction } from '../../platform/database/database.ts';
import { readStored } from '../../platform/database/stored-json.ts';
import { mapInTurns } from '../../platform/turns.ts';
import { hashText } from './hash-text.ts';
import { type Doubt, doubtIn, openDoubts } from './judge/doubts.ts';

export interface Verdict {
  readonly textHash: string;
  readonly canonVersion: number;
  /** Empty if the text passed. */
  readonly violations: readonly Violation[];
  /** The model that judged the text's meaning, if one did. */
  readonly judge: string | null;
  /** How that model did in the exam, under the prompt that it judged by. */
  readonly exam: JudgeExam | null;
  /** What it let pass without being sure. */
  readonly doubts: readonly Doubt[];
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
  const rows = await mapInTurns(fresh, ([text, violations]) => [hashText(text), violations]);
  // In key order, so that two workers storing the same texts cannot deadlock.
  await db.$executeRaw`
    INSERT INTO "Verdict" ("textHash", "canonVersion", "violations")
    SELECT key, ${canonVersion}::int, value FROM jsonb_each(${JSON.stringify(Object.fromEntries(rows))}::jsonb) ORDER BY key
    ON CONFLICT ("textHash", "canonVersion") DO UPDATE SET "violations" = excluded."violations"`;
  for (const [text, violations] of fresh) passed.set(text, violations.length === 0 ? canonVersion : undefined);
}

/** Each text's verdict under the newest canon that it was held against, or null. A few statements, however many texts. */
export async function loadVerdicts(db: Transaction, texts: readonly string[]): Promise<(Verdict | null)[]> {
  const hashes = texts.map(hashText);
  const where = { textHash: { in: [...new Set(hashes)] } };
  const verdicts = await db.verdict.findMany({ where, orderBy: { canonVersion: 'asc' } });
  const judgements = await db.judgement.findMany({
    where,
    select: { textHash: true, model: true, examId: true, code: true },
    orderBy: { createdAt: 'asc' },
  });
  const newest = new Map(verdicts.map((verdict) => [verdict.textHash, verdict]));
  const judged = new Map(judgements.map((judgement) => [judgement.textHash, judgement]));
  const exams = judgements.length > 0 ? await db.judgeExam.findMany() : [];
  const doubts = judgements.some(({ code }) => code === 'DOUBTED') ? await openDoubts(db, where.textHash.in) : [];
  return hashes.map((textHash) => {
    const verdict = newest.get(textHash);
    if (!verdict) return null;
    const violations = readViolations(verdict.violations);
    const judgement = judged.get(textHash);
    return {
      textHash,
      canonVersion: verdict.canonVersion,
      violations,
      judge: judgement?.model ?? null,
      exam: exams.find(({ id }) => id === judgement?.examId) ?? null,
      doubts: doubts
        .filter((doubt) => doubt.textHash === textHash)
        .slice(-1)
        .flatMap(doubtIn),
    };
  });
}

const violationsSchema = z.array(violationSchema);

export const readViolations = (json: unknown): Violation[] => readStored(violationsSchema, json, 'verdict');
