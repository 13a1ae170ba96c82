import type { Transaction, Week } from '../platform/database/database.ts';
import type { Platform } from '../platform/platform.ts';
import type { Build } from '../publish/build.ts';
import { loadFiles } from '../publish/files.ts';
import { MANIFEST } from '../publish/manifest.ts';
import { publishing } from '../publish/release.ts';
import { stage } from '../publish/staging.ts';
import { changeHeldWeek } from '../seasons/held-week.ts';
import { loadSeason, type Season } from '../seasons/season.ts';
import { loadWorld } from '../seasons/snapshots.ts';
import { discardWeek } from '../weekly/release-week.ts';

interface Staged {
  readonly season: Season;
  readonly snapshotId: string;
  readonly build: Build;
}

/** Stages a build in place of its season's earlier ones, which may hold what has since been taken out. */
export async function stageInstead(tx: Transaction, { season, snapshotId, build }: Staged): Promise<void> {
  const { version } = await stage(tx, season, snapshotId, build);
  await tx.staging.deleteMany({ where: { seasonId: season.id, version: { lt: version } } });
}

/** Takes a season's builds off the channel. Clients only move up, so testers who have one are given `released`. */
export async function unstage(tx: Transaction, seasonId: string, released: Staged): Promise<void> {
  const last = await tx.staging.findFirst({ orderBy: { version: 'desc' } });
  if (!last) return;
  const kept =
    last.seasonId === seasonId ? await stage(tx, released.season, released.snapshotId, released.build) : last;
  await tx.staging.deleteMany({ where: { seasonId, version: { lt: kept.version } } });
}

/** The week leaves the channel first, so that a crash between the two steps leaves none of its secrets there. */
export async function discardFromStaging(platform: Platform, week: Week): Promise<void> {
  await publishing(platform, async (tx) => {
    await changeHeldWeek(tx, week, { clearedBy: null });
    const { version, snapshotId } = await tx.package.findFirstOrThrow({ orderBy: { version: 'desc' } });
    const files = await loadFiles(tx, version);
    files.delete(MANIFEST);
    const { canonVersion } = await tx.world.findFirstOrThrow();
    const build = { world: await loadWorld(tx, snapshotId), files, canonVersion };
    await unstage(tx, week.seasonId, { season: await loadSeason(tx, week.seasonId), snapshotId, build });
  });
  await discardWeek(platform, week);
}
