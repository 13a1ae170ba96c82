import type { Provenance } from '../../domain/entities/provenance.ts';
import { carryRenames } from '../../domain/story/rename.ts';
import { faultInWhole, settleEdit, takenBack } from '../../domain/story/soundness.ts';
import type { Part } from '../../domain/story/transplant.ts';
import { diffWorlds } from '../../domain/world/diff.ts';
import { apply, findEntity, type World } from '../../domain/world/world.ts';
import { Failure } from '../../platform/failure.ts';
import { openEditGate } from '../gate/edit-gate.ts';
import { refusal } from '../gate/refusal.ts';
import { findLatestPackage } from '../publishing/version.ts';
import type { Season } from '../snapshots/season.ts';
import { loadWorld } from '../snapshots/snapshots.ts';
import type { WritingServices } from '../writing/writing-run.ts';
import type { Edit } from './edit.ts';
import { refuseRenamingCanon, refuseRetelling, refuseUnguarded, toldAsCanon } from './told-canon.ts';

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
