import { describe } from 'vitest';
import { restore } from '../../src/features/publishing/restore.ts';
import { createTestFolder } from '../support/platform.ts';
import { fixture, RELEASES } from './fixtures.ts';
import { runsOn } from './runs-on.ts';
import { createStoredFolder } from './stored.ts';

describe.each(RELEASES)('of release %s', (release) => {
  describe('a PostgreSQL database', () =>
    runsOn(release, () => createStoredFolder(release, process.env.TEST_DATABASE_URL)));

  describe('a backup', () =>
    runsOn(release, async () => {
      const folder = await createTestFolder();
      await restore(folder.settings, fixture(release, 'world.backup'), { moved: true });
      return folder;
    }));
});
