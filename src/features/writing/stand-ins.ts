import { usesSecretLore } from '../../domain/canon/rules/uses-secret-lore.ts';
import type { Violation } from '../../domain/canon/violation.ts';
import type { Location, Npc, Vassal } from '../../domain/entities/entity.ts';
import { carryRenames } from '../../domain/story/rename.ts';
import { proseOf } from '../../domain/world/prose.ts';
import { linesOf } from '../../domain/world/residents.ts';
import { apply, findEntity, type World } from '../../domain/world/world.ts';
import { runTasks, type WritingTask } from './run-tasks.ts';
import { castTask, vassalTask } from './tasks/people.ts';
import { locationTask } from './tasks/places.ts';
import type { WritingRun } from './writing-run.ts';

type Named = Npc | Vassal | Location;

function outlineOf(entity: Named): Named {
  const blank = { ...entity, ...Object.fromEntries(proseOf(entity).map(({ field }) => [field, ''])) };
  return blank.type === 'npc' ? { ...blank, faction: null, fromLore: false } : blank;
}

/**
 * Puts someone or somewhere invented in the place of each whom only secret lore knows. A stand-in keeps the id, so
 * quests and saved games go on, and takes the name's place in every text. The rest of them is left blank, to be written.
 */
export async function withStandIns(run: WritingRun, start: World, violations: readonly Violation[]): Promise<World> {
  const secret = [...start.locations, ...start.npcs, ...start.vassals].filter(({ id }) =>
    violations.some(({ code, identity, field }) => code === usesSecretLore.code && identity === id && field === 'name'),
  );
  if (secret.length === 0) return start;
  const outlines = secret.map(outlineOf);
  const spoken = secret.flatMap(({ id }) => linesOf(start, id)).filter(({ questKey }) => questKey === null);
  let world = apply(start, { put: [...outlines, ...spoken.map((line) => ({ ...line, text: '' }))] });

  const places = outlines.filter((outline) => outline.type === 'location');
  world = await runTasks(
    run,
    world,
    places.map((place) => locationTask(run, place, places)),
  );
  const people = outlines.flatMap((outline): WritingTask[] => {
    if (outline.type === 'location') return [];
    return [outline.type === 'npc' ? castTask(run, world, outline, []) : vassalTask(world, outline)];
  });
  world = await runTasks(run, world, people);
  const renames = secret.map((before) => [before, findEntity(world, before.id) ?? before] as const);
  return apply(world, { put: carryRenames(world, renames) });
}
