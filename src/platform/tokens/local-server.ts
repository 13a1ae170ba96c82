import { readFile, rename, rm, writeFile } from 'node:fs/promises';
import { userInfo } from 'node:os';
import { join } from 'node:path';
import { lockFolder } from '../database/folder-lock.ts';
import { Failure } from '../failure.ts';
import { PATIENTLY, whenLetGo } from '../held-files.js';
import type { Platform } from '../platform.ts';
import { keepPrivate } from '../private-files.ts';
import type { Settings } from '../settings.ts';
import { hashSecret } from './secret.ts';
import { type Caller, createToken } from './tokens.ts';

export interface LocalServer {
  url: string;
  token: string;
  /** A hash of its DATABASE_URL, so a command that names another database does not land in this one. */
  database: string;
}

const folderOf = ({ dataDir }: Settings): string => join(dataDir, 'server');
const fileOf = (settings: Settings): string => join(folderOf(settings), 'address.json');
const databaseOf = ({ databaseUrl }: Settings): string => hashSecret(databaseUrl ?? 'embedded');

/** Whoever can open the data folder could change anything in it, so is an admin, under their account's name. */
export function localCaller(): Caller {
  try {
    return { name: userInfo().username, role: 'ADMIN' };
  } catch {
    // A container may run under an id that has no account.
    return { name: 'local', role: 'ADMIN' };
  }
}

async function readAddress(settings: Settings): Promise<LocalServer | undefined> {
  return readFile(fileOf(settings), 'utf8')
    .then(JSON.parse)
    .catch(() => undefined);
}

/** A server holds this lock for as long as it lives. Undefined if one does. */
function takeLock(settings: Settings, patienceMs: number): Promise<(() => void) | undefined> {
  return lockFolder(folderOf(settings), patienceMs).catch((error: unknown) => {
    if (error instanceof Failure && error.code === 'DATA_FOLDER_BUSY') return undefined;
    throw error;
  });
}

/** Leaves the server's URL and a token where commands look. Returns the function that withdraws them. */
export async function advertiseServer(platform: Platform, url: string): Promise<() => Promise<void>> {
  const { settings, db } = platform;
  const unlock = await takeLock(settings, 250);
  // Of several servers that share a folder, commands need only one.
  if (!unlock) return async () => {};

  const file = fileOf(settings);
  async function withdraw(): Promise<void> {
    const address = await readAddress(settings);
    await rm(file, PATIENTLY);
    if (address) await db.token.deleteMany({ where: { hash: hashSecret(address.token) } });
  }
  // A server that was killed has left its token behind.
  await withdraw();
  const { secret } = await createToken(platform, { ...localCaller(), by: 'server', origin: 'LOCAL' });
  const address: LocalServer = { url, token: secret, database: databaseOf(settings) };
  await writeFile(`${file}.new`, JSON.stringify(address), { mode: 0o600 });
  keepPrivate(`${file}.new`);
  await whenLetGo(() => rename(`${file}.new`, file));
  return () => withdraw().finally(unlock);
}

/** The server running on this data folder. A dead one's file is ignored: its port may be somebody else's by now. */
export async function findServer(settings: Settings): Promise<LocalServer | undefined> {
  const address = await readAddress(settings);
  if (address?.database !== databaseOf(settings)) return undefined;
  const unlock = await takeLock(settings, 0);
  unlock?.();
  return unlock ? undefined : address;
}
