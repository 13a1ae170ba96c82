import type { Beat } from '../entities/entity.ts';
import { type Entity, identityOf, type Quest } from '../entities/entity.ts';
import { grounded, isStale } from '../plot/grounds.ts';
import { isMainPlot } from '../plot/timeline.ts';
import { quotedLabel } from '../world/label.ts';
import { referencesOf } from '../world/references.ts';
import { apply, find, findEntity, type World } from '../world/world.ts';
import { asKnownIn, carriedForward, withGroundsThroughout } from './carry-forward.ts';
import { driftRelationships } from './drift.ts';
import { NO_FIELD_LOCKS } from './field-locks.ts';
import { withoutBeats, withoutQuests } from './removal.ts';
import { replayed } from './replay.ts';
import { withEarlierQuestTexts } from './stale-texts.ts';
import { FEWEST_MINOR_SUBPLOTS } from './subplots.ts';

/** The beat that the week planned for a person, a subplot or a relationship. */
export const plannedBeatFor = ({ beats, story }: World, identity: string): Beat | undefined =>
  beats.find((beat) => beat.aboutId === identity && beat.week === story.week && !isMainPlot(beat));

/** For a text that the week only wrote to fit what happens in it. */
function whyWrittenAgain(base: World, week: World, after: Entity | undefined): string | undefined {
  if (after?.type === 'quest' && findEntity(base, after.key))
    return plannedBeatFor(week, after.subplotId ?? '')
      ? "It follows from its subplot's turn, so drop that change, or edit this."
      : 'The old journal no longer fits what has happened: edit the new one instead.';
  if (after?.type !== 'relationship' || plannedBeatFor(week, after.id)) return undefined;
  const cause = find(week, 'beat', after.beatId);
  if (cause?.week === week.story.week) {
    const fix = isMainPlot(cause)
      ? 'which is part of the main plot: edit it instead'
      : 'so drop that change, or edit this';
    return `It follows from ${quotedLabel(week, cause)}, ${fix}.`;
  }
  const before = find(base, 'relationship', after.id);
  return before && isStale(week, before)
    ? 'The old reason no longer fits what has happened: edit the new one instead.'
    : undefined;
}

/** Why what a week did to one entity cannot be taken out of it, if it cannot. `base` is the world before the week. */
export function whyKept(base: World, week: World, identity: string): string | undefined {
  const [before, after] = [findEntity(base, identity), findEntity(week, identity)];
  if (after?.type === 'story') return 'A week needs its news: edit the story instead.';
  if (after?.type === 'chapter' || after?.type === 'decision' || (after?.type === 'beat' && isMainPlot(after)))
    return 'That is part of the main plot, which was approved with the season: edit it instead.';
  if (before && after && 'hidden' in before && 'hidden' in after && before.hidden && !after.hidden) {
    return 'That change tells a secret on the week that the brief set: edit it instead.';
  }
  if (before && referencesOf(before).some((to) => !findEntity(week, to.identity))) {
    return 'It would bring back someone or something that has left the story: edit it instead.';
  }
  const minor = week.subplots.filter(({ scale }) => scale === 'minor').length;
  if (!before && after?.type === 'subplot' && after.scale === 'minor' && minor <= FEWEST_MINOR_SUBPLOTS) {
    return `Fewer than ${FEWEST_MINOR_SUBPLOTS} minor subplots would be open: drop the ending that made room for it first, or edit it.`;
  }
  return whyWrittenAgain(base, week, after);
}

/** A quest that was to close with its subplot is offered again, in the words that it has now. */
function reopened(base: World, week: World, subplotId: string): Quest[] {
  return base.quests.flatMap((was) => {
    const is = was.subplotId === subplotId && find(week, 'quest', was.key);
    const { state, sinceWeek, prerequisites } = was;
    return is ? [{ ...is, state, sinceWeek, subplotId, prerequisites }] : [];
  });
}

/** The week's story, remembering where on its map the entity stood before. */
function backOnItsSpot(base: World, { story }: World, identity: string): Entity[] {
  return Object.entries(base.story.spots ?? {}).flatMap(([locationId, { [identity]: spot }]) =>
    spot
      ? [{ ...story, spots: { ...story.spots, [locationId]: { ...story.spots?.[locationId], [identity]: spot } } }]
      : [],
  );
}

/** The feelings that the beat moved are as the week's other beats leave them, or else drift like the rest. */
function withoutBeat(then: World, week: World, { id }: Beat): World {
  const world = replayed(week, withoutBeats(week, [id]), then);
  const moment = { seed: week.story.id, week: week.story.week };
  const moved = (tieId: string): boolean => find(world, 'relationship', tieId) !== find(week, 'relationship', tieId);
  return apply(world, { put: driftRelationships(world, moment, new Map()).filter((tie) => moved(tie.id)) });
}

/**
 * The week without the beat that it planned for one entity, which is as the main plot alone leaves it, but for names that
 * people have changed. What is new goes, with the quests that exist only for it.
 */
export function withoutChange(base: World, held: World, identity: string, fieldLocks = NO_FIELD_LOCKS): World {
  const start = withGroundsThroughout(held);
  const then = asKnownIn(start, base);
  const beat = plannedBeatFor(start, identity);
  const week = beat ? withoutBeat(then, start, beat) : start;
  const was = findEntity(then, identity);
  if (!was) {
    const quests = week.quests.filter((quest) => [identityOf(quest), quest.subplotId].includes(identity));
    return grounded(apply(withoutQuests(week, quests), { remove: [identity] }));
  }
  if (beat && was.type === 'relationship') return grounded(week);
  const before = find(carriedForward(week, then), 'npc', identity) ?? was;
  const put = [before, ...reopened(base, week, identity), ...backOnItsSpot(base, week, identity)];
  return withEarlierQuestTexts(then, grounded(apply(week, { put })), fieldLocks);
}
