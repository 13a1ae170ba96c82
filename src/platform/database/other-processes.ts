import { setTimeout as sleep } from 'node:timers/promises';
import type { PoolClient } from 'pg';

/** Every release begins the names of its sessions with this. */
export const APPLICATION = 'worldforge';

const LINGER_MS = 2000;

/** How a process that knows this many migrations ends the name of its sessions. The first release did not say. */
export const schemaMark = (migrations: number): string => ` schema ${migrations}`;

/** Whether other World Forge processes are connected to this database, those with the given `schemaMark` aside. */
export async function othersAreConnected(client: PoolClient, exceptMark?: string): Promise<boolean> {
  // The sessions of one that has just stopped take a moment to end.
  for (let waited = 0; waited < LINGER_MS; waited += 100) {
    await client.query('SELECT pg_stat_clear_snapshot()');
    const { rows } = await client.query<{ name: string }>(
      `SELECT application_name AS name FROM pg_stat_activity WHERE datname = current_database()
       AND application_name LIKE $1 AND application_name <> current_setting('application_name')`,
      [`${APPLICATION} %`],
    );
    if (rows.every(({ name }) => exceptMark && name.endsWith(exceptMark))) return false;
    await sleep(100);
  }
  return true;
}
