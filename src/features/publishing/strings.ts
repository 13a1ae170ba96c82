import { manifestSchema } from '../../domain/format/manifest.ts';
import type { StringsFile } from '../../domain/format/strings.ts';
import { localeOfFile, stringsFileName, stringsFileSchema } from '../../domain/format/strings.ts';
import { PSEUDO_LOCALE } from '../../domain/world/locale.ts';
import type { World } from '../../domain/world/world.ts';
import type { Database, Package } from '../../platform/database/database.ts';
import type { JobContext } from '../../platform/jobs/job.ts';
import type { Platform } from '../../platform/platform.ts';
import { openTranslationGate } from '../locales/admit.ts';
import { type CatchUp, catchUpWithin } from '../locales/catch-up.ts';
import { loadLocales } from '../locales/listed.ts';
import { type Packaged, pseudoFileOf, shippedStringsOf, stringsFilesOf } from '../locales/strings-file.ts';
import type { Season } from '../snapshots/season.ts';
import { loadWorld } from '../snapshots/snapshots.ts';
import { encodeFile } from './content.ts';
import { loadBlobs, loadFiles } from './files.ts';
import { MANIFEST, withManifest } from './manifest.ts';
import { findLatestPackage } from './version.ts';

/** How many seconds each kind of release waits for translations. Somebody is waiting for the last two. */
const PATIENCE = { week: 900, approval: 240, edit: 15 };

const stringsIn = (bytes: Buffer): StringsFile['strings'] => stringsFileSchema.parse(JSON.parse(String(bytes))).strings;

async function releasedStrings(db: Database, locale: string): Promise<StringsFile['strings']> {
  const where = { packageVersion: (await findLatestPackage(db))?.version ?? 0, name: stringsFileName(locale) };
  return [...(await loadBlobs(db, await db.packageFile.findMany({ where }))).values()].flatMap(stringsIn);
}

/** The package with a strings file for each locale, from the translations that are stored. */
export async function withStringsFiles<Made extends Packaged>(
  platform: Platform,
  season: Season,
  made: Made,
): Promise<Made> {
  const files = new Map([...made.files].filter(([name]) => !localeOfFile(name)));
  const locales = await loadLocales(platform.db, season.id);
  for (const file of await stringsFilesOf(platform, season, made, locales, (one) => releasedStrings(platform.db, one)))
    files.set(stringsFileName(file.locale), encodeFile(stringsFileSchema.parse(file)));
  return { ...made, files };
}

/** What a build that is to be staged or released has translated first. */
export interface Translating extends CatchUp {
  readonly occasion: keyof typeof PATIENCE;
}

/** Gives false if no model can be asked. A model's failure is no failure here. */
export async function translateForRelease(
  platform: Platform,
  season: Season,
  world: World,
  { occasion, ...options }: Translating,
): Promise<boolean> {
  if (!platform.settings.judgeModel || platform.judgeIsDown) return false;
  await catchUpWithin(PATIENCE[occasion], platform, season, world, options);
  return true;
}

/** The files of a whole package, its manifest too, with the pseudo-locale among them. */
export function withPseudoLocale(packaged: Packaged): Map<string, Buffer> {
  const files = new Map(packaged.files).set(stringsFileName(PSEUDO_LOCALE), encodeFile(pseudoFileOf(packaged)));
  const {
    formatVersion: _format,
    files: _listed,
    ...release
  } = manifestSchema.parse(JSON.parse(String(files.get(MANIFEST))));
  files.delete(MANIFEST);
  return withManifest(files, release);
}

/** After new canon: whether players have a translation that the rules or the judge now refuse. */
export async function hasRefusedTranslation(
  platform: Platform,
  season: Season,
  released: Package,
  job: JobContext,
): Promise<boolean> {
  const { db } = platform;
  if ((await loadLocales(db, season.id)).length === 0) return false;
  const [world, files] = [await loadWorld(db, released.snapshotId), await loadFiles(db, released.version)];
  await translateForRelease(platform, season, world, { occasion: 'approval', job, since: world });
  const [shipped, gate] = [shippedStringsOf({ world, files }), await openTranslationGate(platform, season, world)];
  return [...files].some(([name, bytes]) => {
    const locale = localeOfFile(name);
    if (!locale || locale === PSEUDO_LOCALE) return false;
    return stringsIn(bytes).some(({ id, text }) => {
      const string = shipped.get(id);
      return string && gate.objectionTo({ string, locale, text });
    });
  });
}
