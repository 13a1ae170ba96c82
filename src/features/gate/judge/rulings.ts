import { MEANING_RULES } from '../../../domain/canon/rules/meaning.ts';
import { violationOf } from '../../../domain/canon/screen.ts';
import type { Truth } from '../../../domain/canon/truth.ts';
import { isCanon, type Statement, statementSchema, type Violation } from '../../../domain/canon/violation.ts';
import type { Judgement } from '../../../platform/database/database.ts';
import { readStored } from '../../../platform/database/stored-json.ts';

/** What a judge said of one text. `problem` is why it gave no answer. */
export type Ruling = Omit<Judgement, 'createdAt'> & { readonly problem?: string };

/** Long enough to be the only one, and short enough to type. */
export const FINDING_ID_LENGTH = 10;

const groundsSchema = statementSchema.omit({ text: true });

export const statementIn = ({ statement, grounds }: Pick<Ruling, 'statement' | 'grounds'>): Statement | undefined =>
  statement === null ? undefined : { ...readStored(groundsSchema, grounds, 'judgement'), text: statement };

export const isDoubt = (found: Pick<Ruling, 'code'> | null): boolean => found?.code === 'DOUBTED';

/** An overruling holds for all of the lore or all of the story, or the judge would only cite the next passage. */
export const scopeOf = ({ kind }: Pick<Statement, 'kind'>): string =>
  kind === 'sheet' || kind === 'passage' ? 'lore' : kind === 'beat' || kind === 'fact' ? 'story' : 'canon';

const NAMES: Record<Statement['kind'], (source: string) => string> = {
  secret: () => 'the secret',
  truth: () => 'the canon',
  beat: (week) => `a beat of ${week}`,
  fact: (week) => `a timeline fact of ${week}`,
  sheet: (name) => `the sheet of ${name}`,
  passage: (heading) => `the lore under "${heading}"`,
};

const VERBS: Record<string, string> = {
  REVEALS_SECRET: 'gives away',
  SECRET_IN_DOUBT: 'may give away',
  DOUBTED: 'may contradict',
};

/** The words are ours and not the model's, which has seen the secrets. `truths` are as players know them now. */
export function violationsIn(ruling: Ruling | null, truths: readonly Truth[]): Violation[] {
  if (!ruling?.code) return [];
  const { basis, model, code, truthKey, problem } = ruling;
  const rule = { code, advice: MEANING_RULES[code as keyof typeof MEANING_RULES].advice };
  const statement = statementIn(ruling);
  if (!statement) return [violationOf(rule, { message: `${model} could not judge this. ${problem}` }, truths)];
  const { kind, source, text } = statement;
  const secret = truths.some((truth) => truth.secret && truth.key === truthKey);
  const about = kind === 'sheet' || kind === 'passage' ? ` of ${source}` : '';
  const finding = {
    message: `${model} finds that this ${VERBS[code] ?? 'contradicts'} ${NAMES[kind](source)}: ${text}`,
    advice: secret ? undefined : `That goes against what is known. This is true${about}: ${text}`,
    truthKey: truthKey ?? undefined,
    statement,
  };
  const overrulable = !isCanon(statement) && { findingId: basis.slice(0, FINDING_ID_LENGTH) };
  return [{ ...violationOf(rule, finding, truths), ...overrulable }];
}

/** Whether the truth that it rests on is still in force, and still secret if telling it was the fault. */
export function isUpheld({ code, statement, truthKey }: Ruling, truths: readonly Truth[]): boolean {
  const truth = truths.find(({ key }) => key === truthKey);
  const isLeak = code === 'REVEALS_SECRET' || code === 'SECRET_IN_DOUBT';
  return truth?.statement === statement && (truth.secret || !isLeak);
}
