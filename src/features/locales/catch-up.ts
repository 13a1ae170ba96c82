import { randomUUID } from 'node:crypto';
import { tagOf } from '../../domain/canon/languages.ts';
import { type SourceString, sourceStringsOf } from '../../domain/strings/source-strings.ts';
import { PSEUDO_LOCALE } from '../../domain/world/locale.ts';
import type { World } from '../../domain/world/world.ts';
import { Failure } from '../../platform/failure.ts';
import type { JobContext } from '../../platform/jobs/job.ts';
import type { ModelRun } from '../../platform/model/run.ts';
import type { Platform } from '../../platform/platform.ts';
import { allDone } from '../gate/judge/hear.ts';
import type { Season } from '../snapshots/season.ts';
import { openTranslationGate } from './admit.ts';
import { listedLocales, loadLocales } from './listed.ts';
import { machineTranslate } from './machine-translate.ts';
import { loadStandings } from './standing.ts';

/** The rest of a run's and a season's tokens are kept for the writer, without which there is no week. */
const SHARE_OF_BUDGET = 0.8;

export interface CatchUp {
  readonly job?: JobContext;
  /** Only what differs from this world is given to the model. Default: all that is missing. */
  readonly since?: World;
  /** Default: every locale. */
  readonly locale?: string | null;
}

/**
 * Has the judge read the stored translations that it has not, and the model translate what the listed locales lack.
 * Both are shown only what the world has told its players. Throws if a model fails.
 */
export async function catchUp(platform: Platform, season: Season, world: World, options: CatchUp): Promise<void> {
  const { db, settings } = platform;
  const { job = null, since, locale: only } = options;
  const locales = (await loadLocales(db, season.id)).filter((one) => one !== PSEUDO_LOCALE && one === (only ?? one));
  if (locales.length === 0 || !settings.judgeModel) return;
  const run: ModelRun = { seasonId: season.id, job, share: SHARE_OF_BUDGET };
  const strings = sourceStringsOf(world).filter(({ week }) => week === null);

  const gate = await openTranslationGate(platform, season, world);
  for (const locale of locales) {
    const stored = (await loadStandings(db, gate, locale, strings)).flatMap(
      ({ human, machine }) => human ?? machine ?? [],
    );
    await gate.admit(await gate.unjudged(stored), run);
  }

  const model = settings.translationModel;
  if (!model) return;
  const had = new Set(since && sourceStringsOf(since).flatMap(({ week, lineId }) => (week === null ? lineId : [])));
  const language = tagOf(season.brief.language);
  // A season in another language than English needs only the clients' phrases in its own.
  const wantedIn =
    (locale: string) =>
    ({ lineId, kind }: SourceString): boolean =>
      !had.has(lineId) && locale !== (kind === 'wording' ? 'en' : language);
  await allDone(
    (await listedLocales(db, season.id))
      .filter(({ locale }) => locales.includes(locale))
      .map((listed) =>
        machineTranslate(
          platform,
          gate,
          { model, brief: season.brief, world, listed, run },
          strings,
          wantedIn(listed.locale),
        ),
      ),
  );
}

/** The same, for as long as a release can wait. If a model fails or is slow, what it has done is kept and the rest left. */
export async function catchUpWithin(
  seconds: number,
  platform: Platform,
  season: Season,
  world: World,
  { job, ...options }: CatchUp,
): Promise<void> {
  const late = new AbortController();
  const timer = setTimeout(() => late.abort(), seconds * 1000);
  const signal = AbortSignal.any([late.signal, ...(job ? [job.signal] : [])]);
  // A context of its own, since the first failure stops every other call that shares one.
  const apart = { id: randomUUID(), by: 'translation', report: () => {}, ...job, signal };
  try {
    await catchUp(platform, season, world, { ...options, job: apart });
  } catch (error) {
    if (job?.signal.aborted) throw error;
    const cause = late.signal.aborted ? `It took over ${seconds} seconds.` : (error as Error).message;
    const err = error instanceof Failure || late.signal.aborted ? undefined : error;
    platform.log.warn({ week: world.story.week, err }, `Some texts ship untranslated. ${cause}`);
  } finally {
    clearTimeout(timer);
  }
}
