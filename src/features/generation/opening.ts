import { type Screen, screenFor } from '../../domain/canon/screen.ts';
import type { Canon } from '../../domain/canon/truth.ts';
import type { Npc } from '../../domain/entities/entity.ts';
import { openDecisions } from '../../domain/plot/decisions.ts';
import { staleIn } from '../../domain/plot/grounds.ts';
import { caughtUp, isCalled, renamesSince } from '../../domain/story/carried-over.ts';
import { gapsIn } from '../../domain/story/gaps.ts';
import { handOver } from '../../domain/story/handover.ts';
import type { Conclusion } from '../../domain/story/last-decisions.ts';
import { concluded, leftIn, withLastDecisions } from '../../domain/story/last-decisions.ts';
import { carryRenames, type Rename } from '../../domain/story/rename.ts';
import { revealsDue } from '../../domain/story/secrets.ts';
import { castOf } from '../../domain/world/residents.ts';
import { apply, findEntity, type World } from '../../domain/world/world.ts';
import type { Approval, Package, Transaction } from '../../platform/database/database.ts';
import { Failure } from '../../platform/failure.ts';
import type { Platform } from '../../platform/platform.ts';
import { loadCanon } from '../gate/canon-store.ts';
import { openEditGate } from '../gate/edit-gate.ts';
import { refuseUnproved } from '../gate/proof/proof.ts';
import { refuseSoftLocks } from '../gate/proof/soft-locks.ts';
import { refusal } from '../gate/refusal.ts';
import { refuseStaleText } from '../gate/refuse-stale.ts';
import { type Build, rebuildPackage } from '../publishing/build.ts';
import type { Translating } from '../publishing/strings.ts';
import { findLatestPackage } from '../publishing/version.ts';
import { countBallots } from '../snapshots/ballots.ts';
import { loadFieldLocks } from '../snapshots/field-locks.ts';
import { forRelease, refuseInherited } from '../snapshots/proposals.ts';
import { loadSeason, type Season } from '../snapshots/season.ts';
import { loadWorld } from '../snapshots/snapshots.ts';
import { seasonsAsPlayed } from './newcomers.ts';

/** What a revision would be as week 0, if it went live now. */
export interface Opening {
  readonly season: Season;
  readonly follows: Package | null;
  /** The revision as it was reviewed. */
  readonly draft: World;
  /** With the people whom it carries over as players last had them, the last season's quests closing, and its decisions settled. */
  readonly world: World;
  /** The draft's names for what the last season's text calls otherwise. */
  readonly renames: readonly Rename[];
  /** Those whom it carries over, and who have left the story since it was forged. */
  readonly gone: readonly Npc[];
}

/**
 * The last season as the votes now end it. An outcome was written as of its own week, so it is held back if a secret
 * was to come out by then, and also if the new season's rules refuse it.
 */
async function conclude(db: Transaction, follows: Package, canon: Canon, screen: Screen): Promise<Conclusion> {
  const last = await loadWorld(db, follows.snapshotId);
  const { reveals } = (await loadSeason(db, follows.seasonId)).brief;
  const passes = (text: string | null): boolean => text === null || screen.read(text).violations.length === 0;
  return concluded(
    last,
    await countBallots(db, follows.seasonId, openDecisions(last)),
    ({ week, text, effects }) =>
      revealsDue(canon, reveals, week).length === 0 && passes(text) && effects.every((effect) => passes(effect.text)),
  );
}

