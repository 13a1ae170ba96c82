import { z } from 'zod';
import type { Statement } from '../../../domain/canon/statements.ts';
import { readPromptFile } from '../../../platform/model/prompt-file.ts';
import type { Case } from './cases.ts';

/** Part of every stored answer's key, so rewording it has texts judged afresh. */
export const SYSTEM_PROMPT = readPromptFile(new URL('prompt.md', import.meta.url)).body;

export interface Offence {
  readonly how: 'contradicts' | 'reveals';
  readonly statement: Statement;
}

interface Question {
  readonly user: string;
  readonly schema: z.ZodType<Record<string, string>>;
  /** One entry a case: null if it is fine. */
  read(answer: Record<string, string>): (Offence | null)[];
}

function letterOf(index: number): string {
  return (index < 26 ? '' : letterOf(Math.floor(index / 26) - 1)) + String.fromCharCode(65 + (index % 26));
}

/** The form has one required field a text and offers only that text's statements, so no answer can be short or stray. */
export function questionAbout(cases: readonly Case[]): Question {
  const all = [...new Set(cases.flatMap(({ statements }) => statements))];
  const letters = new Map(all.map((statement, i) => [statement, letterOf(i)]));
  const shared = all.filter((statement) => cases.every(({ statements }) => statements.includes(statement)));
  const listed = (statements: readonly Statement[]) =>
    statements.length === 0
      ? undefined
      : Object.fromEntries(
          statements.map((statement) => {
            const label = statement.kind === 'fact' ? `fact of week ${statement.week}` : statement.kind;
            return [letters.get(statement), `(${label}) ${statement.text}`];
          }),
        );
  const byName = <Value>(make: (item: Case, index: number) => Value): Record<string, Value> =>
    Object.fromEntries(cases.map((item, i) => [`text${i + 1}`, make(item, i)]));

  const offences = cases.map(({ statements }) => {
    const possible = statements.flatMap((statement): Offence[] => [
      { how: 'contradicts', statement },
      ...(statement.kind === 'secret' ? [{ how: 'reveals' as const, statement }] : []),
    ]);
    return new Map(possible.map((offence) => [`${offence.how} ${letters.get(offence.statement)}`, offence]));
  });
  const texts = byName(({ text, source, statements }) => ({
    statements: listed(statements.filter((statement) => !shared.includes(statement))),
    source: source ?? undefined,
    text,
  }));
  return {
    user: JSON.stringify({ statementsForAll: listed(shared), texts }),
    schema: z.object(byName((_, i) => z.enum(['fine', ...(offences[i]?.keys() ?? [])]))),
    read: (answer) => offences.map((choices, i) => choices.get(answer[`text${i + 1}`] ?? '') ?? null),
  };
}
