import { digest } from '../../algorithms/random/digest.ts';
import type { Database, Transaction } from '../../platform/database/database.ts';
import { Failure } from '../../platform/failure.ts';
import { changeLore, type Library, loreVersion, readLibrary } from './library.ts';

/** An import, a removal or a change of secrecy. A preview makes the very same change, and takes it back. */
export interface LoreChange<Result> {
  /** All that was asked for, as plain data. */
  readonly request: unknown;
  make(tx: Transaction): Promise<Result>;
}

export interface Rehearsal<Result> {
  readonly result: Result;
  readonly before: Library;
  readonly after: Library;
  readonly previewId: string;
}

/** Names the request together with all that its preview was worked out from. */
async function previewIdOf(tx: Transaction, request: unknown): Promise<string> {
  const { canonVersion } = await tx.installation.findFirstOrThrow();
  const seasons = await tx.season.findMany({ where: { status: { in: ['LIVE', 'DRAFT'] } }, select: { headId: true } });
  const held = await tx.week.findMany({ where: { status: 'HELD' }, select: { snapshotId: true } });
  const worlds = [...seasons.map(({ headId }) => headId ?? ''), ...held.map(({ snapshotId }) => snapshotId)].sort();
  return digest(await loreVersion(tx), canonVersion, ...worlds, JSON.stringify(request));
}

/** With a `previewId`, only if that is the preview of this change to things as they now stand. */
export function commitChange<Result>(
  db: Database,
  { request, make }: LoreChange<Result>,
  previewId?: string | null,
): Promise<Result> {
  return changeLore(db, async (tx) => {
    if (previewId != null && previewId !== (await previewIdOf(tx, request))) throw stalePreview();
    return make(tx);
  });
}

export const stalePreview = (): Failure =>
  new Failure(
    'STALE_PREVIEW',
    'The files, the lore, the canon or a season changed in the meantime, so nothing was done: make a new lore preview.',
  );

const TAKE_BACK = new Error('The change was only rehearsed.');

export async function rehearseChange<Result>(db: Database, change: LoreChange<Result>): Promise<Rehearsal<Result>> {
  let rehearsal: Rehearsal<Result> | undefined;
  const error: unknown = await changeLore(db, async (tx) => {
    const previewId = await previewIdOf(tx, change.request);
    const before = await readLibrary(tx);
    rehearsal = { previewId, before, result: await change.make(tx), after: await readLibrary(tx) };
    throw TAKE_BACK;
  }).catch((thrown: unknown) => thrown);
  if (!rehearsal) throw error;
  return rehearsal;
}
