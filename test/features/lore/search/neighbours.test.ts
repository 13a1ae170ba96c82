import { expect, test } from 'vitest';
import { neighboursOf, withNeighbours } from '../../../../src/features/lore/search/neighbours.ts';

const passage = (id, sourceName, text = 'She rowed on.') => ({ id, sourceName, text });

const HITS = [
  { id: 'lone', score: 1.1 },
  { id: 'first', score: 1 },
  { id: 'second', score: 1 },
];
const best = (...passages) => withNeighbours(HITS, neighboursOf(passages))[0].id;

test('two hits side by side in prose outrank a slightly better one that stands alone', () => {
  expect(best(passage('lone', 'a'), passage('first', 'b'), passage('second', 'b'))).toBe('first');
});

test('rows of a table, and passages of different sources, lend each other nothing', () => {
  expect(best(passage('first', 'b', 'Role: Pilot'), passage('second', 'b', 'Role: Cook'))).toBe('lone');
  expect(best(passage('first', 'a'), passage('second', 'b'))).toBe('lone');
});
