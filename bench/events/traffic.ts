import { createHash } from 'node:crypto';
import { LARGEST_BATCH } from '../../src/features/players/read-batch.ts';

const EVENTS_A_PLAYER = 10;

const hashOf = (text: string): string => createHash('md5').update(text).digest('hex');
const pick = (list, n: number) => list[(Math.imul(n, 0x9e3779b1) >>> 8) % list.length];

/** Players who talk, take quests and go places, ten events each and one player after another, with short ids. */
export function* plainEvents({ npcs, locations, quests }, count: number, round: string) {
  const open = quests.filter(({ state }) => state === 'open');
  const start = Date.now();
  for (let n = 1; n <= count; n++) {
    const deed = [
      { type: 'ACCEPT_QUEST', questKey: pick(open, n).key },
      { type: 'REACH', targetId: pick(locations, n).id },
    ][n % 5] ?? { type: 'TALK', npcId: pick(npcs, n).id };
    const note = n % 97 === 2 ? 'Asked about the water.' : undefined;
    yield {
      id: `${round}-${n}`,
      playerId: `player-${Math.floor(n / EVENTS_A_PLAYER)}`,
      ...deed,
      note,
      occurredAt: new Date(start + n),
    };
  }
}

/** The same deeds as a busy backend has them: no player twice in a batch, and random ids of 32 characters. */
export function* mingledEvents(pack, count: number, round: string) {
  let n = 0;
  for (const event of plainEvents(pack, count, round)) {
    const player = n++ % (count / EVENTS_A_PLAYER + 1);
    yield { ...event, id: hashOf(event.id), playerId: hashOf(`player ${player}`) };
  }
}

export function* batchesOf<Event>(events: Iterable<Event>, size = LARGEST_BATCH): Generator<Event[]> {
  let batch: Event[] = [];
  for (const event of events) {
    if (batch.push(event) < size) continue;
    yield batch;
    batch = [];
  }
  if (batch.length > 0) yield batch;
}

/** Events and their sums, with indexes and dead rows. */
export async function bytesStored(db): Promise<number> {
  const [{ bytes }] = await db.$queryRaw`
    SELECT sum(pg_total_relation_size(quote_ident(name)))::float AS bytes
    FROM unnest(ARRAY['PlayerEvent', 'Deed', 'PlayerRecord', 'PlayerCount', 'EventFreeze']) AS name`;
  return bytes;
}
