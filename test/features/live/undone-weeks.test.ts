import { expect, test } from 'vitest';
import { undoneWeeks } from '../../../src/features/live/undone-weeks.ts';

/** `3>1` is a rollback to week 1, made in week 3. */
function undoneAfter(history: string) {
  const packages = history.split(' ').map((name) => {
    const [week, rolledBackTo = null] = name.split('>').map(Number);
    return { name, week, rolledBackTo };
  });
  return Object.fromEntries([...undoneWeeks(packages)].map(([week, { name }]) => [week, name]));
}

test.each([
  ['a correction undoes nothing', '0 1 1 2', {}],
  ['a rollback undoes the weeks after its target, and no later one', '0 1 2 3 3>1 3 4', { 2: '3>1', 3: '3>1' }],
  ['a week stays credited to the rollback that undid it', '0 1 2 2>1 3 3>0', { 1: '3>0', 2: '2>1', 3: '3>0' }],
  ['a rollback to an undone week makes it stand again', '0 1 2 3 3>0 3>2', { 3: '3>0' }],
  ['a rollback to a week that ended rolled back leaves it undone', '0 1 2 2>1 3 3>2', { 2: '2>1', 3: '3>2' }],
])('%s', (_name, history, undone) => {
  expect(undoneAfter(history)).toEqual(undone);
});
