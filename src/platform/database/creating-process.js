// Starts the embedded database in an empty folder, which makes it, and closes it again. JavaScript, because it starts
// without the TypeScript loader.
import { Worker } from 'node:worker_threads';

// The folder's lock has gone with the parent, and another process may be about to begin again.
process.on('disconnect', () => process.kill(process.pid, 'SIGKILL'));

const workerData = { folder: process.argv[2], forCommand: true };
new Worker(new URL('./embedded-worker.js', import.meta.url), { workerData })
  .on('message', () => process.exit(0))
  .on('error', (error) => process.send?.(String(error.stack ?? error)))
  .on('exit', () => process.exit(1))
  .postMessage(null);
