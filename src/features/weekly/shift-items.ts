import { moveItems } from '../../domain/story/item-moves.ts';
import type { World } from '../../domain/world/world.ts';
import type { WritingRun } from '../writing/writing-run.ts';

/** Moves the week's items. It takes no words, but each move passes the gate and is recorded like any other mutation. */
export async function shiftItems(run: WritingRun, start: World): Promise<World> {
  const moved = moveItems(start, run);
  const { world, violations } = await run.gate.admit(
    start,
    moved.map((item) => ({ put: [item] })),
  );
  for (const [index, { id }] of moved.entries()) {
    run.attempts.push({ pass: 'quest', identity: id, attempt: 1, answer: null, violations: violations[index] ?? [] });
  }
  return world;
}
