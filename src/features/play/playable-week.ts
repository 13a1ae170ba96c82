import { decisionWith, settlingWeekOf } from '../../domain/plot/decisions.ts';
import type { World } from '../../domain/world/world.ts';
import type { Database } from '../../platform/database/database.ts';
import { Failure } from '../../platform/failure.ts';
import { loadOpening, refuseGaps } from '../generation/opening.ts';
import { loadTeamMaps } from '../maps/team-maps.ts';
import type { Build } from '../publishing/build.ts';
import { filesOf } from '../publishing/build.ts';
import { loadFiles } from '../publishing/files.ts';
import { withManifest } from '../publishing/manifest.ts';
import { stagedFiles } from '../publishing/staging.ts';
import { findLatestPackage } from '../publishing/version.ts';
import type { Season } from '../snapshots/season.ts';
import { loadSeason, nextSeasonNumber } from '../snapshots/season.ts';
import { loadWorld } from '../snapshots/snapshots.ts';
import type { WritingServices } from '../writing/writing-run.ts';
import type { Branch } from './rehearse-ahead.ts';
import { rehearseAhead } from './rehearse-ahead.ts';
import type { StoredWeek } from './stored-weeks.ts';
import { publishedWeeks, unpublishedWeeks } from './stored-weeks.ts';

/** Past the last chapter, or the last stored week if that is later. */
export const MOST_WEEKS_AHEAD = 52;

export interface PlayRequest {
  readonly seasonId: string;
  readonly week?: number | null;
  /** The options that win. Any other decision goes as it went, or as its votes stand. */
  readonly winners: readonly string[];
}

export interface Player {
  readonly by: string;
  /** Whether they may see secrets, and so what has not been published. */
  readonly seesAhead: boolean;
}

/** A whole package of one week, which may be one that nobody has stored. */
export interface PlayableWeek {
  readonly number: number;
  readonly source: StoredWeek['source'] | 'REHEARSED';
  /** The stored week that it is, or that it was rehearsed from. */
  readonly base: StoredWeek;
  /** All that this person may play without a rehearsal. */
  readonly stored: readonly StoredWeek[];
  readonly world: World;
  /** With the manifest. */
  readonly files: ReadonlyMap<string, Buffer>;
}

/** The stored weeks up to `week`, as far as their decisions went the way of the `winners`. */
async function weeksOnBranch(
  db: Database,
  stored: readonly StoredWeek[],
  week: number,
  winners: readonly string[],
): Promise<StoredWeek[]> {
  const candidates = stored.filter(({ number }) => number <= week);
  const last = candidates.at(-1);
  if (!last) return [];
  const world = await loadWorld(db, last.snapshotId);
  // A decision without a chapter is the last season's, which no week of this one can settle again.
  const overturned = world.decisions.filter(
    ({ chapterId, winnerId, options }) =>
      chapterId && winnerId && options.some(({ id }) => id !== winnerId && winners.includes(id)),
  );
  const parting = Math.min(...overturned.map((decision) => settlingWeekOf(world, decision)));
  return candidates.filter(({ number }) => number < parting);
}

/** The files that a release would make of a world, without its checks: a draft is played to find its faults. */
async function unreleasedFiles(
  services: WritingServices,
  { season, teamMaps }: Branch,
  world: World,
): Promise<Build['files']> {
  const { db } = services;
  const { id: worldId } = await db.installation.findFirstOrThrow();
  const { week } = world.story;
  return withManifest(await filesOf(services, season, world, teamMaps), {
    worldId,
    version: ((await findLatestPackage(db))?.version ?? 0) + 1,
    season: season.number ?? (await nextSeasonNumber(db)),
    week,
    requiredClientVersion: season.settings.requiredClientVersion,
  });
}

/** What a rehearsal goes on from: what approval would open, or the head, which has the edits that wait to ship. */
async function worldAfter(db: Database, season: Season, base: StoredWeek, isNewest: boolean): Promise<World> {
  const { id: seasonId, status, headId } = season;
  const snapshotId = (isNewest && status === 'LIVE' && headId) || base.snapshotId;
  const world = await loadWorld(db, snapshotId);
  if (base.source !== 'DRAFT') return world;
  refuseGaps(world);
  return (await loadOpening(db, { seasonId, snapshotId })).world;
}

function refuseRivals(world: World, winners: readonly string[]): void {
  const decisions = winners.flatMap((id) => decisionWith(world, id) ?? []);
  const twice = decisions.find((decision, at) => decisions.indexOf(decision) !== at);
  if (twice) throw new Failure('BAD_INPUT', 'Two of the winners are options of one decision: give one of them.');
}

/** Stores nothing, and asks no model. */
export async function playableWeek(
  services: WritingServices,
  { seasonId, week: asked, winners }: PlayRequest,
  { by, seesAhead }: Player,
): Promise<PlayableWeek> {
  const { db } = services;
  const season = await loadSeason(db, seasonId);
  const published = await publishedWeeks(db, seasonId);
  const stored = [...published, ...(seesAhead ? await unpublishedWeeks(db, season) : [])];
  const number = asked ?? published.at(-1)?.number ?? 0;
  const base = (await weeksOnBranch(db, stored, number, winners)).at(-1);
  if (!seesAhead && base?.number !== number) {
    throw new Failure(
      'FORBIDDEN',
      'Your access role may play only what has been published: choose one of those weeks.',
    );
  }
  if (!base) {
    const cause = stored.length > 0 ? `This season has no package of week ${number}` : 'This season has no draft yet';
    throw new Failure('NOT_FOUND', `${cause}: ${stored.length > 0 ? 'choose a later week' : 'wait for it'}.`);
  }

  const start = await loadWorld(db, base.snapshotId);
  const found = { number, base, stored };
  if (base.number === number) {
    const files = await (base.version ? loadFiles(db, base.version) : stagedFiles(db, base.snapshotId));
    if (files) return { ...found, source: base.source, world: start, files };
  }

  refuseRivals(start, winners);
  const furthest =
    Math.max(stored.at(-1)?.number ?? 0, ...start.chapters.map(({ opensInWeek }) => opensInWeek)) + MOST_WEEKS_AHEAD;
  if (number > furthest) throw new Failure('BAD_INPUT', `This season can be rehearsed as far as week ${furthest}.`);

  const branch = { season, teamMaps: await loadTeamMaps(db), winners, by };
  const world = await rehearseAhead(
    services,
    branch,
    await worldAfter(db, season, base, base === published.at(-1)),
    number,
  );
  const source = base.number === number ? base.source : 'REHEARSED';
  return { ...found, source, world, files: await unreleasedFiles(services, branch, world) };
}
