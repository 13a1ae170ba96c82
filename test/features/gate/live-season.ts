import { digest } from '../../../src/algorithms/random/digest.ts';
import { fingerprint } from '../../../src/domain/canon/similarity.ts';
import { identityOf } from '../../../src/domain/entities/entity.ts';
import { entitiesOf } from '../../../src/domain/world/world.ts';
import { brief, profile, world } from '../../domain/canon/sample-world.ts';

const versionId = (entity) => digest(JSON.stringify(entity));

export const ship = (db, seasonId, week, lines) =>
  db.shippedLine.createMany({
    data: lines.map((line) => {
      const { id: lineId, key, text } = line;
      return { seasonId, week, lineId, key, text, versionId: versionId(line), fingerprint: fingerprint(text) };
    }),
  });

/** Stores the sample world as the live season, with its lines shipped in week 0. */
export async function storeLiveSeason(db) {
  const { id } = await db.season.create({
    data: { status: 'LIVE', number: 1, brief, profile, seed: 1, stream: 's', createdBy: 'tester' },
  });
  const versions = entitiesOf(world).map((data) => ({ id: versionId(data), identity: identityOf(data), data }));
  await db.entityVersion.createMany({ data: versions });
  const head = await db.snapshot.create({
    data: { seasonId: id, kind: 'REVISION', week: 0, versionIds: versions.map((version) => version.id) },
  });
  await db.season.update({ where: { id }, data: { headId: head.id } });
  await ship(db, id, 0, world.lines);
  return id;
}
