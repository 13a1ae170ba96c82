import { compilePhrases } from '../phrases.ts';
import type { TextRule } from '../rule.ts';
import type { Span } from '../violation.ts';

function liesIn(statement: string, text: string, { start, end }: Span): boolean {
  const at = text.lastIndexOf(statement, start);
  return at >= 0 && end <= at + statement.length;
}

export const forbiddenPhrase: TextRule = {
  code: 'FORBIDDEN_PHRASE',
  refuses: "A phrase in a truth's `forbids`.",
  advice: 'That goes against canon. Say something else.',
  example: { on: 'line', passes: { text: 'Both moons are up.' }, fails: { text: 'The THIRD-moon’s up.' } },
  compile({ truths }) {
    const find = compilePhrases(truths.flatMap((truth) => truth.forbids.map((phrase) => [phrase, truth] as const)));
    return (text, words) =>
      find(text, words)
        // "There is no third moon" may forbid "third moon", and still be told in its own words.
        .filter(({ label, span }) => !liesIn(label.statement, text, span))
        .map(({ label: { key, statement, secret }, span }) => ({
          message: `"${span.text}" contradicts the canon: ${statement}`,
          ...(secret ? {} : { advice: `Do not write "${span.text}". This is true: ${statement}` }),
          truthKey: key,
          span,
        }));
  },
};
