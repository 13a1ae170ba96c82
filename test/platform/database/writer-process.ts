// Commits numbered rows from inside a job, and prints each number once it is committed, until it is killed.
import { z } from 'zod';
import { openPlatform } from '../../../src/platform/platform.ts';
import { loadSettings } from '../../../src/platform/settings.ts';

const { db, jobs } = await openPlatform(loadSettings());
jobs.define('count', z.object({}), async () => {
  for (let n = 1; ; n++) {
    await db.installation.updateMany({ data: { packageVersion: n, canonVersion: n } });
    console.log(`committed ${n}`);
  }
});
await jobs.enqueue('count', {}, { by: 'doomed' });
