import type { Week } from '../../platform/database/database.ts';
import type { JobContext } from '../../platform/jobs/jobs.ts';
import { inTurn } from '../../platform/turns.ts';
import { refuseSoftLocks } from '../gate/proof/soft-locks.ts';
import { buildPackage, softLocksOf } from '../publishing/build.ts';
import type { LiveSeason } from '../snapshots/season.ts';
import { loadWorld } from '../snapshots/snapshots.ts';
import type { WritingServices } from '../writing/writing-run.ts';
import { freeze } from './freeze.ts';
import { mutate } from './mutate.ts';
import { narrate } from './narrate.ts';
import { recordedPast } from './past.ts';
import { holdWeek, type Occasion, publishWeek } from './publish-week.ts';
import { select } from './select.ts';

/** One turn of the weekly cycle. The season's entities and packages change only in the commit at its end. */
export async function runWeek(
  services: WritingServices,
  season: LiveSeason,
  job: JobContext,
  occasion: Occasion,
): Promise<Week> {
  // Its release would be refused, so no writer is paid for it.
  if (!occasion.hold) refuseSoftLocks(await softLocksOf(services, await loadWorld(services.db, season.headId)));
  const frozen = await freeze(services, season, await recordedPast(services.db, season), job);
  const selected = await inTurn(() => select(frozen));
  const mutated = await mutate(frozen, selected);
  const world = await narrate(frozen, mutated);
  const build = await buildPackage(services, frozen.run.gate, season, world, frozen.canonVersion, {
    occasion: 'week',
    job,
  });
  job.signal.throwIfAborted();
  const built = { season, frozen, selected, mutated, build, jobId: job.id };
  return occasion.hold ? holdWeek(services, built) : publishWeek(services, built, occasion.dueAt);
}
