// Windows will not replace or move what somebody has open: a virus scanner, the indexer or a web server. They let go
// soon. JavaScript, because the database's thread uses it too.
import { setTimeout as sleep } from 'node:timers/promises';

export const PAUSE_MS = 50;
export const TRIES = 100;

/** Options for `rm`, which then waits for a held file by itself. */
export const PATIENTLY = { recursive: true, force: true, maxRetries: 10 };

/** @param {unknown} error */
export function isHeld(error) {
  const { syscall, code = '' } = /** @type {NodeJS.ErrnoException} */ (error);
  return syscall === 'rename' && ['EPERM', 'EBUSY', 'EACCES'].includes(code);
}

/**
 * Runs work that ends in a rename, and again for a few seconds while that is refused.
 * @param {() => Promise<void>} work
 * @returns {Promise<void>}
 */
export async function whenLetGo(work) {
  for (let tries = 1; ; tries++) {
    try {
      return await work();
    } catch (error) {
      if (!isHeld(error) || tries === TRIES) throw error;
      await sleep(PAUSE_MS);
    }
  }
}
