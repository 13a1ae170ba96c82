import type { OutboxKind, Package, Transaction } from '../../platform/database/database.ts';
import type { Platform } from '../../platform/platform.ts';
import { exportPackage, removePackage } from './export-folder.ts';
import { loadFiles } from './files.ts';
import { PACKAGE_RELEASED, versionAnswerOf } from './version.ts';

const OUTBOX_LOCK = 0x0b0c;

type Errand = (platform: Platform, tx: Transaction, released: Package) => Promise<string | undefined>;

/** Each gives the reason if it could not be done. Exports go first, so a CDN's origin has what subscribers then ask for. */
const ERRANDS: Record<OutboxKind, Errand> = {
  async EXPORT({ settings: { packagesDir } }, tx, released) {
    if (released.withdrawnAt) return undefined;
    const files = await loadFiles(tx, released.version);
    const answer = await versionAnswerOf(tx, released, '');
    return exportPackage(packagesDir, released.name, files, answer).then(
      () => undefined,
      (error: Error) =>
        `${released.name} is published, but could not be written to ${packagesDir} (${error.message}). ` +
        'Repair that folder or set WORLDFORGE_PACKAGES_DIR, and the export will catch up.',
    );
  },
  WITHDRAW: ({ settings: { packagesDir } }, _tx, { name }) =>
    removePackage(packagesDir, name).then(
      () => undefined,
      (error: Error) => `${name} is withdrawn, but is still in ${packagesDir} (${error.message}). Repair that folder.`,
    ),
  async ANNOUNCE({ events }, tx, released) {
    await events.publish(PACKAGE_RELEASED, String(released.version), tx);
    return undefined;
  },
};

/** Does the oldest errand of a kind, and says whether to go on to the next. */
function deliverOne(platform: Platform, kind: OutboxKind): Promise<boolean> {
  return platform.db.$transaction(async (tx) => {
    await tx.$executeRaw`SELECT pg_advisory_xact_lock(${OUTBOX_LOCK})`;
    const [row, next] = await tx.outbox.findMany({
      where: { kind },
      orderBy: { id: 'asc' },
      take: 2,
      include: { package: true },
    });
    if (!row) return false;
    const problem = await ERRANDS[kind](platform, tx, row.package);
    if (problem) {
      platform.log.warn(problem);
      await tx.outbox.updateMany({ where: { kind }, data: { problem } });
      return false;
    }
    await tx.outbox.delete({ where: { id: row.id } });
    return next !== undefined;
  });
}

/** Does what commits have left to do, each kind in order. What fails stays for the next call. */
export async function deliverOutbox(platform: Platform): Promise<void> {
  for (const kind of Object.keys(ERRANDS) as OutboxKind[]) {
    while (await deliverOne(platform, kind));
  }
}
