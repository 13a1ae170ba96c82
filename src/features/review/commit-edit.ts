import type { Grounded } from '../../domain/plot/grounds.ts';
import { staleSince } from '../../domain/story/stale-texts.ts';
import { diffWorlds } from '../../domain/world/diff.ts';
import type { World } from '../../domain/world/world.ts';
import type { Package, SnapshotKind, Transaction, Week } from '../../platform/database/database.ts';
import { Failure } from '../../platform/failure.ts';
import type { Platform } from '../../platform/platform.ts';
import { refuseStaleText } from '../gate/refuse-stale.ts';
import { refuseWhileRedrafting } from '../generation/redraft.ts';
import { loadOpenApproval, reopen } from '../generation/scheduled-approval.ts';
import { type Build, rebuildPackage } from '../publishing/build.ts';
import { changedFiles } from '../publishing/effect.ts';
import { type Correction, publishing } from '../publishing/release.ts';
import { stage, unstage } from '../publishing/staging.ts';
import type { Translating } from '../publishing/strings.ts';
import { findLatestPackage } from '../publishing/version.ts';
import { SCHEDULED, submitRevision, voidApproval } from '../snapshots/approvals.ts';
import { advanceHead, conflict, moveHead } from '../snapshots/head.ts';
import { changeHeldWeek, findHeldWeek, WEEK_CHANGED } from '../snapshots/held-week.ts';
import type { Season } from '../snapshots/season.ts';
import { loadWorld, saveSnapshot } from '../snapshots/snapshots.ts';

/** The copies of a season's world after a change. One that is left out, or is the stored object itself, stays as it is. */
export interface Editing {
  readonly season: Season;
  readonly head?: World;
  /** Default: EDIT. */
  readonly kind?: SnapshotKind;
  /** The held week as it was read, or null if there was none. */
  readonly week: Week | null;
  readonly held?: World;
  /** To publish at once, as a correction of the package that was then the newest. */
  readonly release?: Omit<Correction, 'by'> & {
    readonly world: World;
    readonly after: Package;
    readonly onlyIfNew?: boolean;
  };
  /** Done in the same commit, once the copies are stored. `snapshotId` is of the one that the person was changing. */
  also?(tx: Transaction, snapshotId: string): Promise<void>;
}

export interface Edited {
  readonly seasonId: string;
  /** The copy that the person was changing, as it is now. */
  readonly snapshotId: string;
  readonly released: Package | null;
  readonly proposalId?: string;
}

/** For an edit that was committed with a `release`. */
export function releasedBy({ released }: Edited): Package {
  if (!released) throw new Error('The edit released no package.');
  return released;
}

/** An approval for later stands against an edit, unless it is bound to fail. */
async function commitRevision(platform: Platform, season: Season, world: World, by: string): Promise<string> {
  const scheduled = await platform.db.approval.findFirst({ where: { snapshotId: season.headId ?? '', ...SCHEDULED } });
  const doomed = scheduled && (await loadOpenApproval(platform, scheduled.id));
  return platform.db.$transaction(async (tx) => {
    if (doomed) await reopen(platform, tx, doomed, { cause: 'EDITED', by });
    const approvalId = await voidApproval(platform, tx, season, by);
    await refuseWhileRedrafting(tx, approvalId);
    return (await submitRevision(platform, tx, season, world)).snapshotId;
  });
}

/** A correction calls no writer, so what its edits have made stale is for a person to settle. */
export function refuseStaleCorrection({ id }: Season, world: World, stale: readonly Grounded[]): void {
  const fix =
    'Nothing was published. Once the edit is passed, reword what is stale or confirm that it still holds, or leave the edit for the next week, which writes it again.';
  refuseStaleText(world, stale, fix, { action: 'SETTLE_STALE_TEXT', subjectId: id });
}

/** The package that the change would publish. */
export async function buildCorrection(
  platform: Platform,
  season: Season,
  { world, after, onlyIfNew, kind }: NonNullable<Editing['release']>,
  translating?: Translating,
): Promise<Build> {
  if (kind === 'EDITS')
    refuseStaleCorrection(season, world, staleSince(await loadWorld(platform.db, after.snapshotId), world));
  const build = await rebuildPackage(platform, season, world, translating);
  const mayRepeat = !onlyIfNew || after.requiredClientVersion !== season.settings.requiredClientVersion;
  if (mayRepeat || (await changedFiles(platform.db, after, build)).length > 0) return build;
  throw new Failure(
    'NOTHING_TO_PUBLISH',
    `The package would be the same as ${after.name}, so nothing was done: change something that players have, or pass an edit that does.`,
  );
}

/** Stores the change to every copy in one commit, or fails with a conflict if any of them has moved. */
export async function commitEdit(platform: Platform, editing: Editing, by: string): Promise<Edited> {
  const { db, events } = platform;
  const { season, week, kind = 'EDIT' } = editing;
  const { id: seasonId, number } = season;
  const seenHead = season.headId ?? '';
  const head = editing.head === (await loadWorld(db, seenHead)) ? undefined : editing.head;
  if (number === null) {
    return { seasonId, released: null, snapshotId: head ? await commitRevision(platform, season, head, by) : seenHead };
  }

  const newTextsSince = async (snapshotId: string): Promise<Translating> => ({
    occasion: 'edit',
    since: await loadWorld(db, snapshotId),
  });
  const correction =
    editing.release &&
    (await buildCorrection(platform, season, editing.release, await newTextsSince(editing.release.after.snapshotId)));
  const held =
    week &&
    editing.held &&
    (await rebuildPackage(platform, season, editing.held, await newTextsSince(week.snapshotId)));
  const unreviewed = week && editing.held && diffWorlds(await loadWorld(db, week.snapshotId), editing.held).length > 0;
  // When the head itself is released, the two are one snapshot.
  const same = editing.release?.world === editing.head;
  return publishing(platform, async (tx, release) => {
    const world = same ? correction?.world : head;
    const headId = world ? await advanceHead(tx, season, { kind, world }) : seenHead;
    if (!world) await moveHead(tx, season, seenHead);
    if ((await findHeldWeek(tx, seasonId))?.id !== week?.id) throw conflict('A week was built or released');

    let heldId = week?.snapshotId;
    if (week && held) {
      heldId = await saveSnapshot(tx, { seasonId, parentId: week.snapshotId, kind: 'EDIT', world: held.world });
      await changeHeldWeek(tx, week, { snapshotId: heldId, baseId: headId, ...(unreviewed && { clearedBy: null }) });
      await stage(tx, season, heldId, held);
    }
    const changedId = editing.head ? headId : (heldId ?? headId);
    await editing.also?.(tx, changedId);
    if (week) await events.publish(WEEK_CHANGED, week.id, tx);

    let released: Package | null = null;
    if (editing.release && correction) {
      const { after } = editing.release;
      if ((await findLatestPackage(tx))?.version !== after.version) throw conflict('Another package was published');
      const snapshotId = same
        ? headId
        : await saveSnapshot(tx, { seasonId, parentId: after.snapshotId, kind, world: correction.world });
      released = await release({ ...season, number }, snapshotId, correction, { ...editing.release, by });
      if (!held) await unstage(tx, { seasonId });
    }
    return { seasonId, released, snapshotId: changedId };
  });
}
