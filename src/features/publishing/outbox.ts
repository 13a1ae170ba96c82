import { Failure } from '../../platform/failure.ts';
import type { Platform } from '../../platform/platform.ts';
import { mendFolder } from './mend-folder.ts';
import { PACKAGE_RELEASED } from './version.ts';

/** In a transaction, so that a row is gone only once its word is out. */
async function announce({ db, events }: Platform): Promise<void> {
  if (!(await db.outbox.count({ where: { kind: 'ANNOUNCE' } }))) return;
  await db.$transaction(async (tx) => {
    const rows = await tx.$queryRaw<{ version: number }[]>`
      WITH told AS (DELETE FROM "Outbox" WHERE kind = 'ANNOUNCE' RETURNING "packageVersion" AS version)
      SELECT version FROM told ORDER BY version`;
    for (const { version } of rows) await events.publish(PACKAGE_RELEASED, String(version), tx);
  });
}

/**
 * Does what commits have left to do. What fails stays for the next call. The folder goes first, so a CDN's origin has
 * what subscribers then ask for.
 */
export async function deliverOutbox(platform: Platform): Promise<void> {
  await mendFolder(platform).catch((error: unknown) => {
    // A process that is refused the folder leaves the export to one that has it.
    if (!(error instanceof Failure)) throw error;
  });
  await announce(platform);
}
