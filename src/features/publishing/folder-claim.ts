// A packages folder belongs to one running world. A restored backup and a copied database have the world's id too, so
// the folder holds a claim that names the very copy, and where that copy's database is.
import { mkdir, stat } from 'node:fs/promises';
import { join } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { z } from 'zod';
import type { Installation, Transaction } from '../../platform/database/database.ts';
import { Failure } from '../../platform/failure.ts';
import type { Settings } from '../../platform/settings.ts';
import { encodeFile } from './content.ts';
import { absent, listPackages, readJson, readLatest, readManifest, replaceFile } from './export-folder.ts';

export const CLAIM = '.worldforge.json';

const FOLDER_LOCK = 0x0b0c;

/** It is copied to CDNs with the rest, so it holds no path, reason or secret. */
const claimSchema = z.object({
  worldId: z.string(),
  copyId: z.string(),
  database: z.string(),
  /** The folder's own file number, if the database is embedded. */
  folder: z.string().nullable(),
  /** Names of packages. A restore may have no database left to learn these from. */
  withdrawn: z.array(z.string()),
});
type Claim = z.infer<typeof claimSchema>;

/** These numbers outlast a failover and pg_upgrade. A dump that is loaded elsewhere gets others. */
export const CLAIMANT_QUERY = `SELECT *, concat((SELECT oid FROM pg_database WHERE datname = current_database()), ':',
  tableoid::bigint) AS oids FROM "World"`;
export type ClaimantRow = Installation & { oids: string };

/** The world, and where its database is. */
export type Claimant = Installation & { database: string };

/** Stays when a folder is renamed, and differs in a copy of it. */
const fileNumberOf = async (path: string): Promise<string> =>
  String((await stat(path, { bigint: true }).catch(absent))?.ino);

export async function claimantOf(
  { databaseUrl, dataDir }: Settings,
  { oids, ...world }: ClaimantRow,
): Promise<Claimant> {
  return { ...world, database: databaseUrl ? oids : await fileNumberOf(join(dataDir, 'database')) };
}

export async function loadClaimant(settings: Settings, db: Transaction): Promise<Claimant> {
  const [row] = await db.$queryRawUnsafe<[ClaimantRow]>(CLAIMANT_QUERY);
  return claimantOf(settings, row);
}

export const readClaim = (folder: string): Promise<Claim | undefined> => readJson(join(folder, CLAIM), claimSchema);

/** Keeps every other process from writing to the folder until the transaction ends. */
export async function lockPackagesFolder(tx: Transaction): Promise<void> {
  await tx.$executeRaw`SELECT pg_advisory_xact_lock(${FOLDER_LOCK})`;
}

/** The id of the world that has used the folder, if any. Another world's claim on no packages counts for nothing. */
export async function worldIn(folder: string, worldId: string): Promise<string | undefined> {
  const claim = await readClaim(folder);
  if (claim?.worldId === worldId) return worldId;
  const [first] = await listPackages(folder);
  if (first === undefined) return undefined;
  return (claim ?? (await readLatest(folder)) ?? (await readManifest(folder, first)))?.worldId;
}

async function isClaimedBy({ databaseUrl }: Settings, world: Claimant, folder: string, claim: Claim): Promise<boolean> {
  if (claim.copyId !== world.copyId) return false;
  // A project that was copied whole has a packages folder of its own.
  return claim.database === world.database || (!databaseUrl && claim.folder !== (await fileNumberOf(folder)));
}

/** Whether the folder's newest package is a real one that this database has not got to. */
async function isAhead(folder: string, world: Claimant): Promise<boolean> {
  const latest = await readLatest(folder);
  if (latest?.worldId !== world.id || latest.version <= world.packageVersion) return false;
  const name = (await listPackages(folder)).find((name) => latest.manifestUrl.startsWith(`${name}/`));
  return name !== undefined && (await readManifest(folder, name))?.version === latest.version;
}

/** For a folder that no world has used: whether this one has another. If not, the folder is new or was lost. */
async function exportsElsewhere(settings: Settings, world: Claimant): Promise<boolean> {
  const { folderPath } = world;
  if (!folderPath || folderPath === settings.packagesDir || world.claimedFrom !== world.database) return false;
  // That folder may be on another machine, where it cannot be looked for.
  if (settings.databaseUrl) return true;
  const claim = await readClaim(folderPath);
  return claim !== undefined && isClaimedBy(settings, world, folderPath, claim);
}

export const ofAnotherWorld = (folder: string): Failure =>
  new Failure(
    'FOLDER_OF_ANOTHER_WORLD',
    `The packages folder ${folder} holds another world's packages, so nothing is published from here: give this world a folder of its own.`,
    { remedy: { action: 'CONFIGURE_SERVER' } },
  );

/** Why this world may not use the folder that its settings name, if so. */
export async function findRefusal(settings: Settings, world: Claimant): Promise<Failure | undefined> {
  const folder = settings.packagesDir;
  const user = await worldIn(folder, world.id);
  if (user === undefined) {
    if (!(await exportsElsewhere(settings, world))) return undefined;
    const message = `This world's packages folder is ${world.folderPath}, not ${folder}, so nothing is published from here: use that folder, or claim this one in its place.`;
    return new Failure('WRONG_FOLDER', message, { remedy: { action: 'CLAIM_FOLDER' } });
  }
  if (user !== world.id) return ofAnotherWorld(folder);
  const claim = await readClaim(folder);
  const taken = claim?.worldId === world.id && !(await isClaimedBy(settings, world, folder, claim));
  if (!taken && !(await isAhead(folder, world))) return undefined;
  const cause = taken ? 'belongs to another copy of this world' : 'holds a later package than this database has';
  const message = `The packages folder ${folder} ${cause}, so nothing is published from here: give this copy a folder of its own or, if the other is gone for good, claim this one.`;
  return new Failure('FOLDER_TAKEN', message, { remedy: { action: 'CLAIM_FOLDER' } });
}

/** A folder that cannot be read stops no release: its export fails, and says so. */
export async function refuseOthersFolder(settings: Settings, db: Transaction): Promise<void> {
  const world = await loadClaimant(settings, db);
  const refusal = await findRefusal(settings, world).catch(() => undefined);
  if (refusal) throw refusal;
}

/** Makes the folder and the database name each other. It writes only what is out of date. */
export async function writeClaim(settings: Settings, tx: Transaction, world: Claimant, withdrawn: string[]) {
  const { packagesDir: folderPath, databaseUrl } = settings;
  const { id: worldId, copyId, database } = world;
  const before = await readClaim(folderPath);
  const kept = before?.worldId === worldId ? before.withdrawn : [];
  await mkdir(folderPath, { recursive: true });
  const folder = databaseUrl ? null : await fileNumberOf(folderPath);
  const claim: Claim = { worldId, copyId, database, folder, withdrawn: [...new Set([...kept, ...withdrawn])] };
  if (!isDeepStrictEqual(claim, before)) await replaceFile(folderPath, CLAIM, encodeFile(claim));
  // Machines may mount the one folder at different paths, and must not take turns at recording theirs.
  const moved = world.folderPath !== folderPath && (!databaseUrl || before?.copyId !== copyId);
  if (moved || world.claimedFrom !== database) {
    await tx.installation.updateMany({ data: { folderPath, claimedFrom: database } });
  }
}
