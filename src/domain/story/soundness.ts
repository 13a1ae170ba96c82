import { conversationFaults } from '../conversations/faults.ts';
import { withoutSpentConversations } from '../conversations/settle.ts';
import { VASSAL_CLASSES } from '../entities/vocabulary.ts';
import { changedFields } from '../world/diff.ts';
import { labelOf } from '../world/label.ts';
import { once } from '../world/once.ts';
import { referencesOf } from '../world/references.ts';
import { castOf, linesOf, placesOf } from '../world/residents.ts';
import { visibleIn } from '../world/visible.ts';
import { apply, entitiesOf, find, findEntity, type World } from '../world/world.ts';
import { ambientLinesOf, OPENING_LINES } from './dialogue.ts';
import { afterDepartures } from './handover.ts';
import { chainChapterQuests } from './quest-chain.ts';
import { CLOSING_WEEKS } from './quest-life.ts';
import { commissionOf, plotOfQuest } from './quest-plots.ts';

/** What follows from a person's change: roads run both ways, quests open with their chapters, and less is not a gap. */
export function settleEdit(before: World, edited: World): World {
  const roadsOf = (world: World, id: string): readonly string[] => find(world, 'location', id)?.connections ?? [];
  const locations = edited.locations.flatMap((place) => {
    const linked = ({ id }: { id: string }): boolean => {
      const ends = [place.connections.includes(id), roadsOf(edited, id).includes(place.id)];
      return roadsOf(before, id).includes(place.id) ? ends.every(Boolean) : ends.some(Boolean);
    };
    const kept = place.connections.filter((id) => id !== place.id && linked({ id }));
    const connections = [
      ...new Set([
        ...kept,
        ...edited.locations.filter((other) => other !== place && linked(other)).map(({ id }) => id),
      ]),
    ];
    return String(connections) === String(place.connections) ? [] : [{ ...place, connections }];
  });
  const quests = edited.quests.flatMap((quest) => {
    const plot = quest.state === 'open' ? plotOfQuest(edited, quest) : undefined;
    if (!plot || plot.type === 'subplot') return [];
    const { sinceWeek, dependsOn } = commissionOf(edited, plot);
    const same = sinceWeek === quest.sinceWeek && String(dependsOn) === String(quest.dependsOn);
    return same ? [] : [{ ...quest, sinceWeek, dependsOn }];
  });

  const sizes = (world: World) => ({
    npcs: castOf(world).length,
    locations: placesOf(world).length,
    chapters: world.chapters.length,
    vassalsPerClass: Math.min(
      ...VASSAL_CLASSES.map((name) => world.vassals.filter((vassal) => vassal.class === name).length),
    ),
  });
  const [was, is, counts] = [sizes(before), sizes(edited), { ...edited.story.counts }];
  for (const part of Object.keys(counts) as (keyof typeof counts)[]) {
    if (is[part] !== was[part])
      counts[part] = is[part] < was[part] ? counts[part] - (was[part] - is[part]) : Math.max(counts[part], is[part]);
  }
  const spoken = (world: World, id: string): number =>
    find(world, 'npc', id) ? ambientLinesOf(world, id, 'line').length : OPENING_LINES;
  const quieter = castOf(edited).filter(({ id }) => spoken(edited, id) < Math.min(OPENING_LINES, spoken(before, id)));
  const excused = [...new Set([...(edited.story.excused ?? []), ...quieter.map(({ id }) => id)])];
  const story = { ...edited.story, counts, ...(excused.length > 0 && { excused }) };
  const restated = quieter.length > 0 || changedFields(edited.story, story).length > 0;

  const world = apply(edited, { put: [...locations, ...quests, ...(restated ? [story] : [])] });
  return withoutSpentConversations(
    quests.length > 0 || is.chapters !== was.chapters ? chainChapterQuests(world) : world,
  );
}

function breakInMap(world: World): string | undefined {
  const reached = new Set(world.locations.slice(0, 1).map(({ id }) => id));
  for (const id of reached) for (const next of find(world, 'location', id)?.connections ?? []) reached.add(next);
  const cutOff = world.locations.find(({ id }) => !reached.has(id));
  return cutOff && `No road would lead from ${world.locations[0]?.name} to ${cutOff.name}`;
}

/** Nothing that stays may lean on the last season's people and places, or no week could be made once they have left. */
function leaningOnDeparting(world: World): string | undefined {
  if (![...world.npcs, ...world.locations].some(({ departing }) => departing)) return undefined;
  const later = withoutSpentConversations(afterDepartures(world));
  const missed = entitiesOf(later)
    .flatMap(referencesOf)
    .find(({ identity }) => !findEntity(later, identity));
  const gone = missed && findEntity(world, missed.identity);
  if (gone)
    return `${labelOf(world, gone)} is of the last season, and leaves in week ${CLOSING_WEEKS}: name one that stays`;
  const cut = breakInMap(later);
  return cut && `${cut} once the last season's locations have left: connect them first`;
}

/** A reason why a package could not hold a world, with the entity to mend if it is about one. */
export interface Unsoundness {
  readonly identity?: string;
  readonly message: string;
}

/** The gate checks each entity, and this checks the whole. Someone who was silent `before` is excused, as is a faulty conversation. */
export function faultsInWhole(before: World, world: World): Unsoundness[] {
  const cut = breakInMap(world);
  const broken = cut ? `${cut}: connect them first` : leaningOnDeparting(world);

  const speaks = (now: World, id: string): boolean => linesOf(now, id).some(({ questKey }) => questKey === null);
  const silent = castOf(world).filter(
    ({ id }) => !speaks(world, id) && (speaks(before, id) || !find(before, 'npc', id)),
  );
  const faulty = once(() => new Set(conversationFaults(before).map(({ identity }) => identity)));
  const pairs = new Set<string>();
  const twice = world.relationships.filter(
    ({ sourceId, targetId }) => pairs.size === pairs.add(`${sourceId} ${targetId}`).size,
  );
  return [
    ...(broken ? [{ message: `${broken}.` }] : []),
    ...silent.map(({ id, name }) => ({
      identity: id,
      message: `${name} would have nothing to say: add another line first.`,
    })),
    ...conversationFaults(world).filter(({ identity }) => !faulty().has(identity)),
    ...twice.map(({ id }) => ({
      identity: id,
      message: 'Those two already have a relationship in that direction: edit that one.',
    })),
  ];
}

/** What the change would take back from players who have had `published`, if anything. */
export function takenBack(published: World, before: World, world: World): string | undefined {
  const shown = visibleIn(published);
  for (const { id, title } of shown.chapters) {
    const [was, is] = [find(before, 'chapter', id), find(world, 'chapter', id)];
    if (is?.opensInWeek !== was?.opensInWeek)
      return `Players have had the chapter "${title}", so it can be neither moved nor removed`;
  }
  const early = world.chapters.find(
    ({ id, opensInWeek }) => opensInWeek <= published.story.week && !find(shown, 'chapter', id),
  );
  if (early) return `Week ${early.opensInWeek} has been published: open "${early.title}" in a later one`;
  const lost = shown.quests.find(({ key }) => find(before, 'quest', key)?.state !== find(world, 'quest', key)?.state);
  return lost && `Saves may hold the quest "${lost.title}", so it stays until the weeks retire it`;
}
