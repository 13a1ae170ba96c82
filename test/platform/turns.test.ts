import { expect, test } from 'vitest';
import { mapInTurns } from '../../src/platform/turns.ts';

test('a long run lets other work in before it ends, and keeps the order of its results', async () => {
  const order = [];
  setImmediate(() => order.push('a request'));
  const results = await mapInTurns([1, 2], (item) => {
    Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 15);
    order.push(item);
    return item * 2;
  });
  expect([order, results]).toEqual([
    [1, 'a request', 2],
    [2, 4],
  ]);
});
