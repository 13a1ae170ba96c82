import { identityOf, type Quest, type Subplot } from '../world/entities.ts';
import { propsOf } from '../world/reach.ts';
import { linesOfQuest } from '../world/residents.ts';
import type { Change, World } from '../world/world.ts';

/** How long players have to finish a quest that is no longer offered. */
export const CLOSING_WEEKS = 4;
/** Clients treat a key that they cannot find as retired, so a tombstone need not last for ever. */
const TOMBSTONE_WEEKS = 26;

export function closing(quest: Quest, week: number): Quest {
  return { ...quest, state: 'closing', sinceWeek: week, chapterId: null, subplotId: null, prerequisites: [] };
}

/** Takes a subplot out of the world, and stops its quest being offered. */
export function endSubplot(world: World, subplot: Subplot): Change {
  const quests = world.quests.filter((quest) => quest.subplotId === subplot.id);
  return { remove: [subplot.id], put: quests.map((quest) => closing(quest, world.story.week)) };
}

/** Retires the quests whose time to close is up, with their lines and the props that no other quest uses. */
export function retireQuests(world: World): Change {
  const { week } = world.story;
  const after = (state: Quest['state'], weeks: number): Quest[] =>
    world.quests.filter((quest) => quest.state === state && week - quest.sinceWeek >= weeks);
  const due = after('closing', CLOSING_WEEKS);
  const inUse = new Set(
    propsOf(
      world,
      world.quests.filter((quest) => !due.includes(quest)),
    ),
  );
  return {
    put: due.map((quest) => ({ ...quest, state: 'retired', sinceWeek: week, giverId: null, objectives: [] })),
    remove: [
      ...propsOf(world, due).filter((prop) => !inUse.has(prop)),
      ...due.flatMap((quest) => linesOfQuest(world, quest.key)),
      ...after('retired', TOMBSTONE_WEEKS),
    ].map(identityOf),
  };
}
