import type { Entity } from '../../domain/entities/entity.ts';
import type { Provenance } from '../../domain/entities/provenance.ts';
import { carryRenames } from '../../domain/story/rename.ts';
import { faultInWhole, settleEdit, takenBack } from '../../domain/story/soundness.ts';
import { diffWorlds } from '../../domain/world/diff.ts';
import { labelOf } from '../../domain/world/label.ts';
import { apply, findEntity, type World } from '../../domain/world/world.ts';
import { Failure } from '../../platform/failure.ts';
import { openEditGate } from '../gate/edit-gate.ts';
import { refusal } from '../gate/refusal.ts';
import { findLatestPackage } from '../publishing/version.ts';
import { retryingConflicts } from '../snapshots/head.ts';
import { findHeldWeek, loadHeldWeek } from '../snapshots/held-week.ts';
import { loadSeason, type Season } from '../snapshots/season.ts';
import { loadWorld, versionIdOf } from '../snapshots/snapshots.ts';
import type { WritingServices } from '../writing/writing-run.ts';
import { commitEdit, type Edited } from './commit-edit.ts';
import { refuseRenamingCanon, refuseRetelling, refuseUnguarded, toldAsCanon } from './told-canon.ts';

export interface Target {
  readonly seasonId: string;
  /** Change the held week, and not the world that players have. */
  readonly inHeldWeek?: boolean | null;
}

/** A person's change. It may be made to several copies of the world, and is skipped in one that lacks its subject. */
export interface Edit {
  /** The entity that it changes, as the person last saw it. */
  readonly subject?: { readonly identity: string; readonly version: string };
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

/** The edited world, with all that follows from the edit, if the gate passes it. */
async function admitted(
  services: WritingServices,
  season: Season,
  start: World,
  edit: Edit,
  by: string,
): Promise<World> {
  const { db } = services;
  const provenance: Provenance = { writer: 'person', by, promptVersion: null, cites: [], week: start.story.week };
  const changed = edit.change(start, season, provenance);
  const changes = diffWorlds(start, changed);
  if (changes.length === 0) return start;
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
  if (differences.length === 0) return start;
  const put = differences.flatMap(({ after }) => after ?? []);
  const remove = differences.flatMap(({ identity, after }) => (after ? [] : [identity]));
  const [violations = []] = (await gate.admit(start, [{ put, remove }])).violations;
  if (violations.length > 0) throw refusal(violations, 'Nothing was changed.', start);

  const published = season.status === 'LIVE' ? await findLatestPackage(db) : null;
  const fault =
    faultInWhole(start, world) ?? (published && takenBack(await loadWorld(db, published.snapshotId), start, world));
  if (fault) throw new Failure('UNSOUND_EDIT', `${fault}.`);
  return world;
}

/**
 * Makes an edit to a draft, as its next revision, or to the live season, where it waits for the next release. A held
 * week gets it too, so that releasing the week cannot undo it. With `publish`, players get this edit alone at once.
 */
export function applyEdit(
  services: WritingServices,
  target: Target,
  edit: Edit,
  by: string,
  publish = false,
): Promise<Edited> {
  const { db } = services;
  return retryingConflicts(async () => {
    const season = await loadSeason(db, target.seasonId);
    const { status, headId } = season;
    if (!headId || (status !== 'DRAFT' && status !== 'LIVE')) {
      throw new Failure(
        'NOT_EDITABLE',
        `This season is ${status.toLowerCase()}: only a draft or the live season can be changed.`,
      );
    }
    const week = await findHeldWeek(db, season.id);
    const edited = async (snapshotId: string, chosen: boolean): Promise<World> => {
      const world = await loadWorld(db, snapshotId);
      if (chosen) refuseStale(world, edit);
      return edit.subject && !findEntity(world, edit.subject.identity)
        ? world
        : admitted(services, season, world, edit, by);
    };
    if (target.inHeldWeek) {
      const held = await loadHeldWeek(db, week?.id ?? season.id);
      return commitEdit(services, { season, week: held, held: await edited(held.snapshotId, true) }, by);
    }
    const head = await edited(headId, true);
    const held = week ? await edited(week.snapshotId, false) : undefined;
    const latest = publish ? await findLatestPackage(db) : null;
    const released = latest && (latest.snapshotId === headId ? head : await edited(latest.snapshotId, false));
    return commitEdit(
      services,
      { season, head, week, held, ...(released && { release: { world: released, after: latest, onlyIfNew: true } }) },
      by,
    );
  }, 8);
}
