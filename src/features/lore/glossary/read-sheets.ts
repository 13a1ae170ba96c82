import { z } from 'zod';
import { callModel, type ModelRun } from '../../../platform/model/call.ts';
import { contextOf, estimateTokens } from '../../../platform/model/context.ts';
import { readPromptFile } from '../../../platform/model/prompt-file.ts';
import type { Platform } from '../../../platform/platform.ts';
import { headingOf, type StoredPassage } from '../document.ts';
import { grounded, type Reading, readingKey, readingSchema } from './reading.ts';

/** Passages for one model. Secret ones never share a request with public ones. */
export interface Assignment {
  readonly model: string;
  readonly pass: 'sheets' | 'secretSheets';
  readonly passages: readonly StoredPassage[];
}

const MOST_NAMES = 6;
const MOST_PASSAGES = 12;
const REPLY_TOKENS = 300;
/** Of the context, for the passages and again for the reply. */
const PART = 1 / 3;

function batchesOf(passages: readonly StoredPassage[], most: number, tokens: number): StoredPassage[][] {
  const batches: StoredPassage[][] = [];
  let used = 0;
  for (const passage of passages) {
    const size = estimateTokens(headingOf(passage) + passage.text);
    const last = batches.at(-1);
    const fits = last !== undefined && last.length < most && used + size <= tokens;
    if (fits) last.push(passage);
    else batches.push([passage]);
    used = fits ? used + size : size;
  }
  return batches;
}

/**
 * Has a model read the passages, in order, as far as `allowance` tokens go, and stores each reading as it comes.
 * Returns how many were read.
 */
export async function readSheets(
  platform: Platform,
  run: ModelRun,
  assignments: readonly Assignment[],
  { allowance, afresh }: { allowance: number; afresh: boolean },
): Promise<number> {
  const { db, settings } = platform;
  const system = readPromptFile(new URL('prompt.md', import.meta.url)).body.replace('{{most}}', String(MOST_NAMES));
  const total = assignments.reduce((sum, { passages }) => sum + passages.length, 0);
  let [left, done] = [allowance, 0];

  async function store(model: string, passage: StoredPassage, answer: Reading): Promise<void> {
    const row = { hash: readingKey(passage), model, reading: grounded(answer, passage), readAt: platform.now() };
    await db.glossaryReading.upsert({ where: { hash: row.hash }, create: row, update: row });
    done += 1;
    run.job?.report({ message: 'Reading the lore', done, total });
  }

  async function read(assignment: Assignment, batch: readonly StoredPassage[], again = false): Promise<void> {
    const { model, pass } = assignment;
    const user = batch
      .map((passage, at) => `${at + 1}. ${JSON.stringify(`${headingOf(passage)}\n${passage.text}`)}`)
      .join('\n');
    const maxTokens = Math.min(
      batch.length * REPLY_TOKENS * (again ? 4 : 1),
      Math.floor(contextOf(settings, model) * PART),
    );
    // Counted before the call, and at its most, so the same passages are read however the replies are timed.
    left -= estimateTokens(system + user) + maxTokens;
    if (left < 0) return;
    const schema = z.object(Object.fromEntries(batch.map((_, at) => [at + 1, readingSchema])));
    const salt = afresh ? run.job?.id : undefined;
    const outcome = await callModel(platform, run, { model, pass, system, user, schema, maxTokens, salt, exact: true });
    const [only] = batch;
    if (outcome.kind === 'value') {
      for (const [at, passage] of batch.entries()) await store(model, passage, outcome.value[at + 1] ?? []);
    } else if (batch.length > 1 || !again) {
      const half = Math.ceil(batch.length / 2);
      for (const part of [batch.slice(0, half), batch.slice(half)])
        if (part.length > 0) await read(assignment, part, true);
    } else if (only) {
      // The rules stand for a passage that the model cannot read, and no later run pays to fail on it again.
      await store(model, only, []);
    }
  }

  const reading = assignments.flatMap((assignment) => {
    const room = contextOf(settings, assignment.model) * PART;
    const most = Math.min(MOST_PASSAGES, settings.modelBatch, Math.max(1, Math.floor(room / REPLY_TOKENS)));
    return batchesOf(assignment.passages, most, room).map((batch) => read(assignment, batch));
  });
  // What is already paid for is stored before a failure ends the run.
  await Promise.allSettled(reading);
  await Promise.all(reading);
  return done;
}
