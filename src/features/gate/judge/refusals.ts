import { MEANING_RULES } from '../../../domain/canon/rules/meaning.ts';
import { violationOf } from '../../../domain/canon/screen.ts';
import type { Truth } from '../../../domain/canon/truth.ts';
import type { Violation } from '../../../domain/canon/violation.ts';
import type { Judgement } from '../../../platform/database/database.ts';
import type { Platform } from '../../../platform/platform.ts';
import { hashText } from '../verdicts.ts';

export type Ruling = Pick<Judgement, 'model' | 'code' | 'statement' | 'truthKey'>;

/** The words are ours and not the model's, which has seen the secrets. */
export function violationsIn({ model, code, statement, truthKey }: Ruling, truths: readonly Truth[]): Violation[] {
  if (code === null) return [];
  const known = code as keyof typeof MEANING_RULES;
  const secret = truths.some((truth) => truth.secret && truth.key === truthKey);
  const verb = known === 'REVEALS_SECRET' ? 'gives away the secret' : 'contradicts';
  const finding = {
    message: `${model} finds that this ${verb} ${truthKey ? 'the canon' : 'the timeline'}: ${statement}`,
    advice: secret ? undefined : `That contradicts what is known. This is true: ${statement}`,
    truthKey: truthKey ?? undefined,
  };
  return [violationOf({ code, advice: MEANING_RULES[known].advice }, finding, truths)];
}

export type Refusals = (text: string) => readonly Violation[];

/**
 * What a judge has refused for the sake of a truth that still stands, or of a secret that is still kept. Switching the
 * judge off pardons nothing, and naming another gives every text a new hearing.
 */
export async function loadRefusals(
  { db, settings }: Pick<Platform, 'db' | 'settings'>,
  truths: readonly Truth[],
): Promise<Refusals> {
  const rows = await db.judgement.findMany({
    where: { truthKey: { not: null }, model: settings.judgeModel },
    orderBy: { basis: 'asc' },
  });
  const byKey = new Map(truths.map((truth) => [truth.key, truth]));
  const standing = rows.filter(({ code, statement, truthKey }) => {
    const truth = byKey.get(truthKey ?? '');
    return truth?.statement === statement && (truth.secret || code !== 'REVEALS_SECRET');
  });
  if (standing.length === 0) return () => [];
  const byText = new Map(standing.map((row) => [row.textHash, row]));
  return (text) => {
    const ruling = byText.get(hashText(text));
    return ruling ? violationsIn(ruling, truths) : [];
  };
}
