import type { SignInCode, Token } from '../database/database.ts';
import { Failure } from '../failure.ts';
import type { Platform } from '../platform.ts';
import { hashSecret, newSecret } from './secret.ts';
import { type Caller, checkedName, createToken, type IssuedToken, revokeToken } from './tokens.ts';

const HOUR_MS = 3_600_000;
const CODE_LIFE_MS = HOUR_MS;
const SESSION_LIFE_MS = 7 * 24 * HOUR_MS;

/** A code may go in a link, where a token must not: it works once, and not for long. */
export async function createSignInCode(
  { db, now }: Platform,
  { name, role }: Caller,
  createdBy?: string,
): Promise<string> {
  const code = newSecret('wfc');
  const expiresAt = new Date(now().getTime() + CODE_LIFE_MS);
  await db.signInCode.deleteMany({ where: { expiresAt: { lte: now() } } });
  await db.signInCode.create({ data: { hash: hashSecret(code), name: checkedName(name), role, createdBy, expiresAt } });
  return code;
}

/** The links that could still be used, oldest first. */
export const listSignInLinks = ({ db, now }: Platform): Promise<SignInCode[]> =>
  db.signInCode.findMany({ where: { expiresAt: { gt: now() } }, orderBy: { expiresAt: 'asc' } });

export async function withdrawSignInLink({ db }: Platform, id: string): Promise<SignInCode> {
  const link = await db.signInCode.findUnique({ where: { id } });
  if (link && (await db.signInCode.deleteMany({ where: { id } })).count) return link;
  throw new Failure(
    'LINK_NOT_FOUND',
    'There is no such unused link. If it has been used, revoke the token that it made.',
  );
}

/** Whom a code would sign in. It is not used up. */
export async function findInvitee({ db, now }: Platform, code: string): Promise<Caller | null> {
  const where = { hash: hashSecret(code), expiresAt: { gt: now() } };
  return db.signInCode.findFirst({ where, select: { name: true, role: true } });
}

export async function signIn(platform: Platform, code: string): Promise<IssuedToken> {
  const { db, now } = platform;
  const where = { hash: hashSecret(code), expiresAt: { gt: now() } };
  const found = await db.signInCode.findFirst({ where });
  // Of two who race with one code, only one deletes it.
  if (!found || !(await db.signInCode.deleteMany({ where })).count) {
    const message = 'This sign-in link has been used or has expired: get another.';
    throw new Failure('BAD_SIGN_IN_CODE', message, { remedy: { action: 'GET_SIGN_IN_LINK' } });
  }
  const expiresAt = new Date(now().getTime() + SESSION_LIFE_MS);
  return createToken(platform, { name: found.name, role: found.role, by: found.name, origin: 'SIGN_IN', expiresAt });
}

/** Ends the caller's token if signing in made it. One that was pasted in may have other users, and stays. */
export async function signOut(platform: Platform, caller: Caller | Token): Promise<void> {
  if ('origin' in caller && caller.origin === 'SIGN_IN') await revokeToken(platform, caller.id, { keepLinks: true });
}

export const signInLink = (serverUrl: string, code: string): string => `${serverUrl}/#code=${code}`;
