import { deriveId, digest } from '../../algorithms/random/digest.ts';
import { randomStream } from '../../algorithms/random/stream.ts';
import type { Chapter, Item, Npc, Quest } from '../entities/entity.ts';
import { newEntity } from '../entities/entity.ts';
import { castOf, placesOf, tiesFrom } from '../world/residents.ts';
import { tensionOf } from '../world/tension.ts';
import { apply, find, type World } from '../world/world.ts';
import { isLoose } from './item-moves.ts';
import { UNWRITTEN } from './sketch.ts';

const LEADS = 3;

/** Those whom the NPC has feelings about, worst first. */
export function byEnmity(world: World, npc: Npc): string[] {
  return tiesFrom(world, npc.id)
    .toSorted((a, b) => tensionOf(b) - tensionOf(a))
    .map((tie) => tie.targetId);
}

/**
 * A defeated NPC tells a player nothing more. So a third of all NPCs are informers: facts are theirs to know, and no
 * quest has them fought. It goes by id alone, which keeps quests of any week or season out of each other's way.
 */
export function isInformer(npcId: string): boolean {
  return Number.parseInt(digest('informer', npcId).slice(0, 8), 16) % 3 === 0;
}

/** In the order that they open. */
export function chaptersOf(world: World): Chapter[] {
  return world.chapters.toSorted((a, b) => a.opensInWeek - b.opensInWeek);
}

/** The key under which what a chapter establishes becomes canon. */
export function truthKeyOf(seasonNumber: number | null, { id }: Chapter): string {
  return `SEASON${seasonNumber}_${id.toUpperCase()}`;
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
    const opponent = [...byEnmity(world, lead), ...others].slice(0, 1);
    const npcIds = [...new Set([lead.id, ...opponent, ...others.filter(isInformer), ...others])].slice(0, 3);
    const places = placesOf(world);
    const locationId = places[index % places.length]?.id ?? lead.locationId;
    const opensInWeek = Math.floor((index * weeks) / total);
    return [
      newEntity('chapter', {
        id,
        title: '',
        summary: '',
        truth: '',
        opensInWeek,
        npcIds,
        locationId,
        provenance: UNWRITTEN,
      }),
    ];
  });
  return sketches.flat().slice(0, Math.max(0, total - world.chapters.length));
}

/** The quest's key, moved behind the lock that the quest before it opens, if both have a lock and the key is free to move. */
function keyLeftBehind(world: World, previous: Quest, quest: Quest): Item[] {
  const lockOf = ({ objectives }: Quest) => find(world, 'lock', objectives.find(({ lockId }) => lockId)?.lockId);
  const vault = lockOf(previous);
  const key = find(world, 'item', lockOf(quest)?.keyItemId);
  // Only every other link of the chain, or the last chapter would hang on every lock of the season.
  const chained = find(world, 'item', vault?.keyItemId)?.lockId;
  if (!vault || !key || key.id === vault.keyItemId || chained || !isLoose(world, key)) return [];
  return [{ ...key, locationId: vault.locationId, lockId: vault.id, holderId: null }];
}

/** Makes each chapter's quest wait for the one before it, and some of them build on what that one opened. */
export function chainChapterQuests(start: World): World {
  const quests = chaptersOf(start).flatMap((chapter) => start.quests.filter((quest) => quest.chapterId === chapter.id));
  return quests.reduce((world, quest, index) => {
    const previous = quests[index - 1];
    if (!previous || quest.prerequisites.includes(previous.key)) return world;
    return apply(world, {
      put: [{ ...quest, prerequisites: [previous.key] }, ...keyLeftBehind(world, previous, quest)],
    });
  }, start);
}
