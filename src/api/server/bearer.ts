import type { Token } from '../../platform/database/database.ts';
import type { Platform } from '../../platform/platform.ts';
import { authenticate } from '../../platform/tokens/tokens.ts';

export const BAD_TOKEN = 'This token is unknown, revoked or expired: send a current one as "Bearer TOKEN".';

/** Null when no credential was sent. A bad one is refused, never taken for an anonymous caller. */
export async function readBearer(platform: Platform, authorization: unknown): Promise<Token | null | 'refused'> {
  if (authorization === undefined || authorization === null) return null;
  const secret = typeof authorization === 'string' && /^Bearer +(\S+)$/i.exec(authorization)?.[1];
  return (secret && (await authenticate(platform, secret))) || 'refused';
}
