import type { Transaction } from '../../platform/database/database.ts';
import type { Platform } from '../../platform/platform.ts';
import { readClaim } from './folder-claim.ts';
import { findLatestPackage, PACKAGE_WITHDRAWN } from './version.ts';

/** For a database that went back to before a withdrawal: keeps what was withdrawn from testers, and from the next week. */
export async function containWithdrawn(tx: Transaction): Promise<void> {
  await tx.$executeRaw`
    DELETE FROM "Staging" s USING "Package" p
    WHERE p."seasonId" = s."seasonId" AND p.week = s.week AND p."withdrawnAt" >= s."stagedAt"`;
  if (!(await findLatestPackage(tx))?.withdrawnAt) return;
  // The correction that came before the withdrawal is undone, so the live season holds that content again.
  await tx.$executeRaw`UPDATE "Season" SET settings = settings || '{"paused": true}' WHERE status = 'LIVE'`;
}

/** Takes over the withdrawals that the folder knows of and the database does not. Gives the names of all of them. */
export async function keepWithdrawals(platform: Platform, tx: Transaction, worldId: string): Promise<string[]> {
  const claim = await readClaim(platform.settings.packagesDir);
  const names = claim?.worldId === worldId ? claim.withdrawn : [];
  const withdrawn = await tx.$queryRaw<{ name: string; forgotten: boolean }[]>`
    SELECT name, "withdrawnAt" IS NULL AS forgotten
    FROM (SELECT name, "withdrawnAt" FROM "Package" UNION SELECT name, "withdrawnAt" FROM "LostPackage") p
    WHERE "withdrawnAt" IS NOT NULL OR name = ANY(${names}::text[]) ORDER BY name`;
  if (withdrawn.some(({ forgotten }) => forgotten)) {
    await tx.$executeRaw`SELECT FROM "World" FOR UPDATE`;
    const listed = { name: { in: names }, withdrawnAt: null };
    const data = { withdrawnAt: platform.now(), withdrawnBecause: 'It was withdrawn before a restore.' };
    await tx.lostPackage.updateMany({ where: listed, data });
    for (const { version } of await tx.package.updateManyAndReturn({ where: listed, data })) {
      await platform.events.publish(PACKAGE_WITHDRAWN, String(version), tx);
    }
    await containWithdrawn(tx);
  }
  return withdrawn.map(({ name }) => name);
}
