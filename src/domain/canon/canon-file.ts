import { z } from 'zod';
import { compilePhrases } from './phrases.ts';
import { givesAway } from './secrets.ts';
import { type Truth, truthSchema } from './truth.ts';
import { wordsOf } from './words.ts';

const MOST_TRUTHS = 2000;

/** A truth as a person writes it. Each of these mistakes would leave something unguarded without a sign. */
const writtenTruth = truthSchema.superRefine(({ key, secret, terms, forbids }, context) => {
  const refuse = (field: string, message: string) => context.addIssue({ code: 'custom', path: [field], message });
  if (secret && terms.length === 0) {
    refuse('terms', `the secret ${key} has no terms, so nothing would guard it; list the phrases that give it away`);
  }
  if (!secret && terms.length > 0) {
    refuse('terms', `${key} has terms but is not a secret; add "secret: true", or move them to forbids`);
  }
  for (const [field, phrases] of Object.entries({ terms: terms.flat(), forbids })) {
    const empty = phrases.find((phrase) => wordsOf(phrase).length === 0);
    if (empty) refuse(field, `"${empty}" holds no word, so it can never be found; use words`);
  }
});

export const canonFileSchema = z.strictObject({
  truths: z
    .array(writtenTruth)
    .max(MOST_TRUTHS, `a file holds at most ${MOST_TRUTHS} truths; split it`)
    .superRefine((truths, context) => {
      const seen = new Set<string>();
      truths.forEach(({ key }, i) => {
        if (seen.has(key))
          context.addIssue({
            code: 'custom',
            path: [i, 'key'],
            message: `${key} is used twice; give each truth its own key`,
          });
        seen.add(key);
      });
    }),
});

const holds = (statement: string, phrase: string): boolean => compilePhrases([[phrase, phrase]])(statement).length > 0;

const SEPARATOR = /\s*[,;+|，、；]\s*|\s\/\s/;

/** Why a secret's terms would not guard it, and the fix. Terms that miss its own statement will miss other tellings. */
export function faultInTerms({ statement, secret, terms }: Truth): string | undefined {
  if (!secret) return undefined;
  const missed = terms.flat().filter((phrase) => !holds(statement, phrase));
  const joined = missed.find((phrase) => {
    const parts = phrase.split(SEPARATOR).filter(Boolean);
    return parts.length > 1 && parts.some((part) => holds(statement, part));
  });
  if (joined) {
    const fix = 'make each a term of its own, or pair them if only together they give it away';
    return `its term "${joined}" is several phrases, and would be found only word for word: ${fix}.`;
  }
  if (terms.some((term) => [term].flat().every((phrase) => !missed.includes(phrase)))) return undefined;
  return `none of its terms is found in its own statement, which lacks "${missed[0]}": add a term in the statement's words.`;
}

/** The first field in which two versions of a truth differ. Neither line wrapping nor the order of a list counts. */
export function differenceBetween(a: Truth, b: Truth): keyof Truth | undefined {
  const plain = ({ statement, secret, forbids, terms }: Truth) => ({
    statement: statement.replace(/\s+/g, ' '),
    secret,
    forbids: forbids.toSorted().join('\n'),
    terms: terms
      .map((term) => [term].flat().sort().join('\t'))
      .sort()
      .join('\n'),
  });
  const [first, second] = [plain(a), plain(b)];
  return (['statement', 'secret', 'forbids', 'terms'] as const).find((field) => first[field] !== second[field]);
}

/** A public statement goes into writers' prompts, so it must not hold a secret's terms. */
export function findLeak(
  statements: readonly Truth[],
  truths: readonly Truth[],
): { telling: Truth; secret: Truth } | undefined {
  const telling = statements.find(({ secret, statement }) => !secret && givesAway(statement, truths));
  const secret = telling && truths.find((truth) => givesAway(telling.statement, [truth]));
  return telling && secret && { telling, secret };
}
