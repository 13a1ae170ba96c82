import type { Beat } from '../entities/entity.ts';
import { identityOf } from '../entities/entity.ts';
import { propsOf } from './reach.ts';
import { findEntity, perWorld, type World } from './world.ts';

/** Whether all the options that it depends on have won. */
export function isOnBranch(world: World, { dependsOn }: { readonly dependsOn: readonly string[] }): boolean {
  return dependsOn.every((optionId) => world.decisions.some(({ winnerId }) => winnerId === optionId));
}

/** The options that must win for a beat to happen. An outcome needs its own too. */
export const branchOf = ({ kind, aboutId, dependsOn }: Beat): readonly string[] =>
  kind === 'outcome' && aboutId ? [...dependsOn, aboutId] : dependsOn;

export const hasHappened = (world: World, beat: Beat): boolean =>
  beat.week <= world.story.week && isOnBranch(world, { dependsOn: branchOf(beat) });

/**
 * The world as far as players have been told it: without private beats, the chapters that have yet to open, their beats,
 * decisions and quests, those quests' lines and props, the outcomes that have yet to win, and the conversations about any of it.
 */
export const toldOf = perWorld((world): World => {
  const { week } = world.story;
  const chapters = world.chapters.filter((chapter) => chapter.opensInWeek <= week);
  const quests = world.quests.filter((quest) => quest.sinceWeek <= week && isOnBranch(world, quest));
  const beats = world.beats.filter((beat) => !beat.private && hasHappened(world, beat));
  const things = beats.flatMap(({ effects }) =>
    effects.flatMap(({ type, targetId }) => (type === 'thing' ? [targetId] : [])),
  );
  const shown = new Set([...[...chapters, ...quests, ...propsOf(world, quests)].map(identityOf), ...things]);
  const decisions = world.decisions.filter(({ chapterId }) => chapterId === null || shown.has(chapterId));
  const told = new Set([...shown, ...[...beats, ...decisions].map(identityOf)]);
  const isUntold = (identity: string | null): boolean =>
    findEntity(world, identity ?? '') !== undefined && !told.has(identity);
  const conversations = world.conversations.filter(
    (conversation) => isOnBranch(world, conversation) && ![conversation.questKey, conversation.aboutId].some(isUntold),
  );
  const held = new Set(conversations.map(identityOf));
  return {
    ...world,
    conversations,
    remarks: world.remarks.filter((remark) => held.has(remark.conversationKey) && isOnBranch(world, remark)),
    chapters,
    quests,
    beats,
    decisions,
    items: world.items.filter((item) => shown.has(item.id)),
    locks: world.locks.filter((lock) => shown.has(lock.id)),
    facts: world.facts.filter((fact) => shown.has(fact.id)),
    lines: world.lines.filter((line) => line.questKey === null || shown.has(line.questKey)),
  };
});

/** What a package has of the world: all that has been told, without the people who have left the story. */
export const visibleIn = perWorld(
  (world): World => ({ ...toldOf(world), npcs: world.npcs.filter(({ leftInWeek }) => leftInWeek === null) }),
);

export function isVisibleIn(world: World, identity: string): boolean {
  return findEntity(visibleIn(world), identity) !== undefined;
}
