import { storable } from '../platform/database/stored-json.ts';
import { Failure } from '../platform/failure.ts';
import type { Context } from './context.ts';

const LONGEST_TEXT = 500;
const LONGEST_LIST = 50;

/** These change nothing that the team answers for, and some come by the million. */
const UNRECORDED = new Set(['recordPlayerEvents', 'markRead', 'signIn']);
/** An erased id must not live on here, and a webhook's address may hold a key. */
const PRIVATE_ARGUMENTS = new Set(['playerId', 'url', 'base64']);

function brief(name: string, value: unknown): unknown {
  if (PRIVATE_ARGUMENTS.has(name)) return '(not kept)';
  if (Array.isArray(value)) return value.slice(0, LONGEST_LIST);
  return typeof value === 'string' && value.length > LONGEST_TEXT ? `${value.slice(0, LONGEST_TEXT)}…` : value;
}

/** Runs a mutation on the record. Every way in executes GraphQL, so no act of a person's can miss the log. */
export async function audited<T>({ app, caller }: Context, action: string, args: object, act: () => T): Promise<T> {
  if (!caller || UNRECORDED.has(action)) return act();
  const data = {
    by: caller.name,
    role: caller.role,
    action,
    arguments: storable(JSON.parse(JSON.stringify(args, brief))),
  };
  const { id } = await app.db.auditEntry.create({ data: { ...data, at: app.now() }, select: { id: true } });
  let outcome = 'DONE';
  try {
    return await act();
  } catch (error) {
    outcome = error instanceof Failure ? error.code : 'UNEXPECTED';
    throw error;
  } finally {
    // The act has happened either way, and its caller must hear how it went.
    await app.db.auditEntry
      .updateMany({ where: { id }, data: { outcome } })
      .catch((err) => app.log.warn({ err }, 'An outcome was not logged'));
  }
}
