import fc from 'fast-check';
import pg from 'pg';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { applyMigrations, createMigrationsTable, readMigrations } from '../../src/platform/database/migrate.ts';
import { createServerDatabase } from '../support/database.ts';

const HEX = '0123456789abcdef0123456789abcdef';
const UUID = '01234567-89ab-cdef-0123-456789abcdef';
const IDS = [HEX, UUID, HEX.toUpperCase(), `${HEX}\n`, HEX.slice(1), `p:${HEX}`, '\u0001', '\\x00', 'Ørén 𝄞', ''];

let database;
let client;
const rowsOf = async (sql, values?) => (await client.query(sql, values)).rows;

beforeAll(async () => {
  database = await createServerDatabase(process.env.TEST_DATABASE_URL);
  client = new pg.Client(database.url);
  await client.connect();
  const known = readMigrations();
  const at = known.findIndex(({ name }) => name.endsWith('_pack_player_events'));
  await createMigrationsTable(client);
  await applyMigrations(client, known.slice(0, at));
  await client.query(`
    INSERT INTO "PlayerRecord" VALUES ('counted', 3, '{0}', '{1}', '2026-05-01');
    INSERT INTO "UncountedPlayer" VALUES ('uncounted');
    INSERT INTO "PlayerCount" (id, measure, subject, state, passed, players) VALUES
      (0, 'quest', 'q', 'underWay', 2, 1), (1, 'quest', 'q', 'abandoned', 0, 1), (2, 'quest', 'q', 'finished', NULL, 0)`);
  await client.query(
    `INSERT INTO "PlayerEvent" SELECT '2026-05-01', 3, n, id, (ARRAY['counted', 'uncounted'])[1 + (n - 1) % 2], 'note ' || n
     FROM unnest($1::text[]) WITH ORDINALITY AS ids(id, n)`,
    [IDS],
  );
  await applyMigrations(client, known.slice(at));
});
afterAll(() => client.end().finally(database.drop));

test('events keep their ids, players and notes, and players their sums', async () => {
  expect(
    await rowsOf(`SELECT unpacked_id(e.id) AS id, r.id AS player, note, e.period
      FROM "PlayerEvent" e JOIN "PlayerRecord" r ON r.number = e.player ORDER BY "deedId"`),
  ).toEqual(IDS.map((id, at) => ({ id, player: at % 2 ? 'uncounted' : 'counted', note: `note ${at + 1}`, period: 3 })));
  expect(await rowsOf('SELECT counters || past AS counters FROM "PlayerRecord" ORDER BY id')).toEqual([
    { counters: [0, 1] },
    { counters: [] },
  ]);
  expect(await rowsOf('SELECT met FROM "PlayerCount" ORDER BY id')).toEqual([
    { met: '11' },
    { met: '' },
    { met: null },
  ]);
});

test('any id comes back as it was given, and a random one takes about half the room', async () => {
  const nearlyHex = fc.stringMatching(/^[0-9a-f]{30}[0-9a-gA-]{1,3}$/);
  const anyId = fc.oneof(fc.uuid(), nearlyHex, fc.string({ unit: 'grapheme' }));
  const ids = [HEX, UUID, ...fc.sample(anyId, { seed: 1, numRuns: 1000 })];
  const packed = await rowsOf(
    'SELECT unpacked_id(packed_id(id)) AS id, length(packed_id(id)) AS bytes FROM unnest($1::text[]) AS id',
    [ids],
  );
  expect(packed.map(({ id }) => id)).toEqual(ids);
  expect(packed.slice(0, 2).map(({ bytes }) => bytes)).toEqual([17, 18]);
});
