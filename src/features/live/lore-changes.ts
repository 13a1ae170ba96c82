import type { Violation } from '../../domain/canon/violation.ts';
import { labelOf } from '../../domain/world/label.ts';
import { proseOf } from '../../domain/world/prose.ts';
import { findEntity } from '../../domain/world/world.ts';
import type { Database } from '../../platform/database/database.ts';
import { Failure, say } from '../../platform/failure.ts';
import { failureOf } from '../../platform/jobs/job.ts';
import type { Platform } from '../../platform/platform.ts';
import { loadCanon } from '../gate/canon-store.ts';
import { canonFor } from '../gate/edit-gate.ts';
import { secretLoreInWorld, toldBy, truthsFromSecretLore } from '../gate/secret-lore.ts';
import { commitChange, type LoreChange, rehearseChange } from '../lore/changes.ts';
import type { Library } from '../lore/library.ts';
import { compileNames } from '../lore/names.ts';
import { diffSecrecy, type SecrecyDiff } from '../lore/secrecy-diff.ts';
import { findLatestPackage } from '../publishing/version.ts';
import { findHeldWeek } from '../snapshots/held-week.ts';
import { findLiveSeason, type Season, seasonOf } from '../snapshots/season.ts';
import { loadWorld } from '../snapshots/snapshots.ts';
import { OBEY_CANON } from './corrections.ts';

/** A text of a season that uses secret lore. */
export interface SecretLoreUse {
  readonly seasonId: string;
  readonly live: boolean;
  readonly identity: string;
  readonly label: string;
  readonly field: string;
  readonly text: string;
  readonly reason: string;
}

export interface LorePreview<Result> extends SecrecyDiff {
  readonly id: string;
  readonly result: Result;
  readonly uses: SecretLoreUse[];
  /** The hidden names that a theme or an author's public truth gives players all the same. */
  readonly namesStillTold: string[];
  /** The statements of chapters' truths that will be told no more. */
  readonly truthsSetAside: string[];
}

export async function usesIn(
  db: Database,
  season: Season,
  snapshotId: string,
  library?: Library,
): Promise<SecretLoreUse[]> {
  const world = await loadWorld(db, snapshotId);
  const { canon } = await canonFor(db, world);
  const described = ({ identity, field, message }: Violation): SecretLoreUse[] => {
    const entity = findEntity(world, identity ?? '');
    if (!entity || !identity || !field) return [];
    const text = proseOf(entity).find((prose) => prose.field === field)?.text ?? '';
    const where = { seasonId: season.id, live: season.status === 'LIVE', identity, label: labelOf(world, entity) };
    return [{ ...where, field, text, reason: message }];
  };
  return (await secretLoreInWorld(db, { canon, brief: season.brief, library }, world)).flatMap(described);
}

/** In what players have, in the edits that wait and in the held week. */
async function usesInLive(db: Database, library?: Library): Promise<SecretLoreUse[]> {
  const season = await findLiveSeason(db);
  if (!season) return [];
  const others = [await findLatestPackage(db), await findHeldWeek(db, season.id)];
  const uses = new Map<string, SecretLoreUse>();
  for (const snapshotId of new Set([season.headId, ...others.flatMap((other) => other?.snapshotId ?? [])]))
    for (const use of await usesIn(db, season, snapshotId, library))
      uses.set(`${use.identity} ${use.field} ${use.text}`, use);
  return [...uses.values()];
}

/** Makes the change, looks at all that follows from it, and takes it back. */
export async function previewLoreChange<Result>(
  { db }: Platform,
  change: LoreChange<Result>,
  movesIn: (result: Result) => ReadonlyMap<string, string> = () => new Map(),
): Promise<LorePreview<Result>> {
  const { previewId: id, result, before, after } = await rehearseChange(db, change);
  const canon = await loadCanon(db);
  const uses = await usesInLive(db, after);
  const rows = await db.season.findMany({ where: { status: { in: ['DRAFT', 'LIVE'] } }, orderBy: { id: 'asc' } });
  const seasons = rows.map(seasonOf);
  for (const season of seasons)
    if (season.status === 'DRAFT' && season.headId) uses.push(...(await usesIn(db, season, season.headId, after)));
  const aside = await truthsFromSecretLore(db, { canon });
  const truths = (await truthsFromSecretLore(db, { canon, library: after })).filter((truth) => !aside.includes(truth));
  const diff = diffSecrecy(before, after, canon.truths, movesIn(result));
  const told = [...toldBy(canon), ...seasons.map(({ brief }) => brief.theme)];
  const find = compileNames(diff.hiddenNames.map((name) => [name, name]));
  const namesStillTold = [...new Set(told.flatMap(find).map(({ named }) => named))];
  return { id, result, ...diff, namesStillTold, uses, truthsSetAside: truths.map(({ statement }) => statement) };
}

/** Waits for the correction, so that whoever changed the lore hears if the game still has what is now secret. */
export async function applyLoreChange<Result>(
  { db, jobs }: Platform,
  change: LoreChange<Result>,
  previewId: string | null | undefined,
  by: string,
): Promise<Result> {
  const result = await commitChange(db, change, previewId);
  if ((await usesInLive(db)).length === 0) return result;
  const failure = failureOf(await jobs.wait((await jobs.enqueue(OBEY_CANON, {}, { by })).id));
  if (!failure) return result;
  throw new Failure(
    'NOT_CORRECTED',
    say`The lore is changed, and nothing more will be published from what is secret, but players still have some of it. ${failure.parts}`,
    { remedy: failure.remedy },
  );
}
