// What PGlite's file system lacks on a real disk. It runs in the database's thread, and so is JavaScript.
import fs from 'node:fs';
import { isHeld, PAUSE_MS, TRIES } from '../held-files.js';

/** @typedef {{ realPath(node: unknown): string, stream_ops: object, node_ops: { readdir(node: unknown): string[] } }} NodeFs */

/** What Finder and Explorer leave in a folder. In pg_tblspc, one would stop every recovery. */
const CLUTTER = /^(\.DS_Store|\._.*|Thumbs\.db|desktop\.ini)$/i;

/**
 * Windows syncs only what is open for writing. Recovery opens files to read, and a folder cannot be synced at all:
 * its entries are left to NTFS's journal, as PostgreSQL's own Windows build leaves them.
 * @param {number} descriptor
 * @param {() => string} pathOf
 */
function sync(descriptor, pathOf) {
  try {
    fs.fsyncSync(descriptor);
  } catch (error) {
    if (/** @type {NodeJS.ErrnoException} */ (error).code !== 'EPERM') throw error;
    if (fs.fstatSync(descriptor).isDirectory()) return;
    const writable = fs.openSync(pathOf(), 'r+');
    fs.fsyncSync(writable);
    fs.closeSync(writable);
  }
}

/** PostgreSQL's Windows build waits for a held file, where this one would panic. Only this thread's `fs` changes. */
function waitForHeldFiles() {
  const { renameSync } = fs;
  fs.renameSync = (from, to) => {
    for (let tries = 1; ; tries++) {
      try {
        return renameSync(from, to);
      } catch (error) {
        if (!isHeld(error) || tries === TRIES) throw error;
        Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, PAUSE_MS);
      }
    }
  };
}

/** @param {{ NODEFS: NodeFs }} module */
function mend({ NODEFS }) {
  const list = NODEFS.node_ops.readdir;
  NODEFS.node_ops.readdir = (node) => list(node).filter((name) => !CLUTTER.test(name));
  // It has no fsync of its own, so without this a commit would not survive a power cut.
  /** @param {{ nfd?: number, node: unknown }} stream */
  const fsync = ({ nfd, node }) => {
    try {
      if (nfd !== undefined) sync(nfd, () => NODEFS.realPath(node));
    } catch {
      // Thrown into PostgreSQL, the error would hang it. Ending the thread fails the query, and recovery follows.
      process.exit(1);
    }
    return 0;
  };
  Object.assign(NODEFS.stream_ops, { fsync });
}

/**
 * An extension, so as to be in place before PostgreSQL runs: recovery ends in a checkpoint, which must reach the disk.
 * @type {import('@electric-sql/pglite').Extension}
 */
export const fileSystem = {
  name: 'fileSystem',
  async setup(_postgres, options) {
    waitForHeldFiles();
    return { emscriptenOpts: { ...options, preRun: [...(options.preRun ?? []), mend] } };
  },
};
