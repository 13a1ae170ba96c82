import { z } from 'zod';
import type { Job } from '../../platform/database/database.ts';
import { Failure } from '../../platform/failure.ts';
import type { JobContext } from '../../platform/jobs/jobs.ts';
import { loadCanon } from '../gate/canon-store.ts';
import { type Assignment, readSheets } from '../lore/glossary/read-sheets.ts';
import { unreadIn } from '../lore/glossary/unread.ts';
import type { WritingServices } from './writing-run.ts';

export const READ_LORE = 'read-lore';
export const readLoreSchema = z.object({ afresh: z.boolean() });

/** Public lore goes to the writer's model. The judge's is the only one that the settings trust with secrets. */
async function assignmentsOf({ db, lore, settings }: WritingServices, afresh: boolean): Promise<Assignment[]> {
  const { open, secret } = unreadIn(await lore.view({ sourceNames: undefined, canon: await loadCanon(db) }), afresh);
  const { model = settings.judgeModel, judgeModel } = settings;
  return [
    ...(model ? [{ model, pass: 'sheets', passages: open } as const] : []),
    ...(judgeModel ? [{ model: judgeModel, pass: 'secretSheets', passages: secret } as const] : []),
  ];
}

const countOf = (assignments: readonly Assignment[]): number =>
  assignments.reduce((sum, { passages }) => sum + passages.length, 0);

/** Null with no model to read them. */
export async function unreadPassages(services: WritingServices): Promise<number | null> {
  return services.settings.judgeModel ? countOf(await assignmentsOf(services, false)) : null;
}

export function startReadingLore({ jobs, settings }: WritingServices, afresh: boolean, by: string): Promise<Job> {
  if (!settings.judgeModel)
    throw new Failure('MODEL_NOT_SET', 'No model is set to read the lore: set WORLDFORGE_MODEL.', {
      remedy: { action: 'CONFIGURE_SERVER' },
    });
  return jobs.enqueue(READ_LORE, { afresh }, { by, uniqueKey: String(afresh) });
}

/** Stops short of the run's budget, and says how much is left for the next run. */
export async function readLore(
  services: WritingServices,
  { afresh }: z.infer<typeof readLoreSchema>,
  job: JobContext,
): Promise<{ read: number; unread: number }> {
  const assignments = await assignmentsOf(services, afresh);
  const read = await readSheets(services, { seasonId: null, job }, assignments, {
    allowance: services.settings.runTokens,
    afresh,
  });
  return { read, unread: countOf(assignments) - read };
}
