import { identityOf } from '../entities/entity.ts';
import { propsOf } from './reach.ts';
import { findEntity, type World } from './world.ts';

/** The world without the chapters that have yet to open, their quests, and those quests' lines and props. */
export function visibleIn(world: World): World {
  const { week } = world.story;
  const quests = world.quests.filter((quest) => quest.sinceWeek <= week);
  const shown = new Set([...quests, ...propsOf(world, quests)].map(identityOf));
  return {
    ...world,
    chapters: world.chapters.filter((chapter) => chapter.opensInWeek <= week),
    quests,
    items: world.items.filter((item) => shown.has(item.id)),
    locks: world.locks.filter((lock) => shown.has(lock.id)),
    facts: world.facts.filter((fact) => shown.has(fact.id)),
    lines: world.lines.filter((line) => line.questKey === null || shown.has(line.questKey)),
  };
}

const visibleWorlds = new WeakMap<World, World>();

export function isVisibleIn(world: World, identity: string): boolean {
  const visible = visibleWorlds.get(world) ?? visibleIn(world);
  visibleWorlds.set(world, visible);
  return findEntity(visible, identity) !== undefined;
}
