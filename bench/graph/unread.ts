import type { Database, Prisma } from '../../src/platform/database/database.ts';

/** Gives the id of a copy of a season whose snapshot and entities have new ids, so that no process has them in memory. */
export async function unreadCopyOf(db: Database, seasonId: string): Promise<string> {
  const { id: _, headId, ...season } = await db.season.findUniqueOrThrow({ where: { id: seasonId } });
  const { kind, week, versionIds } = await db.snapshot.findUniqueOrThrow({ where: { id: headId ?? '' } });
  const { id } = await db.season.create({
    data: { ...season, status: 'ARCHIVED', number: null, nextWeekAt: null } as Prisma.SeasonCreateInput,
  });
  const prefix = id.slice(-8);
  await db.$executeRaw`
    INSERT INTO "EntityVersion" SELECT ${prefix} || id, identity, data FROM "EntityVersion" WHERE id = ANY(${versionIds})`;
  const head = await db.snapshot.create({
    data: { seasonId: id, kind, week, versionIds: versionIds.map((version) => prefix + version) },
  });
  await db.season.update({ where: { id }, data: { headId: head.id } });
  return id;
}
