import type { Database, Role, Token, TokenOrigin, Transaction } from '../database/database.ts';
import { sharedLookup } from '../database/shared-lookup.ts';
import { Failure } from '../failure.ts';
import type { Platform } from '../platform.ts';
import { hashSecret, newSecret } from './secret.ts';

/** The topic on which a revoked token's id is published. */
export const TOKEN_REVOKED = 'token-revoked';

const NAME = /^[^\p{Cc}]{1,100}$/u;

/** Who is asking. The name is what records keep. */
export interface Caller {
  name: string;
  role: Role;
}

export interface IssuedToken {
  token: Token;
  /** Known only now: the database keeps its hash. */
  secret: string;
}

export function checkedName(name: string): string {
  if (NAME.test(name.trim())) return name.trim();
  throw new Failure('BAD_TOKEN_NAME', 'A token needs a name of 1 to 100 characters on one line: say who will use it.');
}

export async function createToken(
  { db, now }: Platform,
  request: Caller & { by: string; origin?: TokenOrigin; expiresAt?: Date },
): Promise<IssuedToken> {
  const { role, by, origin = 'CREATED', expiresAt } = request;
  const name = checkedName(request.name);
  const secret = newSecret('wft');
  const data = { name, role, origin, expiresAt, hash: hashSecret(secret), createdBy: by, createdAt: now() };
  return { token: await db.token.create({ data }), secret };
}

export const isUsable = (token: Token, now: Date): boolean =>
  !token.revokedAt && (!token.expiresAt || token.expiresAt > now);

const tokenFinder = (db: Database) =>
  sharedLookup(async (hashes: readonly string[]) => {
    const tokens = await db.token.findMany({ where: { hash: { in: [...new Set(hashes)] } } });
    const byHash = new Map(tokens.map((token) => [token.hash, token]));
    return hashes.map((hash) => byHash.get(hash));
  });

const finders = new WeakMap<Database, ReturnType<typeof tokenFinder>>();

/** Null for a secret that is unknown, revoked or expired. */
export async function authenticate({ db, now }: Platform, secret: string): Promise<Token | null> {
  const find = finders.get(db) ?? tokenFinder(db);
  finders.set(db, find);
  const token = await find(hashSecret(secret));
  return token && isUsable(token, now()) ? token : null;
}

/** An unused link would let a person back in, whether it is for them or they made it under another name. */
export async function withdrawLinksOf(db: Transaction, name: string): Promise<void> {
  await db.$executeRaw`DELETE FROM "SignInCode" WHERE lower(name) = lower(${name}) OR "createdBy" = ${name}`;
}

/** Ends a token and, unless its holder is only signing out, their unused links. */
export function revokeToken({ db, events, now }: Platform, id: string, { keepLinks = false } = {}): Promise<Token> {
  return db.$transaction(async (tx) => {
    const { count } = await tx.token.updateMany({ where: { id, revokedAt: null }, data: { revokedAt: now() } });
    const token = await tx.token.findUnique({ where: { id } });
    if (!token) throw new Failure('TOKEN_NOT_FOUND', 'No token has that id: list the tokens to find it.');
    if (count && !keepLinks) await withdrawLinksOf(tx, token.name);
    await events.publish(TOKEN_REVOKED, id, tx);
    return token;
  });
}
