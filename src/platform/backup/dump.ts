import { Readable, type Writable } from 'node:stream';
import { pipeline } from 'node:stream/promises';
import { createGzip } from 'node:zlib';
import type { Database, Transaction } from '../database/database.ts';
import { readMigrations } from '../database/migrate.ts';
import { TABLES } from '../database/tables.ts';
import { encodeLine, FORMAT, FORMAT_VERSION } from './format.ts';

/** A row can be a whole lore file. */
const ROWS_AT_ONCE = 200;
const CHUNK_CHARACTERS = 2 ** 18;
const LONGEST_DUMP_MS = 6 * 3_600_000;

async function* linesOf(tx: Transaction): AsyncGenerator<string> {
  // Whatever the server is set to, these forms read back exactly on any other.
  await tx.$executeRaw`SELECT set_config('datestyle', 'ISO', true), set_config('extra_float_digits', '3', true)`;
  const { id: worldId, packageVersion } = await tx.installation.findFirstOrThrow();
  const served = await tx.package.aggregate({ where: { withdrawnAt: null }, _max: { version: true } });
  yield encodeLine({
    format: FORMAT,
    formatVersion: FORMAT_VERSION,
    worldId,
    packageVersion,
    servedVersion: served._max.version ?? undefined,
    takenAt: new Date().toISOString(),
    migrations: readMigrations().map(({ name, checksum }) => ({ name, checksum })),
    tables: TABLES,
  });
  let rows = 0;
  for (const table of TABLES) {
    yield encodeLine({ table });
    await tx.$executeRawUnsafe(`DECLARE dump NO SCROLL CURSOR FOR SELECT ROW(t.*)::text AS row FROM "${table}" AS t`);
    for (;;) {
      const batch = await tx.$queryRawUnsafe<{ row: string }[]>(`FETCH ${ROWS_AT_ONCE} FROM dump`);
      rows += batch.length;
      for (const { row } of batch) yield encodeLine(row);
      if (batch.length < ROWS_AT_ONCE) break;
    }
    await tx.$executeRaw`CLOSE dump`;
  }
  yield encodeLine({ rows });
}

/** Each write to zlib is a trip to another thread, which costs more than compressing one row. */
async function* inChunks(lines: AsyncIterable<string>): AsyncGenerator<string> {
  let chunk = '';
  for await (const line of lines) {
    chunk += line;
    if (chunk.length < CHUNK_CHARACTERS) continue;
    yield chunk;
    chunk = '';
  }
  yield chunk;
}

/** Writes every table as it stood at one moment. On the embedded database all else waits, so write to a local file. */
export function dumpWorld(db: Database, destination: Writable): Promise<void> {
  return db.$transaction((tx) => pipeline(Readable.from(inChunks(linesOf(tx))), createGzip(), destination), {
    isolationLevel: 'RepeatableRead',
    timeout: LONGEST_DUMP_MS,
  });
}
