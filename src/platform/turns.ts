import { setImmediate as nextTurn } from 'node:timers/promises';

const LONGEST_TURN_MS = 5;

let turnBegan = performance.now();

const isTurnOver = (): boolean => performance.now() - turnBegan >= LONGEST_TURN_MS;

/** Lets the event loop answer requests, if long work has held it for a while. Call it between the steps of such work. */
export async function giveWay(): Promise<void> {
  if (!isTurnOver()) return;
  await nextTurn();
  turnBegan = performance.now();
}

/** One step of long work, in a turn of its own if the steps before it took a while. */
export async function inTurn<Result>(step: () => Result): Promise<Result> {
  await giveWay();
  const result = step();
  await giveWay();
  return result;
}

/** Like `map`, but a long run lets the event loop answer requests in between. Nothing else may change what it reads. */
export async function mapInTurns<Item, Result>(items: Iterable<Item>, each: (item: Item) => Result): Promise<Result[]> {
  const results: Result[] = [];
  for (const item of items) {
    results.push(each(item));
    if (isTurnOver()) await giveWay();
  }
  return results;
}
