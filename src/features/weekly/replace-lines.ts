import type { Line } from '../../domain/entities/entity.ts';
import { grounded } from '../../domain/plot/grounds.ts';
import type { Replacement } from '../../domain/story/dialogue.ts';
import { sketchReplacements } from '../../domain/story/dialogue.ts';
import { linesOf } from '../../domain/world/residents.ts';
import { apply, find, type World } from '../../domain/world/world.ts';
import { giveWay, inTurn } from '../../platform/turns.ts';
import { runTasks } from '../writing/run-tasks.ts';
import { lineTask } from '../writing/tasks/lines.ts';
import type { WritingRun } from '../writing/writing-run.ts';

export async function replaceLines(
  run: WritingRun,
  start: World,
  replacements: readonly Replacement[],
  additions: readonly Line[],
): Promise<World> {
  await giveWay();
  const world = await runTasks(run, start, [
    ...replacements.map(({ sketch, old }) => lineTask(start, sketch, old)),
    ...additions.map((line) => lineTask(start, line)),
  ]);
  const unreplaced = replacements
    .filter(({ stale, old }) => stale && find(world, 'line', old.key))
    .map(({ old }) => old);
  return inTurn(() => grounded(withdrawn(world, unreplaced)));
}

/** A stale line that was not written again goes all the same, unless its speaker would fall silent. */
export function withdrawn(start: World, lines: readonly Line[]): World {
  return lines.reduce((world, { key, npcId }) => {
    const speaks = linesOf(world, npcId).some((line) => line.key !== key && line.questKey === null);
    return speaks ? apply(world, { remove: [key] }) : world;
  }, start);
}

/** Replaces other lines in place of any that could not be written, so that `percent` of them are new since `before`. */
export function makeUpRate(run: WritingRun, before: World, world: World, percent: number): Promise<World> {
  const old = new Set(before.lines.map(({ id }) => id));
  const everyday = world.lines.filter(({ questKey }) => questKey === null);
  const short = Math.ceil((everyday.length * percent) / 100) - everyday.filter(({ id }) => !old.has(id)).length;
  if (short <= 0) return Promise.resolve(world);
  const tried = new Set(run.attempts.map(({ identity }) => identity));
  const spare = sketchReplacements(world, run, 100, run.fieldLocks, 'line').filter(
    (each) => old.has(each.old.id) && !tried.has(each.old.key) && !tried.has(each.sketch.key),
  );
  return replaceLines(run, world, spare.slice(0, short), []);
}
