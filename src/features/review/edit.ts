import type { Entity } from '../../domain/entities/entity.ts';
import type { Provenance } from '../../domain/entities/provenance.ts';
import { carryRenames } from '../../domain/story/rename.ts';
import { faultInWhole, settleEdit, takenBack } from '../../domain/story/soundness.ts';
import type { Part } from '../../domain/story/transplant.ts';
import { diffWorlds } from '../../domain/world/diff.ts';
import { labelOf } from '../../domain/world/label.ts';
import { apply, findEntity, type World } from '../../domain/world/world.ts';
import type { Proposal, Transaction, Week } from '../../platform/database/database.ts';
import { Failure } from '../../platform/failure.ts';
import { openEditGate } from '../gate/edit-gate.ts';
import { refusal } from '../gate/refusal.ts';
import { findLatestPackage, loadLatestPackage } from '../publishing/version.ts';
import { retryingConflicts } from '../snapshots/head.ts';
import { findHeldWeek, loadHeldWeek } from '../snapshots/held-week.ts';
import type { Editor } from '../snapshots/proposals.ts';
import { createProposal, findProposals, forRelease, IN_PLACE, passedBy } from '../snapshots/proposals.ts';
import { loadSeason, type Season } from '../snapshots/season.ts';
import { loadWorld, saveSnapshot, versionIdOf } from '../snapshots/snapshots.ts';
import type { WritingServices } from '../writing/writing-run.ts';
import { commitEdit, type Edited } from './commit-edit.ts';
import type { Intent } from './proposed-edit.ts';
import { supersede, writeIntent } from './proposed-edit.ts';
import { refuseRenamingCanon, refuseRetelling, refuseUnguarded, toldAsCanon } from './told-canon.ts';

export interface Target {
  readonly seasonId: string;
  /** Change the held week, and not the world that players have. */
  readonly inHeldWeek?: boolean | null;
}

/** A target, and what its season was when the person read it. */
export interface EditTarget extends Target {
  readonly madeFor?: 'DRAFT' | 'LIVE' | 'HELD_WEEK' | null;
  /** The held week that they read. */
  readonly weekId?: string | null;
}

/** A person's change. It may be made to several copies of the world, and is skipped in one that lacks its subject. */
export interface Edit {
  /** The entity that it changes, as the person last saw it. */
  readonly subject?: { readonly identity: string; readonly version: string };
  readonly removal?: Intent['removal'];
  /** It only puts back what was there, and is judged when the package is built. */
  readonly restores?: boolean;
  /** For an edit with no one subject: throws if the copy that the person was changing has moved from under it. */
  refuseStale?(world: World): void;
  change(world: World, season: Season, provenance: Provenance): World;
}

export function entityToEdit(world: World, identity: string): Entity {
  const entity = findEntity(world, identity);
  if (entity) return entity;
  throw new Failure('NOT_FOUND', `Nothing here has the identity ${identity}: name a line or quest by its key.`);
}

function refuseStale(world: World, edit: Edit): void {
  const { subject } = edit;
  edit.refuseStale?.(world);
  const entity = subject && entityToEdit(world, subject.identity);
  if (!entity || versionIdOf(entity) === subject.version) return;
  throw new Failure(
    'STALE_VERSION',
    `"${labelOf(world, entity)}" has changed since you read it: read it again, then make your change.`,
  );
}

