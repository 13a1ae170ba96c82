import type { Line } from '../../domain/entities/entity.ts';
import type { Replacement } from '../../domain/story/dialogue.ts';
import { linesOf } from '../../domain/world/residents.ts';
import { apply, find, type World } from '../../domain/world/world.ts';
import { runTasks } from '../writing/run-tasks.ts';
import { lineTask } from '../writing/tasks/lines.ts';
import type { WritingRun } from '../writing/writing-run.ts';

export async function replaceLines(
  run: WritingRun,
  start: World,
  replacements: readonly Replacement[],
  additions: readonly Line[],
): Promise<World> {
  let world = await runTasks(run, start, [
    ...replacements.map(({ sketch, old }) => lineTask(start, sketch, old)),
    ...additions.map((line) => lineTask(start, line)),
  ]);
  // A stale line whose replacement was refused goes all the same, unless its speaker would fall silent.
  for (const { old, stale } of replacements) {
    if (!stale || !find(world, 'line', old.key)) continue;
    const others = linesOf(world, old.npcId).filter((line) => line !== old && line.questKey === null);
    if (others.length > 0) world = apply(world, { remove: [old.key] });
  }
  return world;
}
