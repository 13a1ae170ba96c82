import { expect, test } from 'vitest';
import { ageCaches, weeklyCache } from '../../../src/domain/world/weekly-cache.ts';

test('a cache holds what recent weeks used, however long the season has run', () => {
  const computed = [];
  const cache = weeklyCache({ max: 1000, memoMethod: (key) => computed.push(key) });
  const sizes = [];
  for (let week = 1; week <= 100; week += 1) {
    ageCaches();
    cache.memo('every week');
    cache.memo(`week ${week}`);
    sizes.push(cache.size);
  }
  expect([sizes[19], sizes[99]]).toEqual([12, 12]);
  expect(computed.filter((key) => key === 'every week')).toHaveLength(1);
});
