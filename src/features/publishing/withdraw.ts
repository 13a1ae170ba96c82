import type { Package } from '../../platform/database/database.ts';
import { Failure } from '../../platform/failure.ts';
import type { Platform } from '../../platform/platform.ts';
import { publishing } from './release.ts';
import { unstage } from './staging.ts';
import { findLatestPackage, PACKAGE_WITHDRAWN } from './version.ts';

/** Stops a package being served, and takes it out of the folder. It stays on record. Safe to repeat. */
export function withdrawPackage(platform: Platform, version: number, reason: string): Promise<Package> {
  return publishing(platform, async (tx) => {
    const released = await tx.package.findUnique({ where: { version } });
    if (!released)
      throw new Failure('NOT_FOUND', `No package has the version ${version}: list the packages to find it.`);
    if (released.withdrawnAt) return released;
    if ((await findLatestPackage(tx))?.version === version) {
      throw new Failure(
        'NEWEST_PACKAGE',
        `${released.name} is what games load now: publish a hotfix or a rollback first, then withdraw it.`,
      );
    }
    await unstage(tx, { seasonId: released.seasonId, week: released.week });
    await tx.outbox.create({ data: { kind: 'WITHDRAW', packageVersion: version } });
    await platform.events.publish(PACKAGE_WITHDRAWN, String(version), tx);
    return tx.package.update({ where: { version }, data: { withdrawnAt: platform.now(), withdrawnBecause: reason } });
  });
}
