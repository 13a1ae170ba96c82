import { execFileSync } from 'node:child_process';
import { mkdirSync, statSync } from 'node:fs';
import { join, resolve } from 'node:path';

/** SYSTEM and Administrators, who stand where root does. */
const SUPERUSERS = ['S-1-5-18', 'S-1-5-32-544'];

/** By its full path, since Windows would look in the working folder first, and Git brings a whoami of its own. */
function runSystemProgram(name: string, args: string[]): string {
  const program = join(process.env.SystemRoot ?? 'C:\\Windows', 'System32', name);
  return execFileSync(program, args, { encoding: 'utf8', stdio: 'pipe', windowsHide: true });
}

/**
 * Does on Windows what a mode of 600 or 700 does elsewhere. Windows ignores modes, and outside a user's profile a new
 * file is open to every account.
 */
export function keepPrivate(path: string): void {
  if (process.platform !== 'win32') return;
  try {
    const account = runSystemProgram('whoami.exe', ['/user', '/fo', 'csv', '/nh']).match(/S-1(-\d+)+(?="\s*$)/)?.[0];
    if (!account) throw new Error('whoami names no account');
    const rights = statSync(path).isDirectory() ? '(OI)(CI)F' : 'F';
    const grants = [account, ...SUPERUSERS].flatMap((sid) => ['/grant:r', `*${sid}:${rights}`]);
    runSystemProgram('icacls.exe', [resolve(path), ...grants, '/inheritance:r']);
  } catch (cause) {
    // An exFAT disk has no permissions to set, and is no reason to stop.
    process.emitWarning(`Other accounts may be able to read ${path}: ${(cause as Error).message}`);
  }
}

/** Makes the folder, if it is missing, for this account alone. One that is there keeps the rights it was given. */
export function makePrivateFolder(folder: string): void {
  const outermost = mkdirSync(folder, { recursive: true, mode: 0o700 });
  if (outermost) keepPrivate(outermost);
}
