import type { Desk } from '../forge/desk.ts';
import { moveItems } from '../story/item-moves.ts';
import type { World } from '../world/world.ts';

/** Moves the week's items. It takes no words, but each move passes the gate and is recorded like any other mutation. */
export async function shiftItems(desk: Desk, start: World): Promise<World> {
  const moved = moveItems(start, desk);
  const { world, violations } = await desk.gate.admit(
    start,
    moved.map((item) => ({ put: [item] })),
  );
  for (const [index, { id }] of moved.entries()) {
    desk.ledger.push({ pass: 'quest', identity: id, attempt: 1, answer: null, violations: violations[index] ?? [] });
  }
  return world;
}