export async function loadOpening(
  db: Transaction,
  { seasonId, snapshotId }: Pick<Approval, 'seasonId' | 'snapshotId'>,
): Promise<Opening> {
  const season = await loadSeason(db, seasonId);
  const draft = await loadWorld(db, snapshotId);
  const follows = await findLatestPackage(db);
  if (!follows) return { season, follows, draft, world: draft, renames: [], gone: [] };

  const { brief, profile } = season;
  const { carryOver } = brief.cast;
  const first = await db.approval.findFirstOrThrow({ where: { seasonId }, orderBy: { revision: 'asc' } });
  const forged = await loadWorld(db, first.snapshotId);
  const canon = await loadCanon(db);
  const screen = screenFor({ truths: canon.truths, bannedWords: brief.bannedWords });
  const { world: last, decisionIds } = await conclude(db, follows, canon, screen);
  const had = carryOver.length > 0 ? [last, ...(await seasonsAsPlayed(db)).slice(1)] : [];
  const current = caughtUp({
    draft,
    forged,
    carryOver,
    canon,
    profile,
    had,
    fieldLocks: await loadFieldLocks(db, seasonId),
    screen,
  });
  const renames = renamesSince(last, forged, current);
  const renamed = apply(last, { put: carryRenames(last, renames) });
  const hasLeft = ({ id }: Npc): boolean => leftIn(had.find((world) => findEntity(world, id)) ?? last).has(id);
  return {
    season,
    follows,
    draft,
    renames,
    world: withLastDecisions({ world: renamed, decisionIds }, handOver(renamed, current)),
    gone: castOf(forged).filter(
      (npc) => carryOver.some((wanted) => isCalled(npc, wanted)) && findEntity(draft, npc.id) && hasLeft(npc),
    ),
  };
}

export function refuseGaps(draft: World): void {
  const [gap, ...more] = gapsIn(draft);
  if (!gap) return;
  const others = more.length > 0 ? ` (${more.length} more things are missing.)` : '';
  throw new Failure('DRAFT_INCOMPLETE', `${gap.message}${others} Complete the draft, which writes what is missing.`, {
    remedy: { action: 'COMPLETE_DRAFT' },
  });
}

function refuseStale(draft: World): void {
  const fix = 'Have the stale text written again, or confirm that it still holds.';
  refuseStaleText(draft, staleIn(draft), fix, { action: 'REVIEW_STALE_TEXT' });
}

function refuseGone([npc]: Opening['gone']): void {
  if (!npc) return;
  throw new Failure(
    'CARRIED_OVER_HAS_LEFT',
    `The draft carries over ${npc.name}, who has left the story, or leaves it by the outcome that players are voting for: remove them from the draft.`,
  );
}

/** What comes along from the last season must pass this one's gate, and no edit of the draft can mend it. */
async function blameLeftovers(platform: Platform, season: Season, draft: World, world: World): Promise<void> {
  const { gate } = await openEditGate(platform, season, world);
  const refused = await gate.audit(world);
  if (refused.length === 0 || refused.some(({ identity }) => findEntity(draft, identity ?? ''))) return;
  throw refusal(
    refused,
    'That is in the live season, whose quests close in this one: edit it there and publish, or import a truth that forbids the words, which has them written again.',
    world,
  );
}

/** Checks the opening in full, and makes its files. */
export async function buildOpening(
  platform: Platform,
  { season, follows, draft, world, gone }: Opening,
  translating?: Translating,
): Promise<Build> {
  refuseGaps(draft);
  refuseGone(gone);
  await refuseUnproved(platform, draft);
  return rebuildPackage(platform, season, world, translating).catch(async (error: unknown) => {
    if (follows && error instanceof Failure && error.code === 'REFUSED')
      await blameLeftovers(platform, season, draft, world);
    throw error;
  });
}

/** The package that would go live, or else why none can. */
export async function tryOpening(platform: Platform, opening: Opening): Promise<Build | Failure> {
  try {
    const build = await buildOpening(platform, opening);
    refuseSoftLocks(build.softLocks);
    refuseStale(opening.draft);
    await refuseInherited(platform.db, forRelease(opening.season.id));
    return build;
  } catch (error) {
    if (error instanceof Failure) return error;
    throw error;
  }
}

export async function obstacleTo(platform: Platform, approval: Approval): Promise<Failure | null> {
  const outcome = await tryOpening(platform, await loadOpening(platform.db, approval));
  return outcome instanceof Failure ? outcome : null;
}
