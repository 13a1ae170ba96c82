import { once } from 'node:events';
import { createWriteStream, existsSync } from 'node:fs';
import { rename, rm, stat } from 'node:fs/promises';
import { Writable } from 'node:stream';
import { finished } from 'node:stream/promises';
import type { Command } from 'commander';
import type { Restored, RestoreOptions } from '../../features/publishing/restore.ts';
import { readHeader } from '../../platform/backup/format.ts';
import { isDiskFull } from '../../platform/disk.ts';
import { Failure } from '../../platform/failure.ts';
import { whenLetGo } from '../../platform/held-files.js';
import { keepPrivate } from '../../platform/private-files.ts';
import type { Settings } from '../../platform/settings.ts';
import { findServer, type LocalServer } from '../../platform/tokens/local-server.ts';
import { noWorld } from '../no-world.ts';
import { printProblem } from '../output.ts';
import { action } from '../session.ts';
import { commandSettings } from '../settings.ts';

async function dumpThrough({ url, token }: LocalServer, destination: Writable): Promise<void> {
  const response = await fetch(`${url}/api/backup`, { method: 'POST', headers: { authorization: `Bearer ${token}` } });
  if (!response.ok || !response.body) {
    throw new Failure('BACKUP_FAILED', `The server at ${url} took no backup (${response.status}): its log says why.`);
  }
  await response.body.pipeTo(Writable.toWeb(destination));
}

async function dump(settings: Settings, destination: Writable): Promise<void> {
  const server = !settings.databaseUrl && (await findServer(settings));
  if (server) return dumpThrough(server, destination);
  const [{ openPlatform }, { dumpWorld }] = await Promise.all([
    import('../../platform/platform.ts'),
    import('../../platform/backup/dump.ts'),
  ]);
  const { db, close } = await openPlatform(settings);
  await dumpWorld(db, destination).finally(close);
}

/** The file appears whole or not at all. It holds secret lore, so it is its owner's alone. */
export async function backUp(settings: Settings, file: string): Promise<void> {
  const { hasWorld } = await import('../../platform/database/has-world.ts');
  if (!(await hasWorld(settings))) throw noWorld(settings);
  const partial = `${file}.${process.pid}.partial`;
  const destination = createWriteStream(partial, { mode: 0o600, flush: true });
  try {
    await once(destination, 'open');
    keepPrivate(partial);
    await Promise.all([finished(destination), dump(settings, destination)]);
    await whenLetGo(() => rename(partial, file));
  } catch (cause) {
    destination.destroy();
    await rm(partial, { force: true });
    const { syscall, code } = cause as NodeJS.ErrnoException;
    if (!syscall || isDiskFull(cause)) throw cause;
    throw new Failure('BACKUP_FAILED', `${file} cannot be written (${code}): name a file in a folder that can.`, {
      cause,
    });
  }
}

function describeRestored(
  { takenAt, nextVersion, lostPackages, withdrawnNewest }: Restored,
  { replace, moved }: RestoreOptions,
): string {
  const lines = [`Restored the world as of ${takenAt}. Its next package will be version ${nextVersion}.`];
  if (!replace && !moved)
    lines.push('If players were erased or tokens revoked after that, erase and revoke them again.');
  if (lostPackages.length) {
    lines.push(`Released after the backup, and still to be had until you withdraw them: ${lostPackages.join(', ')}.`);
  }
  if (withdrawnNewest) {
    lines.push(
      `${withdrawnNewest} stays withdrawn, but the live season holds its content again, so the schedule is paused.`,
      'Make the correction again, and then run "worldforge live resume".',
    );
  }
  return lines.join('\n');
}

export function defineBackup(command: Command): void {
  command
    .argument('<file>')
    .option('--force', 'overwrite the file')
    .action(
      action(async (session, file: string, { force }: { force?: boolean }) => {
        if (existsSync(file) && !force)
          throw new Failure('FILE_EXISTS', `${file} exists: name another, or add --force.`);
        await backUp(commandSettings(), file);
        const [{ worldId, servedVersion }, { size: bytes }] = await Promise.all([readHeader(file), stat(file)]);
        const at = servedVersion ? ` at package version ${servedVersion}` : '';
        const text = `${file} now holds this world${at}, in ${(bytes / 1e6).toFixed(1)} MB.`;
        session.print({ file, worldId, packageVersion: servedVersion ?? 0, bytes }, text);
      }),
    );
}

export function defineRestore(command: Command): void {
  command
    .argument('<file>')
    .option('--replace', 'destroy the world that is there')
    .option('--moved', 'the old world has released nothing since the backup, so keep counting from it')
    .option('--claim-folder', 'the world that has the packages folder is gone for good, so take the folder')
    .action(
      action(async (session, file: string, options: RestoreOptions) => {
        const settings = commandSettings();
        const server = await findServer(settings);
        if (server) throw new Failure('DATABASE_IN_USE', `This world is being served at ${server.url}: stop it first.`);
        const { restore } = await import('../../features/publishing/restore.ts');
        const restored = await restore(settings, file, options);
        session.print(restored, describeRestored(restored, options));
        if (restored.exportProblem) printProblem(restored.exportProblem);
      }),
    );
}
