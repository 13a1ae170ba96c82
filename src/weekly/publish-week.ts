import { recordFacts } from '../gate/timeline.ts';
import type { Week } from '../platform/database/database.ts';
import type { Platform } from '../platform/platform.ts';
import type { Build } from '../publish/build.ts';
import { publishing } from '../publish/release.ts';
import { advanceHead } from '../seasons/head.ts';
import type { Frozen } from './freeze.ts';
import type { Mutated } from './mutate.ts';
import { recordWeek } from './record-week.ts';
import { settleDue } from './scheduler.ts';
import type { Selected } from './select.ts';

export interface BuiltWeek {
  readonly frozen: Frozen;
  readonly selected: Selected;
  readonly mutated: Mutated;
  readonly build: Build;
  readonly jobId: string;
  /** The moment of the schedule that this week answers, if any. */
  readonly dueAt: Date | null;
}

export function publishWeek(platform: Platform, built: BuiltWeek): Promise<Week> {
  const { frozen, selected, mutated, build, jobId, dueAt } = built;
  const { season, desk } = frozen;
  return publishing(platform, async (tx, release) => {
    const snapshotId = await advanceHead(tx, season, { kind: 'WEEK', world: build.world });
    if (dueAt) await settleDue(platform, tx, season, dueAt);
    await release(season, snapshotId, build);
    const facts = mutated.turns.map(({ subplot }) => subplot.summary);
    await recordFacts(tx, { seasonId: season.id, week: desk.week, facts });
    const week = { seasonId: season.id, number: desk.week, baseId: season.headId, snapshotId, jobId };
    return recordWeek(tx, { ...week, status: 'PUBLISHED', publishedAt: platform.now() }, selected.scores, desk.ledger);
  });
}
