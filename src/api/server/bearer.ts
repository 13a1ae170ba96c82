import type { IncomingMessage, ServerResponse } from 'node:http';
import type { Token } from '../../platform/database/database.ts';
import type { Platform } from '../../platform/platform.ts';
import { authenticate } from '../../platform/tokens/tokens.ts';
import { can, type Permission } from '../permissions.ts';
import { refuse } from './refuse.ts';

export const BAD_TOKEN = 'This token is unknown, revoked or expired: send a current one as "Bearer TOKEN".';

/** Null when no credential was sent. A bad one is refused, never taken for an anonymous caller. */
export async function readBearer(platform: Platform, authorization: unknown): Promise<Token | null | 'refused'> {
  if (authorization === undefined || authorization === null) return null;
  const secret = typeof authorization === 'string' && /^Bearer +(\S+)$/i.exec(authorization)?.[1];
  return (secret && (await authenticate(platform, secret))) || 'refused';
}

/** The caller, if they have the permission. Otherwise the request has been refused. */
export async function admit(
  platform: Platform,
  request: IncomingMessage,
  response: ServerResponse,
  permission: Permission,
): Promise<Token | undefined> {
  const caller = await readBearer(platform, request.headers.authorization);
  if (!caller || caller === 'refused') {
    response.setHeader('www-authenticate', 'Bearer');
    refuse(response, 401, 'UNAUTHENTICATED', 'This needs a current token: send "Authorization: Bearer TOKEN".');
    return undefined;
  }
  if (can(caller, permission)) return caller;
  const role = caller.role.toLowerCase();
  refuse(response, 403, 'FORBIDDEN', `The ${role} access role may not use this: ask an admin for another token.`);
  return undefined;
}
