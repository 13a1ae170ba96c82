import type { LostPackage, Package } from '../../platform/database/database.ts';
import { Failure } from '../../platform/failure.ts';
import type { Platform } from '../../platform/platform.ts';
import { refuseOthersFolder } from './folder-claim.ts';
import { publishing } from './release.ts';
import { unstage } from './staging.ts';
import { findLatestPackage, PACKAGE_WITHDRAWN } from './version.ts';

/** Stops a package being served, and takes it out of the folder. It stays on record. Safe to repeat. */
export function withdrawPackage(platform: Platform, version: number, reason: string): Promise<Package> {
  return publishing(platform, async (tx) => {
    await refuseOthersFolder(platform.settings, tx);
    const released = await tx.package.findUnique({ where: { version } });
    if (!released) {
      const lost = await tx.lostPackage.findFirst({ where: { version } });
      throw lost
        ? new Failure('LOST_PACKAGE', `A restore has undone ${lost.name}: withdraw it as a lost package.`)
        : new Failure('NOT_FOUND', `No package has the version ${version}: list the packages to find it.`);
    }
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

/** The same for a package that was released after the backup that the world was restored from. */
export function withdrawLostPackage(platform: Platform, name: string, reason: string): Promise<LostPackage> {
  return publishing(platform, async (tx) => {
    await refuseOthersFolder(platform.settings, tx);
    const data = { withdrawnAt: platform.now(), withdrawnBecause: reason };
    await tx.lostPackage.updateMany({ where: { name, withdrawnAt: null }, data });
    const lost = await tx.lostPackage.findUnique({ where: { name } });
    if (!lost) throw new Failure('NOT_FOUND', `No lost package is called ${name}: list them to find it.`);
    return lost;
  });
}
