import type { Connection } from './database/connection.ts';
import { createClient, type Database } from './database/database.ts';
import { connectEmbedded } from './database/embedded.ts';
import { migrate } from './database/migrate.ts';
import { connectRemote } from './database/remote.ts';
import { type Events, openEvents } from './events.ts';
import { type Jobs, openJobs } from './jobs/jobs.ts';
import { type Log, openLog } from './log.ts';
import type { Settings } from './settings.ts';

export interface Platform {
  settings: Settings;
  db: Database;
  jobs: Jobs;
  events: Events;
  log: Log;
  /** For work that goes on without the judge. No model is asked, and whatever waits for the judge goes on waiting. */
  judgeIsDown?: true;
  now(): Date;
  close(): Promise<void>;
}

export interface PlatformOptions {
  /** Default: the system's clock. Jobs always run by that one. */
  now?: () => Date;
  /** It is opened for one command, so the embedded database is set to start cheaply. Default: false. */
  forCommand?: boolean;
}

export function connectDatabase(
  { databaseUrl, dataDir }: Settings,
  log: Log,
  forCommand?: boolean,
): Promise<Connection> {
  return databaseUrl ? connectRemote(databaseUrl, log) : connectEmbedded(dataDir, log, forCommand);
}

export async function openPlatform(
  settings: Settings,
  { now = () => new Date(), forCommand }: PlatformOptions = {},
): Promise<Platform> {
  const log = openLog(settings);
  const connection = await connectDatabase(settings, log, forCommand);
  try {
    const { pool } = connection;
    await migrate(pool, log);
    const db = createClient(pool);
    const events = await openEvents(connection, db, log);
    const jobs = await openJobs({ db, events, log, shared: Boolean(settings.databaseUrl) });
    let closing: Promise<void> | undefined;
    const close = (): Promise<void> => {
      closing ??= jobs.close().finally(() => db.$disconnect().finally(connection.close));
      return closing;
    };
    return { settings, db, jobs, events, log, now, close };
  } catch (error) {
    await connection.close();
    throw error;
  }
}