/** The edited world, with all that follows from the edit, if the gate passes it, and the parts that the person set. */
export async function admitted(
  services: WritingServices,
  season: Season,
  start: World,
  edit: Edit,
  by: string,
): Promise<{ world: World; parts: Part[] }> {
  const { db } = services;
  const unchanged = { world: start, parts: [] };
  if (edit.subject && !findEntity(start, edit.subject.identity)) return unchanged;
  const provenance: Provenance = { writer: 'person', by, promptVersion: null, cites: [], week: start.story.week };
  const changed = edit.change(start, season, provenance);
  const changes = diffWorlds(start, changed);
  if (changes.length === 0) return unchanged;
  const { gate, canon } = await openEditGate(services, season, start, (canon) =>
    services.lore.glossary({ secrets: false, sourceNames: undefined, canon }),
  );
  const pairs = changes.flatMap(({ before, after }) => (before && after ? [[before, after] as const] : []));
  const hiding = changes.flatMap(({ before, after, fields }) =>
    after && (!before || fields.includes('hidden')) ? [after] : [],
  );
  refuseRenamingCanon(canon, season, start, pairs);
  refuseRetelling(canon, season, start, changed);
  refuseUnguarded(canon, start, hiding);
  const carried = carryRenames(changed, pairs);
  const renames = carried.length > 0 || changes.some(({ fields }) => fields.includes('name'));
  const world = settleEdit(start, renames ? toldAsCanon(canon, season, apply(changed, { put: carried })) : changed);

  const differences = diffWorlds(start, world);
  if (differences.length === 0) return unchanged;
  const edited = { world, parts: changes.map(({ identity, fields }) => ({ identity, fields })) };
  if (edit.restores) return edited;
  const put = differences.flatMap(({ after }) => after ?? []);
  const remove = differences.flatMap(({ identity, after }) => (after ? [] : [identity]));
  const [violations = []] = (await gate.admit(start, [{ put, remove }])).violations;
  if (violations.length > 0) throw refusal(violations, 'Nothing was changed.', start);

  const published = season.status === 'LIVE' ? await findLatestPackage(db) : null;
  const fault =
    faultInWhole(start, world) ?? (published && takenBack(await loadWorld(db, published.snapshotId), start, world));
  if (fault) throw new Failure('UNSOUND_EDIT', `${fault}.`);
  return edited;
}

interface Passing {
  readonly season: Season;
  readonly week: Week | null;
  readonly inHeldWeek?: boolean;
  /** The head and the held week have the edit already. */
  readonly inPlace?: boolean;
  /** Players get this edit alone, at once. */
  readonly send?: 'HOTFIX' | 'EDITS' | undefined;
}

/** A proposal's columns as they are at its passing. */
type Passed = Awaited<ReturnType<typeof passedBy>> & {
  readonly beforeId: string;
  readonly afterId: string;
  readonly heldBeforeId: string | null;
  readonly content: object;
};

interface Recording {
  /** Default: what the edit sets here. */
  readonly intent?: Intent;
  record(tx: Transaction, passed: Passed): Promise<Proposal>;
}

/** Makes a passed edit in the live season. A held week gets it too, so that releasing the week cannot undo it. */
export async function commitPassed(
  services: WritingServices,
  { season, week, inHeldWeek, inPlace, send }: Passing,
  edit: Edit,
  by: string,
  recording: Recording,
): Promise<Edited> {
  const { db } = services;
  const edited = async (snapshotId: string, skip = false) => {
    const world = await loadWorld(db, snapshotId);
    return skip ? { world, parts: [] } : admitted(services, season, world, edit, by);
  };
  const beforeId = (inHeldWeek ? week?.snapshotId : season.headId) ?? '';
  if (!inPlace) refuseStale(await loadWorld(db, beforeId), edit);
  const { world, parts } = await edited(beforeId, inPlace);
  const copies = inHeldWeek
    ? { held: world }
    : { head: world, held: week ? (await edited(week.snapshotId, inPlace)).world : undefined };
  const after = send && (await loadLatestPackage(db));
  const sent = after && (after.snapshotId === beforeId ? { world, parts } : await edited(after.snapshotId));
  const intent = recording.intent ?? { parts: sent?.parts ?? parts, removal: edit.removal };
  if (!send && intent.parts.length === 0 && !recording.intent) {
    return { seasonId: season.id, snapshotId: beforeId, released: null };
  }

  let proposalId: string | undefined;
  const also = async (tx: Transaction, afterId: string): Promise<void> => {
    const stored = { beforeId, afterId, heldBeforeId: week?.snapshotId ?? null, content: writeIntent(intent) };
    const { id, position } = await recording.record(tx, { ...(await passedBy(services, tx, by)), ...stored });
    proposalId = id;
    if (!after) return;
    await tx.proposal.update({ where: { id }, data: { status: 'SENT' } });
    const earlier = { kind: 'EDIT', id: { not: id }, position: { lte: position } } as const;
    await supersede(services, tx, await findProposals(tx, IN_PLACE, forRelease(season.id, true), earlier), intent);
  };
  const release = send && after && sent && { world: sent.world, after, onlyIfNew: true, kind: send, alone: true };
  return { ...(await commitEdit(services, { season, week, ...copies, release, also }, by)), proposalId };
}

