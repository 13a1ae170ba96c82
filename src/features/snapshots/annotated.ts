import type { Transaction } from '../../platform/database/database.ts';
import type { Events } from '../../platform/events.ts';

/** A comment, a lock or a direction has changed. Its subject is the season's id. */
export const ANNOTATED = 'annotated';
/** The same, for those that a role without secrets can read. Of the others, it must not even learn the time. */
export const OPENLY_ANNOTATED = 'openly-annotated';

export async function announceAnnotation(
  events: Events,
  { seasonId, open }: { seasonId: string; open: boolean },
  tx?: Transaction,
): Promise<void> {
  await events.publish(ANNOTATED, seasonId, tx);
  if (open) await events.publish(OPENLY_ANNOTATED, seasonId, tx);
}
