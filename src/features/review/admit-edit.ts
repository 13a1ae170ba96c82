import type { Violation } from '../../domain/canon/violation.ts';
import { slipsIn } from '../../domain/conversations/slips.ts';
import { identityOf } from '../../domain/entities/entity.ts';
import type { Provenance } from '../../domain/entities/provenance.ts';
import { dueWeekOf } from '../../domain/plot/due-week.ts';
import { GROUNDED_FIELD, grounded, regrounded, staleIn } from '../../domain/plot/grounds.ts';
import { outlined } from '../../domain/story/main-plot.ts';
import {
  lockedAgainst,
  newEffectsIn,
  newFaultInPlot,
  plotTakenBack,
  settlePlot,
} from '../../domain/story/plot-soundness.ts';
import { carryRenames } from '../../domain/story/rename.ts';
import { faultsInWhole, settleEdit, takenBack } from '../../domain/story/soundness.ts';
import type { Part } from '../../domain/story/transplant.ts';
import type { EntityDiff } from '../../domain/world/diff.ts';
import { diffWorlds } from '../../domain/world/diff.ts';
import { apply, entitiesOf, findEntity, type World } from '../../domain/world/world.ts';
import { Failure } from '../../platform/failure.ts';
import { openEditGate } from '../gate/edit-gate.ts';
import type { Gate } from '../gate/gate.ts';
import { findLatestPackage } from '../publishing/version.ts';
import { loadFieldLocks } from '../snapshots/field-locks.ts';
import type { Season } from '../snapshots/season.ts';
import { loadWorld } from '../snapshots/snapshots.ts';
import type { WritingServices } from '../writing/writing-run.ts';
import type { Edit } from './edit.ts';
import { refuseUnsoundness, refuseViolations } from './edit-faults.ts';
import { refuseRenamingCanon, refuseRetelling, refuseUnguarded, toldAsCanon, withTruthsOfBeats } from './told-canon.ts';

function refuseUnsound(fault: string | false | null | undefined): void {
  if (fault) throw new Failure('UNSOUND_EDIT', `${fault}.`);
}

/** What players would meet sooner may speak of a secret that is not out by then, though none of its words have changed. */
async function toldTooSoon(gate: Gate, before: World, world: World): Promise<Violation[]> {
  const sooner = entitiesOf(world).flatMap((entity) => {
    const was = findEntity(before, identityOf(entity));
    return was && dueWeekOf(world, entity) < dueWeekOf(before, was) ? identityOf(entity) : [];
  });
  const violations = sooner.length > 0 ? await gate.audit(world) : [];
  return violations.filter(({ identity }) => identity && sooner.includes(identity));
}

/** A text that a person has written or reworded rests on the world as they leave it, and so does one that an effect sets. */
function withGrounds(before: World, world: World, changes: readonly EntityDiff[]): World {
  const put = changes.flatMap(({ identity, before: was, fields }) => {
    const entity = findEntity(world, identity);
    if (!entity || !('restsOn' in entity)) return [];
    const written = !was || fields.some((field) => [GROUNDED_FIELD[entity.type], 'npcId', 'speakerId'].includes(field));
    return written ? regrounded(world, entity) : [];
  });
  return grounded(apply(world, { put }), (entity) => entity !== findEntity(before, identityOf(entity)));
}

/** An earlier release stored no grounds. The texts that the edit would make stale get those that they had before it. */
function withOldGrounds(before: World, world: World): World {
  const known = grounded(before, (entity) => entity === findEntity(world, identityOf(entity)));
  if (known === before) return world;
  const given = entitiesOf(known).filter((entity) => entity !== findEntity(before, identityOf(entity)));
  return apply(world, { put: staleIn(apply(world, { put: given })).filter((entity) => given.includes(entity)) });
}

/** The edited world, with all that follows from the edit, if the gate passes it, and the parts that the person set. */
export async function admitted(
  services: WritingServices,
  season: Season,
  stored: World,
  edit: Edit,
  by: string,
): Promise<{ world: World; parts: Part[] }> {
  const { db } = services;
  const unchanged = { world: stored, parts: [] };
  const start = outlined(stored);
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
  const renamed = renames ? toldAsCanon(canon, season, apply(changed, { put: carried })) : changed;
  const named = withTruthsOfBeats(canon, season, start, renamed);
  const head = season.status === 'LIVE' && season.headId ? await loadWorld(db, season.headId) : undefined;
  const weekBefore = head && head.story.week < start.story.week ? head : undefined;
  const plotted = settlePlot(start, named, weekBefore);
  const written = edit.removal || edit.restores ? [] : changes.map(({ identity }) => identity);
  refuseUnsoundness(slipsIn(plotted, written));
  const settled = withGrounds(start, settleEdit(start, plotted), edit.restores ? [] : changes);
  const world = renames ? settled : withOldGrounds(start, settled);

  const differences = diffWorlds(start, world);
  if (differences.length === 0) return unchanged;
  const edited = { world, parts: changes.map(({ identity, fields }) => ({ identity, fields })) };
  if (edit.restores) return edited;

  const latest = season.status === 'LIVE' ? await findLatestPackage(db) : null;
  const published = latest && (await loadWorld(db, latest.snapshotId));
  refuseUnsound(published && (takenBack(published, start, world) ?? plotTakenBack(published, start, world)));
  // What a removal leaves dangling is for the gate to name.
  if (!edit.removal) refuseUnsound(newFaultInPlot(start, world));
  const effective = newEffectsIn(start, world);
  const locked = effective.length > 0 && lockedAgainst(world, await loadFieldLocks(db, season.id), effective);
  refuseUnsound(locked && `${locked}: unlock it first`);

  const put = differences.flatMap(({ after }) => after ?? []);
  const remove = differences.flatMap(({ identity, after }) => (after ? [] : [identity]));
  const [found = []] = (await gate.admit(start, [{ put, remove }])).violations;
  refuseViolations(found.length > 0 ? found : await toldTooSoon(gate, start, world), start);
  refuseUnsoundness(faultsInWhole(start, world));
  if (edit.removal) refuseUnsound(newFaultInPlot(start, world));
  return edited;
}