/** Stores the edit beside the world, which stays as it is. It replaces its author's earlier proposals of the same fields. */
async function propose(
  services: WritingServices,
  { season, week, inHeldWeek }: Passing,
  edit: Edit,
  by: string,
): Promise<Edited> {
  const { db } = services;
  const { id: seasonId } = season;
  const beforeId = (inHeldWeek ? week?.snapshotId : season.headId) ?? '';
  const before = await loadWorld(db, beforeId);
  refuseStale(before, edit);
  const { world, parts } = await admitted(services, season, before, edit, by);
  if (world === before) return { seasonId, snapshotId: beforeId, released: null };
  return db.$transaction(async (tx) => {
    const afterId = await saveSnapshot(tx, { seasonId, parentId: beforeId, kind: 'EDIT', world });
    const own = {
      kind: 'EDIT',
      status: 'PROPOSED',
      seasonId,
      weekId: inHeldWeek ? week?.id : null,
      createdBy: by,
    } as const;
    const intent = { parts, removal: edit.removal };
    await supersede(services, tx, await findProposals(tx, own, { inherited: false }), intent);
    const { id } = await createProposal(services, tx, { ...own, beforeId, afterId, content: writeIntent(intent) });
    return { seasonId, snapshotId: afterId, released: null, proposalId: id };
  });
}

function refuseOtherState({ madeFor, weekId, inHeldWeek }: EditTarget, { status }: Season, week: Week | null): void {
  const changed = (what: string, fix: string) =>
    new Failure('STATE_CHANGED', `${what}, so your change was not saved: ${fix}.`);
  if (madeFor && madeFor !== 'HELD_WEEK' && (inHeldWeek || weekId)) {
    throw new Failure('BAD_INPUT', 'The edit is said to be both for a held week and not: say one or the other.');
  }
  if (madeFor === 'DRAFT' && status === 'LIVE')
    throw changed('This draft has gone live since you began', 'make it again if players should get it');
  if (madeFor === 'LIVE' && status === 'DRAFT') throw changed('This season is still a draft', 'make it in the draft');
  if (weekId ? weekId !== week?.id : madeFor === 'HELD_WEEK' && !week)
    throw changed('The week that you were editing is no longer held', 'make it again where it belongs now');
}

/**
 * Makes an edit to a draft, as its next revision. In the live season it is a proposal, which is passed at once if its
 * author may approve and knew that the season is live.
 */
export function applyEdit(
  services: WritingServices,
  target: EditTarget,
  edit: Edit,
  { by, mayApprove }: Editor,
  send?: 'HOTFIX',
): Promise<Edited> {
  const { db } = services;
  return retryingConflicts(async () => {
    const season = await loadSeason(db, target.seasonId);
    const { id: seasonId, status, headId } = season;
    if (!headId || (status !== 'DRAFT' && status !== 'LIVE')) {
      throw new Failure(
        'NOT_EDITABLE',
        `This season is ${status.toLowerCase()}: only a draft or the live season can be changed.`,
      );
    }
    const week = await findHeldWeek(db, seasonId);
    refuseOtherState(target, season, week);
    const inHeldWeek = Boolean(target.inHeldWeek || target.weekId || target.madeFor === 'HELD_WEEK');
    if (inHeldWeek && !week) await loadHeldWeek(db, seasonId);
    if (status === 'DRAFT') {
      const draft = await loadWorld(db, headId);
      refuseStale(draft, edit);
      return commitEdit(
        services,
        { season, week, head: (await admitted(services, season, draft, edit, by)).world },
        by,
      );
    }
    const passing = { season, week, inHeldWeek, send };
    if (!mayApprove || !(inHeldWeek || target.madeFor)) return propose(services, passing, edit, by);
    const own = { kind: 'EDIT', seasonId, weekId: inHeldWeek ? week?.id : null, createdBy: by } as const;
    return commitPassed(services, passing, edit, by, {
      record: (tx, passed) => createProposal(services, tx, { ...own, ...passed }),
    });
  }, 8);
}
