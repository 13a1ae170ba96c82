import { createHash } from 'node:crypto';
import { stringify } from 'safe-stable-stringify';
import { type Entity, identityOf } from '../../domain/entities/entity.ts';
import { upTo } from '../../domain/world/cache-limit.ts';
import { weeklyCache } from '../../domain/world/weekly-cache.ts';
import { entitiesOf, type World, worldOf } from '../../domain/world/world.ts';
import type { SnapshotKind, Transaction } from '../../platform/database/database.ts';
import { mapInTurns } from '../../platform/turns.ts';
import { readEntity, writeEntity } from './stored-entities.ts';

// Snapshots and versions never change, so these can never be stale.
const worlds = weeklyCache<World>({ max: 64, maxSize: 100_000, sizeCalculation: (world) => entitiesOf(world).length });
const entities = weeklyCache<Entity>(upTo(30_000));
const versionIds = new WeakMap<Entity, string>();

export function versionIdOf(entity: Entity): string {
  const id =
    versionIds.get(entity) ??
    createHash('sha256')
      .update(stringify(writeEntity(entity)))
      .digest('base64url')
      .slice(0, 16);
  versionIds.set(entity, id);
  return id;
}

/** The entities with these version ids, in the same order. */
export async function loadVersions(db: Transaction, ids: readonly string[]): Promise<Entity[]> {
  const found = new Map(ids.map((id) => [id, entities.get(id)]));
  const missing = [...found].filter(([, entity]) => !entity).map(([id]) => id);
  const rows =
    missing.length === 0
      ? []
      : await db.$queryRaw<
          { id: string; data: unknown }[]
        >`SELECT id, data FROM "EntityVersion" WHERE id = ANY(${missing})`;
  await mapInTurns(rows, ({ id, data }) => {
    const entity = readEntity(data);
    // An upgraded entity keeps the id that it was stored under, so read marks and open edits still match it.
    versionIds.set(entity, id);
    entities.set(id, entity);
    found.set(id, entity);
  });
  return ids.map((id) => {
    const entity = found.get(id);
    if (!entity) throw new Error(`The entity version ${id} is missing.`);
    return entity;
  });
}

export async function loadWorld(db: Transaction, snapshotId: string): Promise<World> {
  const cached = worlds.get(snapshotId);
  if (cached) return cached;
  const snapshot = await db.snapshot.findUniqueOrThrow({ where: { id: snapshotId }, select: { versionIds: true } });
  const world = worldOf(await loadVersions(db, snapshot.versionIds));
  worlds.set(snapshotId, world);
  return world;
}

export interface NewSnapshot {
  readonly seasonId: string;
  readonly parentId: string | null;
  readonly kind: SnapshotKind;
  readonly world: World;
}

/** Stores the versions that the parent lacks, and gives the new snapshot's id. */
export async function saveSnapshot(tx: Transaction, { world, ...snapshot }: NewSnapshot): Promise<string> {
  const all = entitiesOf(world);
  const inherited = new Set(
    snapshot.parentId ? entitiesOf(await loadWorld(tx, snapshot.parentId)).map(versionIdOf) : [],
  );
  const ids = await mapInTurns(all, versionIdOf);
  const added = all.filter((entity) => !inherited.has(versionIdOf(entity)));
  const rows = await mapInTurns(added, (entity) => ({
    id: versionIdOf(entity),
    identity: identityOf(entity),
    data: writeEntity(entity),
  }));
  // One JSON parameter: createMany takes several times as long to build its statement.
  await tx.$executeRaw`
    INSERT INTO "EntityVersion" SELECT * FROM jsonb_populate_recordset(NULL::"EntityVersion", ${JSON.stringify(rows)}::jsonb)
    ON CONFLICT DO NOTHING`;
  const data = { ...snapshot, week: world.story.week, versionIds: ids };
  // For `create`, Prisma would cache a plan with this whole list in it, one for each of the last thousand snapshots.
  const [{ id }] = (await tx.snapshot.createManyAndReturn({ data, select: { id: true } })) as [{ id: string }];
  for (const entity of all) entities.set(versionIdOf(entity), entity);
  worlds.set(id, world);
  return id;
}
