import { expect, test } from 'vitest';
import { truthSchema } from '../../../src/domain/canon/truth.ts';
import { playerLore } from '../../../src/features/lore/player-lore.ts';
import { passagesOf } from './notes.ts';

const passages = await passagesOf({
  'w/people/Edwin Roake.md': '---\naliases: [The Grey Heron]\n---\nEdwin Roake is an advisor.',
  'w/people/Jon Tarn.md': 'Jon Tarn is a porter.',
  'w/secret/The Reed Knives.md': `The Reed Knives are a gang.
Edwin Roake, the Grey Heron, rules them from a cellar. The Grey Heron means to burn the quay.
Jon Tarn takes his orders from Roake, the Grey Heron. Roake, the Grey Heron, owes it all to Kaelos Vark.
Roake, the Grey Heron, cracked the bell himself.`,
});
const heron = {
  key: 'HERON',
  statement: 'Edwin Roake is the Grey Heron, who leads the Reed Knives.',
  terms: ['Grey Heron'],
};
const bell = { key: 'BELL', statement: 'The bell is cracked.', terms: ['cracked the bell'], secret: true };
const toldWith = (secret) =>
  playerLore(
    passages,
    undefined,
    [{ ...heron, secret }, bell].map((truth) => truthSchema.parse(truth)),
  ).told;

test('nothing of a secret is told before it is revealed', () => {
  expect(toldWith(true)).toEqual([]);
});

test('a reveal frees the sentences that told it, and no other secret of their note', () => {
  const [{ passages: told, bearsOn }] = toldWith(false);
  expect(told.map(({ text }) => text)).toEqual([
    'Aliases: The Grey Heron',
    'Edwin Roake, the Grey Heron, rules them from a cellar.',
  ]);
  expect(['Edwin Roake', 'Jon Tarn'].map(bearsOn)).toEqual([true, false]);
});
