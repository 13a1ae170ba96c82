import { identityOf, type Quest, type Subplot } from '../entities/entity.ts';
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

/** The identities of what exists only for these quests: their lines, and the props that no other quest uses. */
export function partsOf(world: World, quests: readonly Quest[]): string[] {
  const others = world.quests.filter((quest) => !quests.includes(quest));
  const inUse = new Set(propsOf(world, others));
  return [
    ...propsOf(world, quests).filter((prop) => !inUse.has(prop)),
    ...quests.flatMap(({ key }) => linesOfQuest(world, key)),
  ].map(identityOf);
}

/** Retires the quests whose time to close is up. */
export function retireQuests(world: World): Change {
  const { week } = world.story;
  const after = (state: Quest['state'], weeks: number): Quest[] =>
    world.quests.filter((quest) => quest.state === state && week - quest.sinceWeek >= weeks);
  const due = after('closing', CLOSING_WEEKS);
  return {
    put: due.map((quest) => ({ ...quest, state: 'retired', sinceWeek: week, giverId: null, objectives: [] })),
    remove: [...partsOf(world, due), ...after('retired', TOMBSTONE_WEEKS).map(identityOf)],
  };
}
