import { z } from 'zod';
import type { VersionAnswer } from '../format/manifest.ts';
import type { Staging, Transaction } from '../platform/database/database.ts';
import { nextSeasonNumber, type Season } from '../seasons/season.ts';
import type { Build } from './build.ts';
import { loadBlobs, storeBlobs } from './files.ts';
import { MANIFEST, withManifest } from './manifest.ts';
import { manifestUrlOf } from './version.ts';

export const STAGING_PATH = '/api/staging/';

const filesSchema = z.array(z.object({ name: z.string(), sha256: z.string() }));

async function answerOf(db: Transaction, staged: Omit<Staging, 'files' | 'stagedAt'>): Promise<VersionAnswer> {
  const { id: worldId } = await db.world.findFirstOrThrow();
  const { version, seasonNumber: season, week, requiredClientVersion } = staged;
  const manifestUrl = manifestUrlOf({ name: String(version) }, `${STAGING_PATH}packages/`);
  return { worldId, version, season, week, requiredClientVersion, manifestUrl };
}

/** Puts a build on the staging channel, whose versions rise apart from the released ones. Call it while `publishing`. */
export async function stage(tx: Transaction, season: Season, snapshotId: string, build: Build): Promise<Staging> {
  const { _max } = await tx.staging.aggregate({ _max: { version: true } });
  const staged = {
    version: Math.max(_max.version ?? 0, (await tx.world.findFirstOrThrow()).spentVersions) + 1,
    seasonId: season.id,
    seasonNumber: season.number ?? (await nextSeasonNumber(tx)),
    week: build.world.story.week,
    requiredClientVersion: season.settings.requiredClientVersion,
    snapshotId,
    canonVersion: build.canonVersion,
  };
  const { manifestUrl: _, ...release } = await answerOf(tx, staged);
  const files = filesSchema.parse(await storeBlobs(tx, withManifest(build.files, release)));
  return tx.staging.create({ data: { ...staged, files } });
}

export async function latestStaged(db: Transaction): Promise<VersionAnswer | undefined> {
  const staged = await db.staging.findFirst({ orderBy: { version: 'desc' } });
  return staged ? answerOf(db, staged) : undefined;
}

export async function stagedFile(db: Transaction, version: number, name: string): Promise<Buffer | undefined> {
  const staged = await db.staging.findUnique({ where: { version } });
  const wanted = filesSchema.parse(staged?.files ?? []).filter((file) => file.name === name);
  return (await loadBlobs(db, wanted)).get(name);
}

/** The build with the very bytes that testers last had of its snapshot, unless the canon has changed since. */
export async function asStaged(db: Transaction, snapshotId: string, build: Build): Promise<Build> {
  const staged = await db.staging.findFirst({ where: { snapshotId }, orderBy: { version: 'desc' } });
  if (staged?.canonVersion !== build.canonVersion) return build;
  const content = filesSchema.parse(staged.files).filter(({ name }) => name !== MANIFEST);
  return { ...build, files: await loadBlobs(db, content) };
}
