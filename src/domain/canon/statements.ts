import { eng } from 'stopword';
import { fileUnder } from './entity-index.ts';
import type { Truth } from './truth.ts';
import { wordsOf } from './words.ts';

export interface PastFact {
  readonly week: number;
  readonly text: string;
}

/** Something that a text can be held against. */
export type Statement =
  | { readonly kind: 'truth' | 'secret'; readonly text: string; readonly truthKey: string }
  | ({ readonly kind: 'fact' } & PastFact);

/** Gives the statements that bear on a text. A rumour that is false on purpose is held to no fact. */
export type StatementFinder = (text: string, untrue?: boolean) => Statement[];

const MOST_REQUIRED = 8;
const MOST_TRUTHS = 4;
const MOST_FACTS = 3;
/** Enough to take "drumming" for "drummer", in any language that inflects by endings. */
const STEM_LETTERS = 5;
const EMPTY_WORDS = new Set([...eng, 'not', 'no', 'so', 'she', 'its', 'will', 'when', 'one', 'ever']);

function stemsOf(text: string): string[] {
  const words = wordsOf(text).filter(({ folded }) => !EMPTY_WORDS.has(folded) && !folded.startsWith("'"));
  return [...new Set(words.map(({ folded }) => folded.replace(/(?<=..)s$/, '').slice(0, STEM_LETTERS)))];
}

/** Ranks by shared words, of which the rarer count for more. Of equals, the later statement wins. */
function ranking(entries: readonly (readonly [Statement, string])[], most: number): (stems: string[]) => Statement[] {
  const byStem = new Map<string, number[]>();
  for (const [i, [, text]] of entries.entries()) fileUnder(byStem, stemsOf(text), i);
  return (stems) => {
    const scores = new Map<number, number>();
    for (const holders of stems.map((stem) => byStem.get(stem) ?? [])) {
      for (const i of holders) scores.set(i, (scores.get(i) ?? 0) + 1 / holders.length);
    }
    const best = [...scores].sort(([i, a], [j, b]) => b - a || j - i).slice(0, most);
    return best.flatMap(([i]) => entries[i]?.[0] ?? []);
  };
}

function statementOf({ key, statement, secret }: Truth): Statement {
  return { kind: secret ? 'secret' : 'truth', text: statement, truthKey: key };
}

/** The `required` truths are what a season is about, so a few of them bear on every text, whatever its words. */
export function statementFinder(
  truths: readonly Truth[],
  required: readonly string[],
  facts: readonly PastFact[] = [],
): StatementFinder {
  const always = truths.filter(({ key }) => required.includes(key)).slice(0, MOST_REQUIRED);
  const others = truths.filter((truth) => !always.includes(truth));
  const rank = (secret: boolean) =>
    ranking(
      others
        .filter((truth) => truth.secret === secret)
        .map((truth) => [statementOf(truth), [truth.statement, ...truth.terms.flat(), ...truth.forbids].join(' ')]),
      MOST_TRUTHS,
    );
  const constant = always.map(statementOf);
  // Ranked apart, so that many public truths about someone cannot crowd out their secret.
  const [topTruths, topSecrets] = [rank(false), rank(true)];
  const topFacts = ranking(
    facts.map((fact) => [{ kind: 'fact', ...fact }, fact.text]),
    MOST_FACTS,
  );
  return (text, untrue = false) => {
    const stems = stemsOf(text);
    return [...constant, ...topTruths(stems), ...topSecrets(stems), ...(untrue ? [] : topFacts(stems))];
  };
}
