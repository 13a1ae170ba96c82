import { deriveId } from '../random/digest.ts';
import { randomStream } from '../random/stream.ts';
import type { Chapter, Npc, Quest } from '../world/entities.ts';
import { castOf, placesOf, tiesFrom } from '../world/residents.ts';
import { tensionOf } from '../world/tension.ts';
import { apply, find, type World } from '../world/world.ts';
import { UNWRITTEN } from './sketch.ts';

const LEADS = 3;

/** Those whom the NPC has feelings about, worst first. */
export function byEnmity(world: World, npc: Npc): string[] {
  return tiesFrom(world, npc.id)
    .toSorted((a, b) => tensionOf(b) - tensionOf(a))
    .map((tie) => tie.targetId);
}

/** In the order that they open. */
export function chaptersOf(world: World): Chapter[] {
  return world.chapters.toSorted((a, b) => a.opensInWeek - b.opensInWeek);
}

/**
 * The chapters that the world still lacks, spread over the season's weeks. A few leads take turns, so the chapters
 * form one story; the brief's own people come first in the cast, and so lead.
 */
export function sketchChapters(world: World, seed: string, weeks: number): Chapter[] {
  const total = world.story.counts.chapters;
  const cast = castOf(world);
  const leads = cast.slice(0, LEADS);
  const sketches = Array.from({ length: total }, (_, index): Chapter[] => {
    const id = deriveId('chapter', seed, index);
    const lead = leads[index % leads.length];
    if (!lead || find(world, 'chapter', id)) return [];
    const random = randomStream(id);
    const others = random.shuffle(cast.filter((npc) => npc !== lead)).map((npc) => npc.id);
    const npcIds = [...new Set([lead.id, ...byEnmity(world, lead).slice(0, 1), ...others])].slice(0, 3);
    const places = placesOf(world);
    const locationId = places[index % places.length]?.id ?? lead.locationId;
    const opensInWeek = Math.floor((index * weeks) / total);
    return [
      {
        type: 'chapter',
        id,
        title: '',
        summary: '',
        truth: '',
        opensInWeek,
        npcIds,
        locationId,
        provenance: UNWRITTEN,
      },
    ];
  });
  return sketches.flat().slice(0, Math.max(0, total - world.chapters.length));
}

/** Makes each chapter's quest wait for the one before it. */
export function chainChapterQuests(world: World): World {
  const quests = chaptersOf(world).flatMap((chapter) => world.quests.filter((quest) => quest.chapterId === chapter.id));
  const put = quests.flatMap((quest, index): Quest[] => {
    const previous = quests[index - 1];
    return previous && quest.prerequisites[0] !== previous.key ? [{ ...quest, prerequisites: [previous.key] }] : [];
  });
  return apply(world, { put });
}
