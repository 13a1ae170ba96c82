import { withoutConversations } from '../../domain/conversations/settle.ts';
import { slipsIn } from '../../domain/conversations/slips.ts';
import { identityOf, KINDS } from '../../domain/entities/entity.ts';
import { faultInPlot } from '../../domain/story/plot-faults.ts';
import { faultsInWhole } from '../../domain/story/soundness.ts';
import { diffWorlds, type EntityDiff, merge } from '../../domain/world/diff.ts';
import { labelOf } from '../../domain/world/label.ts';
import type { World } from '../../domain/world/world.ts';
import { entitiesOf, findEntity } from '../../domain/world/world.ts';
import type { Snapshot, Transaction } from '../../platform/database/database.ts';
import { Failure } from '../../platform/failure.ts';
import { openEditGate } from '../gate/edit-gate.ts';
import { checkBrief } from '../generation/check-brief.ts';
import { emptyWorld } from '../generation/generate-season.ts';
import { submitRevision } from '../snapshots/approvals.ts';
import type { Editor } from '../snapshots/proposals.ts';
import { seasonOf } from '../snapshots/season.ts';
import { loadWorld } from '../snapshots/snapshots.ts';
import type { WritingServices } from '../writing/writing-run.ts';
import type { Edited } from './commit-edit.ts';
import type { EditTarget } from './edit.ts';
import { applyEdit, type Edit } from './edit.ts';
import { FaultyEdit, refuseUnsoundness, refuseViolations } from './edit-faults.ts';
import { byLine, readSeasonFile, type SeasonFile } from './season-file.ts';

export async function importAsDraft(services: WritingServices, file: SeasonFile, by: string): Promise<Edited> {
  const { db } = services;
  const { season: seasonId, seed, stream, model, brief, profile, world } = file;
  if (world.story.week > 0 || world.story.revelations.length > 0) {
    throw new Failure(
      'NOT_A_DRAFT',
      `The file is of week ${world.story.week} of a season that is not live here: import an export of a draft.`,
    );
  }
  const { gate, canon } = await openEditGate(services, { id: seasonId, brief, profile }, world);
  checkBrief(brief, profile, canon, await services.lore.forWriter({ sourceNames: brief.loreSourceNames, canon }));
  refuseUnsoundness(slipsIn(world, world.conversations.map(identityOf)));
  const empty = emptyWorld(file);
  const [violations = []] = (await gate.admit(empty, [{ put: entitiesOf(world), remove: [empty.story.id] }]))
    .violations;
  refuseViolations(violations, world);
  const inPlot = faultInPlot(world);
  refuseUnsoundness([
    ...faultsInWhole(withoutConversations(world, world.conversations), world),
    ...(inPlot ? [{ message: `${inPlot.message}.` }] : []),
  ]);
  return db.$transaction(async (tx) => {
    const id = (await tx.season.count({ where: { id: seasonId } })) === 0 ? seasonId : undefined;
    const row = await tx.season.create({
      data: { id, status: 'DRAFT', seed, stream, model, brief, profile, createdBy: by },
    });
    const { snapshotId } = await submitRevision(services, tx, seasonOf(row), world);
    return { seasonId: row.id, snapshotId, released: null };
  });
}

/** What the season was when the file was exported from this snapshot. */
async function exportedFrom(
  db: Transaction,
  head: World,
  base: Snapshot,
): Promise<Pick<EditTarget, 'madeFor' | 'weekId'>> {
  if (base.kind === 'REVISION') return { madeFor: 'DRAFT' };
  if (base.week <= head.story.week) return { madeFor: 'LIVE' };
  let built: Snapshot | null = base;
  while (built && built.kind !== 'WEEK') {
    built = built.parentId ? await db.snapshot.findUnique({ where: { id: built.parentId } }) : null;
  }
  // A week's row is made in the commit of its first snapshot, and ids rise with time.
  const week = await db.week.findFirst({
    where: { seasonId: base.seasonId, id: { gt: built?.id } },
    orderBy: { id: 'asc' },
  });
  return { madeFor: 'HELD_WEEK', weekId: week?.id };
}

async function importFile(
  services: WritingServices,
  file: SeasonFile,
  editor: Editor,
  forLive: boolean,
): Promise<Edited> {
  const { db } = services;
  const season = await db.season.findFirst({ where: { id: file.season, status: { in: ['DRAFT', 'LIVE'] } } });
  if (!season?.headId) return importAsDraft(services, file, editor.by);
  const { brief, profile } = seasonOf(season);
  if (JSON.stringify([brief, profile]) !== JSON.stringify([file.brief, file.profile])) {
    throw new Failure(
      'INVALID_FILE',
      'The file changes the brief or the profile, which a season keeps for life: restore them, or generate a new season.',
    );
  }

  // A file from another database is based on what was first imported of it.
  const base = await db.snapshot.findFirst({
    where: { seasonId: season.id, OR: [{ id: file.basedOn }, { parentId: null }] },
    orderBy: { id: 'desc' },
  });
  const changes = diffWorlds(await loadWorld(db, base?.id ?? season.headId), file.world);
  const fixed = changes.some(({ before, after }) => before?.type === 'story' && !after)
    ? "the story's id"
    : changes.flatMap(({ after, fields }) =>
        fields.filter((field) => after && KINDS[after.type].traits.get(field)?.calendar).map((field) => `"${field}"`),
      )[0];
  if (fixed) throw new Failure('INVALID_FILE', `The file changes ${fixed}, which no edit may: restore it.`);

  const edit: Edit = {
    refuseStale(world) {
      const [conflict] = merge(world, changes).conflicts;
      const entity = conflict?.before ?? conflict?.after;
      if (!entity) return;
      const what = `"${labelOf(world, entity)}" (${conflict?.fields.join(', ') || 'removed'})`;
      throw new Failure(
        'STALE_VERSION',
        `${what} has also changed here since the export: export again, and make your change there.`,
      );
    },
    change(world, _season, provenance) {
      // As with any edit, a held week takes the person's word over its own.
      const rebased = changes.map(({ before, after, ...change }): EntityDiff => {
        const present = findEntity(world, change.identity);
        const cites = present && 'provenance' in present ? present.provenance.cites : [];
        return {
          ...change,
          before: before && (present ?? before),
          after: after && 'provenance' in after ? { ...after, provenance: { ...provenance, cites } } : after,
        };
      });
      return merge(world, rebased).world;
    },
  };
  const state =
    base && !forLive ? await exportedFrom(db, await loadWorld(db, season.headId), base) : { madeFor: 'LIVE' as const };
  return applyEdit(services, { seasonId: season.id, ...state }, edit, editor);
}

/**
 * Makes the changes that the file has over its export, as one edit. A field that has also changed here since is a
 * conflict. The file of a season that is not open for edits here becomes a new draft. With `forLive`, the changes
 * are for the live season, whatever it was at the export.
 */
export async function importSeason(
  services: WritingServices,
  text: string,
  editor: Editor,
  forLive = false,
): Promise<Edited> {
  const file = readSeasonFile(text, { writer: 'person', by: editor.by, promptVersion: null, cites: [], week: 0 });
  return importFile(services, file, editor, forLive).catch((error: unknown) => {
    throw error instanceof FaultyEdit ? byLine(file, error) : error;
  });
}
