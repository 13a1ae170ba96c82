import { screenFor } from '../../domain/canon/screen.ts';
import { statementOf } from '../../domain/canon/statements.ts';
import type { Truth } from '../../domain/canon/truth.ts';
import type { Violation } from '../../domain/canon/violation.ts';
import { Failure } from '../../platform/failure.ts';
import type { Platform } from '../../platform/platform.ts';
import { SOMEONE } from './judge/cases.ts';
import { judgeCases } from './judge/judge.ts';
import { nearestTruths } from './judge/nearest-truths.ts';
import { isDoubt, violationsIn } from './judge/rulings.ts';
import { withSecretNames } from './secret-names.ts';

export interface ContradictedLine {
  readonly lineId: string;
  readonly key: string;
  readonly text: string;
  /** The week that first shipped it. */
  readonly week: number;
  /** Whether it is still in the world, and so has to be retired. */
  readonly current: boolean;
  readonly violations: readonly Violation[];
}

/**
 * The live season's shipped lines that offend the `added` truths. A judge is asked only about those still in the
 * world, and its refusals are stored, so the next audit finds them too.
 */
export async function findContradictedLines(
  platform: Platform,
  added: readonly Truth[],
  canon: readonly Truth[],
): Promise<ContradictedLine[]> {
  const { db, settings } = platform;
  const season = await db.season.findFirst({
    where: { status: 'LIVE' },
    select: { id: true, head: { select: { versionIds: true } } },
  });
  if (!season) return [];
  const head = new Set(season.head?.versionIds);
  const shipped = await db.shippedLine.findMany({
    where: { seasonId: season.id },
    orderBy: [{ week: 'asc' }, { lineId: 'asc' }],
  });
  const screen = screenFor({
    truths: (await withSecretNames(db, { version: 0, truths: added })).truths,
    bannedWords: [],
  });
  const lines = shipped.map(({ lineId, key, text, week, versionId }) => {
    const violations = screen.read(text).violations.filter(({ truthKey }) => truthKey !== null);
    return { lineId, key, text, week, current: head.has(versionId), violations };
  });

  if (settings.judgeModel) {
    const unsure = lines.filter(({ current, violations }) => current && violations.length === 0);
    const texts = unsure.map(({ text }) => text);
    const secrets = added.filter(({ secret }) => secret).map(statementOf);
    const near = await nearestTruths(
      platform,
      added.filter(({ secret }) => !secret),
      texts,
    );
    const cases = texts.map((text, at) => ({ text, source: SOMEONE, statements: [...secrets, ...(near[at] ?? [])] }));
    const rulings = await judgeCases(platform, { model: settings.judgeModel, seasonId: season.id, job: null }, cases);
    // A doubt is no reason to take back what players have. It goes to the reviewer's list.
    const judged = rulings.map((ruling) => (isDoubt(ruling) ? [] : violationsIn(ruling, canon)));
    for (const [i, line] of unsure.entries()) line.violations = judged[i] ?? [];
    const unjudged = judged.flat().find(({ code }) => code === 'NOT_JUDGED');
    if (unjudged)
      throw new Failure(
        'NOT_JUDGED',
        `The live lines could not be checked against the new canon: try again, or set WORLDFORGE_JUDGE_MODEL to a stronger model. ${unjudged.message}`,
        { remedy: { action: 'CONFIGURE_SERVER' } },
      );
  }
  return lines.filter(({ violations }) => violations.length > 0);
}
