import { type Entity, identityOf, type Quest } from '../entities/entity.ts';
import { referencesOf } from '../world/references.ts';
import { apply, find, findEntity, type World } from '../world/world.ts';
import { withoutQuests } from './removal.ts';
import { FEWEST_MINOR_SUBPLOTS } from './subplots.ts';
import { withNamesOf } from './transplant.ts';

/** Why what a week did to one entity cannot be taken out of it, if it cannot. `base` is the world before the week. */
export function whyKept(base: World, week: World, identity: string): string | undefined {
  const [before, after] = [findEntity(base, identity), findEntity(week, identity)];
  if (after?.type === 'story') return 'A week needs its news: edit the story instead.';
  if (before && after && 'hidden' in before && 'hidden' in after && before.hidden && !after.hidden) {
    return 'That change tells a secret on the week that the brief set: edit it instead.';
  }
  if (before && referencesOf(before).some((to) => !findEntity(week, to.identity))) {
    return 'It would bring back someone or something that has left the world: edit it instead.';
  }
  const minor = week.subplots.filter(({ scale }) => scale === 'minor').length;
  if (!before && after?.type === 'subplot' && after.scale === 'minor' && minor <= FEWEST_MINOR_SUBPLOTS) {
    return `Fewer than ${FEWEST_MINOR_SUBPLOTS} minor subplots would be open: drop the ending that made room for it first, or edit it.`;
  }
  return undefined;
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

/** The week with one entity as the week found it, but for names that people have changed. What is new goes, with the quests that exist only for it. */
export function withoutChange(base: World, week: World, identity: string): World {
  const before = findEntity(withNamesOf(week, base), identity);
  if (before)
    return apply(week, { put: [before, ...reopened(base, week, identity), ...backOnItsSpot(base, week, identity)] });
  const quests = week.quests.filter((quest) => [identityOf(quest), quest.subplotId].includes(identity));
  return apply(withoutQuests(week, quests), { remove: [identity] });
}
