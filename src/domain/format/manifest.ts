// As a namespace, so that a game's bundler can leave out the rest of zod.
import * as z from 'zod';

/** Rises only when a client written for the last one would misread a package. Added fields do not count. */
export const FORMAT_VERSION = 1;

export const clientVersionSchema = z.string().regex(/^\d+\.\d+\.\d+$/, 'must look like 1.2.0');

/** A plain name with no folder in it, so a client can safely write it to its cache. */
const fileNameSchema = z.string().regex(/^[A-Za-z0-9][A-Za-z0-9_-]*(\.[A-Za-z0-9_-]+)+$/);

const release = z.object({
  worldId: z.string().min(1),
  version: z.int().nonnegative(),
  season: z.int().nonnegative(),
  week: z.int().nonnegative(),
  requiredClientVersion: clientVersionSchema,
});

export const manifestSchema = z.object({
  formatVersion: z.int().positive(),
  ...release.shape,
  files: z.array(
    z.object({ name: fileNameSchema, sha256: z.string().regex(/^[0-9a-f]{64}$/), bytes: z.int().nonnegative() }),
  ),
});
export type Manifest = z.infer<typeof manifestSchema>;

/** The answer of `GET /api/content/version` and of `latest.json`. `manifestUrl` is relative to the URL that gave it. */
export const versionAnswerSchema = release.extend({ manifestUrl: z.string() });
export type VersionAnswer = z.infer<typeof versionAnswerSchema>;

/** `Season01_Week03`, or `Season01_Week03_r2` for that week's second release. */
export function packageName(season: number, week: number, release: number): string {
  const pad = (value: number): string => String(value).padStart(2, '0');
  return `Season${pad(season)}_Week${pad(week)}${release > 1 ? `_r${release}` : ''}`;
}
