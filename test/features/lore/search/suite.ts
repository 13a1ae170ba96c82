import { expect, test } from 'vitest';
import { indexedText, type LoreIndex } from '../../../../src/features/lore/search/lore-index.ts';
import { queryTerms } from '../../../../src/features/lore/search/terms.ts';
import { vectorFor } from '../../../support/model-answers.ts';

const PASSAGES = [
  ['bell', 'town.md', 'The thieves stole the harbour bell.'],
  ['tide', 'town.md', 'The tide floods the harbour twice a day.'],
  ['mill', 'farms.md', 'The mill grinds salt for the harbour.'],
  ['plot', 'farms.md', 'The mayor melted the bell.', { secret: true }],
  ['burg', 'de.md', 'Die Zwerge bauten ihre Festungen im Gebirge.', { language: 'deu' }],
  ['long', 'zh.md', '黑龙住在北方的雪山上。', { language: 'cmn' }],
  ['neko', 'ja.md', '港の灯台には黒猫が住んでいる。', { language: 'jpn' }],
].map(([id, sourceName, text, rest]) => ({
  id,
  sourceName,
  text,
  headings: [],
  secret: false,
  language: 'eng',
  ...rest,
}));

export const corpusOf = (passages = PASSAGES, model = 'words', size = 256) => ({
  passages,
  model: model ?? undefined,
  vectors: model ? passages.map((passage) => Float32Array.from(vectorFor(indexedText(passage), size))) : [],
});

export const words = (text: string) => ({ terms: queryTerms(text, ['eng', 'deu', 'cmn', 'jpn']) });
export const meaning = (text: string, size = 256) => ({ vector: Float32Array.from(vectorFor(text, size)) });

/** What every lore index must do. */
export function describeIndex(open: () => LoreIndex) {
  const corpus = corpusOf();
  async function find(query, scope = {}, within = corpus, limit = 10) {
    const [hits] = await open().search(within, [query], { secrets: false, ...scope }, limit);
    return hits.map(({ id }) => id);
  }

  test.each([
    ['flooding', 'tide'],
    ['which thief steals', 'bell'],
    ['Festung', 'burg'],
    ['雪山', 'long'],
    ['黒猫はどこ', 'neko'],
  ])('"%s" finds its passage by its words, in their own language', async (query, id) => {
    expect((await find(words(query)))[0]).toBe(id);
  });

  test('a rare word counts for more than a common one, and no word finds nothing', async () => {
    expect(await find(words('harbour salt'))).toEqual(['mill', 'bell', 'tide']);
    expect(await find(words('unicorn'))).toEqual([]);
    expect(await find(words('who was it?'))).toEqual([]);
  });

  test('a hybrid search finds what either half finds', async () => {
    const found = await find({ ...words('mill'), ...meaning('tide floods twice') }, {}, corpus, 2);
    expect(found.sort()).toEqual(['mill', 'tide']);
    expect(await find({ ...words('unicorn'), ...meaning('tide floods twice') }, {}, corpus, 1)).toEqual(['tide']);
  });

  test.each([
    ['keyword', words('bell harbour')],
    ['dense', meaning('bell harbour')],
    ['hybrid', { ...words('bell harbour'), ...meaning('bell harbour') }],
  ])('a %s search keeps to its sources, secrecy and exclusions', async (_mode, query) => {
    const sources = new Set(['farms.md']);
    expect(await find(query, { sources })).toEqual(['mill']);
    expect((await find(query, { sources, secrets: true })).sort()).toEqual(['mill', 'plot']);
    expect(await find(query, { sources, secrets: true, excluded: new Set(['mill']) })).toEqual(['plot']);
  });

  test('several queries are answered in order', async () => {
    const queries = Array.from({ length: 20 }, (_, at) => words(at % 2 ? 'tide' : 'mill'));
    const answers = await open().search(corpus, queries, { secrets: false }, 1);
    expect(answers.map(([hit]) => hit.id)).toEqual(queries.map((_, at) => (at % 2 ? 'tide' : 'mill')));
  });

  test('it follows the lore as passages go, and turn secret', async () => {
    expect(await find(words('harbour'))).toHaveLength(3);
    const changed = PASSAGES.slice(1).map((passage) => ({ ...passage, secret: passage.id === 'tide' }));
    expect(await find(words('harbour'), {}, corpusOf(changed))).toEqual(['mill']);
  });

  test("another model's vectors, or none, take the place of the old", async () => {
    expect((await find(meaning('mill grinds salt', 64), {}, corpusOf(PASSAGES, 'small', 64)))[0]).toBe('mill');
    expect(await find(words('mill'), {}, corpusOf(PASSAGES, null))).toEqual(['mill']);
  });
}
