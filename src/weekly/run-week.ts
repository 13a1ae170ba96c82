import type { Studio } from '../forge/desk.ts';
import type { Week } from '../platform/database/database.ts';
import type { JobContext } from '../platform/jobs/jobs.ts';
import { buildPackage } from '../publish/build.ts';
import type { LiveSeason } from '../seasons/season.ts';
import { freeze } from './freeze.ts';
import { mutate } from './mutate.ts';
import { narrate } from './narrate.ts';
import { recordedPast } from './past.ts';
import { holdWeek, type Occasion, publishWeek } from './publish-week.ts';
import { select } from './select.ts';

/** One turn of the weekly cycle. Nothing that players or reviewers can see changes before the one commit at its end. */
export async function runWeek(studio: Studio, season: LiveSeason, job: JobContext, occasion: Occasion): Promise<Week> {
  const frozen = await freeze(studio, season, await recordedPast(studio.db, season), job);
  const selected = select(frozen);
  const mutated = await mutate(frozen, selected);
  const world = await narrate(frozen, mutated);
  const build = await buildPackage(studio, frozen.desk.gate, season, world, frozen.canonVersion);
  job.signal.throwIfAborted();
  const built = { season, frozen, selected, mutated, build, jobId: job.id };
  return occasion.hold ? holdWeek(studio, built) : publishWeek(studio, built, occasion.dueAt);
}
