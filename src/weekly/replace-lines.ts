import { commission } from '../forge/commission.ts';
import type { Desk } from '../forge/desk.ts';
import { lineOrder } from '../forge/orders/lines.ts';
import type { Replacement } from '../story/dialogue.ts';
import type { Line } from '../world/entities.ts';
import { linesOf } from '../world/residents.ts';
import { apply, find, type World } from '../world/world.ts';

export async function replaceLines(
  desk: Desk,
  start: World,
  replacements: readonly Replacement[],
  additions: readonly Line[],
): Promise<World> {
  let world = await commission(desk, start, [
    ...replacements.map(({ sketch, old }) => lineOrder(start, sketch, old)),
    ...additions.map((line) => lineOrder(start, line)),
  ]);
  // A stale line whose replacement was refused goes all the same, unless its speaker would fall silent.
  for (const { old, stale } of replacements) {
    if (!stale || !find(world, 'line', old.key)) continue;
    const others = linesOf(world, old.npcId).filter((line) => line !== old && line.questKey === null);
    if (others.length > 0) world = apply(world, { remove: [old.key] });
  }
  return world;
}
