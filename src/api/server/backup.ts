import { createReadStream, createWriteStream } from 'node:fs';
import { mkdtemp, rm, stat } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pipeline } from 'node:stream/promises';
import { dumpWorld } from '../../platform/backup/dump.ts';
import { PATIENTLY } from '../../platform/held-files.js';
import { keepPrivate } from '../../platform/private-files.ts';
import { audited } from '../audit.ts';
import { contextFor, type Services } from '../context.ts';
import { admit } from './bearer.ts';
import type { Route } from './http.ts';

/** The embedded database is open to its server alone, so a backup beside one is taken through it. */
export function backupRoute(app: Services): Route {
  return async (request, response, path) => {
    if (path !== '/api/backup' || request.method !== 'POST') return false;
    const caller = await admit(app, request, response, 'administer');
    if (!caller) return true;
    const folder = await mkdtemp(join(tmpdir(), 'worldforge-backup-'));
    try {
      keepPrivate(folder);
      // Through a file, so that a slow reader does not hold the database.
      const file = join(folder, 'backup');
      await audited(contextFor(app, caller), 'backup', {}, () => dumpWorld(app.db, createWriteStream(file)));
      const { size } = await stat(file);
      response.writeHead(200, {
        'content-type': 'application/gzip',
        'content-length': size,
        'cache-control': 'no-store',
      });
      await pipeline(createReadStream(file), response);
    } finally {
      await rm(folder, PATIENTLY);
    }
    return true;
  };
}
