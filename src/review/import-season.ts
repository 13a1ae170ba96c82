import type { Studio } from '../forge/desk.ts';
import { emptyWorld } from '../forge/generate-season.ts';
import { loadCanon } from '../gate/canon-store.ts';
import { openGate } from '../gate/gate.ts';
import { Failure } from '../platform/failure.ts';
import { refusal } from '../publish/build.ts';
import { submitRevision } from '../seasons/approvals.ts';
import { seasonOf } from '../seasons/season.ts';
import { loadWorld } from '../seasons/snapshots.ts';
import { faultInWhole } from '../story/soundness.ts';
import { diffWorlds, merge } from '../world/diff.ts';
import { labelOf } from '../world/label.ts';
import { entitiesOf } from '../world/world.ts';
import type { Edited } from './commit-edit.ts';
import { applyEdit, type Edit } from './edit.ts';
import { readSeasonFile, type SeasonFile } from './season-file.ts';

/** What the calendar sets. No file can. */
const CLOCKWORK = ['week', 'revelations', 'departing'];

async function importAsDraft(studio: Studio, file: SeasonFile, by: string): Promise<Edited> {
  const { db } = studio;
  const { season: seasonId, seed, stream, model, brief, profile, world } = file;
  if (world.story.week > 0 || world.story.revelations.length > 0) {
    throw new Failure(
      'NOT_A_DRAFT',
      `The file is of week ${world.story.week} of a season that is not live here: import an export of a draft.`,
    );
  }
  const gate = await openGate(studio, { seasonId, brief, profile, week: 0, mode: 'edit', canon: await loadCanon(db) });
  const empty = emptyWorld(file);
  const [violations = []] = (await gate.admit(empty, [{ put: entitiesOf(world), remove: [empty.story.id] }]))
    .violations;
  if (violations.length > 0) throw refusal(violations, 'Nothing was imported.', world);
  const fault = faultInWhole(world, world);
  if (fault) throw new Failure('UNSOUND_EDIT', `${fault}.`);
  return db.$transaction(async (tx) => {
    const id = (await tx.season.count({ where: { id: seasonId } })) === 0 ? seasonId : undefined;
    const row = await tx.season.create({
      data: { id, status: 'DRAFT', seed, stream, model, brief, profile, createdBy: by },
    });
    const { snapshotId } = await submitRevision(studio, tx, seasonOf(row), world);
    return { seasonId: row.id, snapshotId, released: null };
  });
}

/**
 * Makes the changes that the file has over its export, as one edit. A field that has also changed here since is a
 * conflict. The file of a season that is not open for edits here becomes a new draft.
 */
export async function importSeason(studio: Studio, text: string, by: string): Promise<Edited> {
  const { db } = studio;
  const file = readSeasonFile(text, { writer: 'person', by, promptVersion: null, cites: [], week: 0 });
  const season = await db.season.findFirst({ where: { id: file.season, status: { in: ['DRAFT', 'LIVE'] } } });
  if (!season?.headId) return importAsDraft(studio, file, by);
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
  const fixed = changes.flatMap(({ fields }) => fields).find((field) => CLOCKWORK.includes(field));
  if (fixed) throw new Failure('INVALID_FILE', `The file changes "${fixed}", which only the weeks may: restore it.`);

  const edit: Edit = {
    change(world, _season, provenance) {
      const signed = changes.map(({ after, ...change }) => ({
        ...change,
        after: after && 'provenance' in after ? { ...after, provenance } : after,
      }));
      const {
        world: merged,
        conflicts: [conflict],
      } = merge(world, signed);
      const entity = conflict?.before ?? conflict?.after;
      if (!entity) return merged;
      const what = `"${labelOf(world, entity)}" (${conflict?.fields.join(', ')})`;
      throw new Failure(
        'STALE_VERSION',
        `${what} has also changed here since the export: export again, and make your change there.`,
      );
    },
  };
  return applyEdit(studio, { seasonId: season.id }, edit, by);
}
