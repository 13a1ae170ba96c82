import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { Platform } from '../platform.ts';
import { keepPrivate, makePrivateFolder } from '../private-files.ts';
import { hashSecret } from './secret.ts';
import { createToken, TOKEN_REVOKED, withdrawLinksOf } from './tokens.ts';

const ADMIN = { name: 'admin', role: 'ADMIN' } as const;

/**
 * Makes sure that a server has an admin: WORLDFORGE_ADMIN_TOKEN, which replaces any earlier value of that setting, or
 * else one made at first start. That one goes to a private file, never the log; its path is returned.
 */
export async function ensureAdminToken(platform: Platform): Promise<string | undefined> {
  const { db, events, settings } = platform;
  const hash = settings.adminToken && hashSecret(settings.adminToken);
  const replaced = await db.token.findMany({ where: { origin: 'SETTING', revokedAt: null, hash: { not: hash } } });
  for (const { id } of replaced) {
    // Deleted and not revoked, so that rolling a deployment back to the earlier value works.
    await db.token.deleteMany({ where: { id } });
    await withdrawLinksOf(db, ADMIN.name);
    await events.publish(TOKEN_REVOKED, id);
  }

  if (hash) {
    await db.token.createMany({
      data: { ...ADMIN, origin: 'SETTING', hash, createdBy: 'server' },
      skipDuplicates: true,
    });
    return undefined;
  }
  if (await db.token.count({ where: { role: 'ADMIN', origin: 'CREATED' } })) return undefined;
  const { secret } = await createToken(platform, { ...ADMIN, by: 'server' });
  const file = join(settings.dataDir, 'admin-token');
  makePrivateFolder(settings.dataDir);
  await writeFile(file, `${secret}\n`, { mode: 0o600 });
  keepPrivate(file);
  return file;
}
