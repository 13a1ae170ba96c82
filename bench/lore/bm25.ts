import { morphologyOf } from '../../src/features/lore/search/language.ts';

const [K1, B] = [1.2, 0.75];

/** Textbook BM25 over whole texts, with the product's English stemmer and stop list. Gives indices, best first. */
export function bm25(texts: readonly string[]): (query: string) => number[] {
  const { stopWords, stem } = morphologyOf('eng');
  const stems = new Map<string, string>();
  const termsOf = (text: string): string[] =>
    (text.toLowerCase().match(/[a-z0-9]+/g) ?? [])
      .filter((word) => !stopWords.has(word))
      .map((word) => stems.get(word) ?? stems.set(word, stem(word)).get(word) ?? word);
  const postings = new Map<string, Map<number, number>>();
  const lengths = texts.map((text, at) => {
    const terms = termsOf(text);
    for (const term of terms) {
      const counts = postings.get(term) ?? new Map<number, number>();
      postings.set(term, counts.set(at, (counts.get(at) ?? 0) + 1));
    }
    return terms.length;
  });
  const usual = lengths.reduce((sum, length) => sum + length, 0) / texts.length;

  return (query) => {
    const scores = new Map<number, number>();
    for (const term of new Set(termsOf(query))) {
      const counts = postings.get(term) ?? new Map<number, number>();
      const rarity = Math.log(1 + (texts.length - counts.size + 0.5) / (counts.size + 0.5));
      for (const [at, times] of counts) {
        const damping = K1 * (1 - B + (B * (lengths[at] ?? 0)) / usual);
        scores.set(at, (scores.get(at) ?? 0) + (rarity * times * (K1 + 1)) / (times + damping));
      }
    }
    return [...scores].sort((a, b) => b[1] - a[1]).map(([at]) => at);
  };
}
