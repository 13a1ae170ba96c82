import { storable } from '../../../domain/canon/screen.ts';
import type { Statement } from '../../../domain/canon/violation.ts';
import { isCanon } from '../../../domain/canon/violation.ts';
import { batchesOf } from '../../../domain/world/groups.ts';
import { hashText } from '../hash-text.ts';
import type { Case } from './cases.ts';
import { examIdOf } from './exam.ts';
import { allDone, hear, type JudgeServices, type Sitting } from './hear.ts';
import type { Offence } from './prompt.ts';
import type { Ruling } from './rulings.ts';
import { isDoubt } from './rulings.ts';

const CONTRADICTS = {
  secret: 'CONTRADICTS_CANON',
  truth: 'CONTRADICTS_CANON',
  beat: 'CONTRADICTS_BEAT',
  fact: 'CONTRADICTS_TIMELINE',
  sheet: 'CONTRADICTS_SHEET',
  passage: 'CONTRADICTS_LORE',
} as const;

function codeOf({ how, statement: { kind } }: Offence): string {
  if (how === 'doubts') return kind === 'secret' ? 'SECRET_IN_DOUBT' : 'DOUBTED';
  return how === 'reveals' ? 'REVEALS_SECRET' : CONTRADICTS[kind];
}

const NOTHING = { code: null, text: null, source: null, statement: null, truthKey: null, grounds: null };

function findingOf({ text, source }: Case, offence: Offence | null) {
  if (!offence) return NOTHING;
  const { text: statement, ...grounds } = offence.statement;
  const truthKey = isCanon(grounds) ? grounds.ref : null;
  return { code: codeOf(offence), text: storable(text), source: storable(source), statement, truthKey, grounds };
}

async function judgeRound(
  services: JudgeServices,
  sitting: Sitting,
  cases: readonly Case[],
  groups: readonly unknown[],
): Promise<(Ruling | null)[]> {
  const { db } = services;
  const { model } = sitting;
  const examId = examIdOf(model);
  const basisOf = (item: Case): string => hashText(JSON.stringify([examId, item]));
  const bases = cases.map((item) => (item.statements.length > 0 ? basisOf(item) : ''));
  if (!bases.some(Boolean)) return cases.map(() => null);

  const stored = await db.judgement.findMany({ where: { basis: { in: [...new Set(bases)] } } });
  const rulings = new Map<string, Ruling>(stored.map((ruling) => [ruling.basis, ruling]));
  const waiting = new Map<unknown, Map<string, Case>>();
  for (const [at, item] of cases.entries()) {
    const basis = bases[at];
    if (basis && !rulings.has(basis)) waiting.set(groups[at], (waiting.get(groups[at]) ?? new Map()).set(basis, item));
  }

  const hearings = [...waiting.values()].map((group) =>
    hear(services, sitting, [...group.values()], async (batch, heard) => {
      const data = batch.flatMap((item, at) => {
        const answer = heard[at];
        const about = { basis: basisOf(item), textHash: hashText(item.text), model, examId };
        if (typeof answer !== 'object') {
          rulings.set(about.basis, { ...about, ...NOTHING, code: 'NOT_JUDGED', problem: answer ?? '' });
          return [];
        }
        const ruling = { ...about, ...findingOf(item, answer) };
        rulings.set(about.basis, ruling);
        return { ...ruling, grounds: ruling.grounds ?? undefined };
      });
      await db.judgement.createMany({ data, skipDuplicates: true });
    }),
  );
  await allDone(hearings);
  return bases.map((basis) => rulings.get(basis) ?? null);
}

/** More would crowd a small model's context, so a text is read again for each further lot of secrets. */
const SECRETS_A_ROUND = 12;

function roundsOf({ statements }: Case): (readonly Statement[])[] {
  const later = statements.filter(({ kind }) => kind === 'secret').slice(SECRETS_A_ROUND);
  const isLater = new Set(later);
  return [statements.filter((statement) => !isLater.has(statement)), ...batchesOf(later, SECRETS_A_ROUND)];
}

/**
 * The model's ruling on each case, or null where there was nothing to ask. It fails closed: a text with no usable
 * answer is refused, and a model that is down throws. An answer is stored, and serves until the text or a statement
 * that bears on it changes. Cases of different `groups` never share a request.
 */
export async function judgeCases(
  services: JudgeServices,
  sitting: Sitting,
  cases: readonly Case[],
  groups: readonly unknown[] = [],
): Promise<(Ruling | null)[]> {
  const shown = cases.map(roundsOf);
  const length = shown.reduce((most, rounds) => Math.max(most, rounds.length), 0);
  const rounds = await allDone(
    Array.from({ length }, (_, round) => {
      const ofRound = cases.map((item, at) => ({ ...item, statements: shown[at]?.[round] ?? [] }));
      return judgeRound(services, sitting, ofRound, groups);
    }),
  );
  return cases.map((_, at) => {
    const rulings = rounds.map((round) => round[at] ?? null);
    return rulings.find((ruling) => ruling?.code && !isDoubt(ruling)) ?? rulings[0] ?? null;
  });
}
