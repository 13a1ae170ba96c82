import { Prisma } from '../../platform/database/database.ts';
import { type Counter, isOfOneSeason, slotOf } from './counters.ts';

export interface Numbered {
  readonly id: number;
  readonly slot: string;
  readonly key: string;
  readonly counter: Counter;
}

/** Counters by number, which counts up from 0, and by what they count. Neither ever changes. */
export interface Register {
  readonly byId: Numbered[];
  readonly byKey: Map<string, Numbered>;
}

export function keyOf(counter: Counter): string {
  if (isOfOneSeason(counter)) return slotOf(counter);
  const { measure, subject, period, week, state, met, seasonId } = counter;
  return `${measure} ${subject} ${period ?? ''} ${week ?? ''} ${state ?? ''} ${met ?? ''} ${seasonId ?? ''}`;
}

export const numbered = (id: number, counter: Counter): Numbered => ({
  id,
  slot: slotOf(counter),
  key: keyOf(counter),
  counter,
});

export const newRegister = (): Register => ({ byId: [], byKey: new Map() });

/** SQL for the register's last counter and those made since, by any process, as a JSON list. */
export const newerCounters = ({ byId }: Register): Prisma.Sql => Prisma.sql`
  SELECT to_json(ARRAY(SELECT c FROM "PlayerCount" c WHERE id >= ${byId.at(-1)?.id ?? 0}::int ORDER BY id))::text`;

/** Adds what `newerCounters` found, so it holds only what is committed. If that does not follow on, empties it and says no. */
export function catchUp(register: Register, found: string): boolean {
  const last = register.byId.at(-1);
  const rows: (Counter & { id: number; players: number })[] = JSON.parse(found);
  const fresh = rows.map(({ id, players: _, ...counter }) => numbered(id, counter));
  // A standby that has taken over may lack the last commits.
  if (last && fresh[0]?.key !== last.key) {
    register.byId.length = 0;
    register.byKey.clear();
    return false;
  }
  for (const entry of fresh) {
    register.byId[entry.id] = entry;
    register.byKey.set(entry.key, entry);
  }
  return true;
}
