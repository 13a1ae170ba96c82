import type { Deed } from '../../domain/quests/steps.ts';
import { Prisma, type Transaction } from '../../platform/database/database.ts';

export type DeedIds = ReadonlyMap<Deed, number | undefined>;

const keyOf = ({ type, npcId, questKey, targetId }: Deed): string =>
  `${type}\n${npcId ?? ''}\n${questKey ?? ''}\n${targetId ?? ''}`;

/** SQL for the id of each deed, or null if it has none yet, as a JSON list. */
export const knownDeeds = (deeds: readonly Deed[]): Prisma.Sql => Prisma.sql`
  SELECT to_json(ARRAY(
    SELECT (SELECT id FROM "Deed" d WHERE d.key = asked.key)
    FROM string_to_table(${deeds.map(keyOf).join('\t')}, E'\t') WITH ORDINALITY AS asked(key, at) ORDER BY at
  ))::text`;

/** Stores those that `knownDeeds` did not find. */
export async function deedIdsFrom(found: string, tx: Transaction, deeds: readonly Deed[]): Promise<DeedIds> {
  const known: (number | null)[] = JSON.parse(found);
  const data = deeds.filter((_, at) => known[at] === null).map((deed) => ({ key: keyOf(deed), ...deed }));
  const added = data.length > 0 ? await tx.deed.createManyAndReturn({ data, skipDuplicates: true }) : [];
  const ids = new Map(added.map(({ key, id }) => [key, id]));
  return new Map(deeds.map((deed, at) => [deed, known[at] ?? ids.get(keyOf(deed))]));
}
