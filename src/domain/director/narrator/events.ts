import type { Chapter, Npc, Relationship, Subplot } from '../../entities/entity.ts';
import type { Turn } from '../../entities/subplot.ts';
import type { SubplotMove } from '../../story/subplots.ts';
import { isTense } from '../../world/tension.ts';
import { find, type World } from '../../world/world.ts';

/** The story level: one thing that happened in the week, whether or not anyone is told. */
export type StoryEvent = { readonly aboutId: string } & (
  | { readonly matter: 'secret'; readonly statement: string }
  | { readonly matter: 'chapter'; readonly chapter: Chapter }
  | { readonly matter: 'subplot'; readonly subplot: Subplot; readonly turn: Turn | 'open' }
  | { readonly matter: 'goal'; readonly npc: Npc; readonly newAim: boolean }
  | { readonly matter: 'feud'; readonly tie: Relationship }
);

export function eventsBetween(before: World, world: World, turns: readonly SubplotMove[]): StoryEvent[] {
  const { week, revelations } = world.story;
  const opened = world.subplots.filter(({ id }) => !find(before, 'subplot', id));
  return [
    ...revelations
      .filter((told) => told.week === week)
      .map(({ truthKey, text }): StoryEvent => ({ matter: 'secret', aboutId: truthKey, statement: text })),
    ...world.chapters
      .filter(({ opensInWeek }) => opensInWeek === week)
      .map((chapter): StoryEvent => ({ matter: 'chapter', aboutId: chapter.id, chapter })),
    ...[...turns, ...opened.map((subplot) => ({ subplot, turn: 'open' as const }))].map(
      ({ subplot, turn }): StoryEvent => ({ matter: 'subplot', aboutId: subplot.id, subplot, turn }),
    ),
    ...world.npcs
      .filter(({ changedInWeek }) => changedInWeek === week)
      .map((npc): StoryEvent => {
        return { matter: 'goal', aboutId: npc.id, npc, newAim: npc.aim !== find(before, 'npc', npc.id)?.aim };
      }),
    ...world.relationships
      .filter((tie) => isTense(tie) !== isTense(find(before, 'relationship', tie.id) ?? tie))
      .map((tie): StoryEvent => ({ matter: 'feud', aboutId: tie.id, tie })),
  ];
}

/** All the words of the world that telling an event can bring into a text. */
export function wordsOf(world: World, event: StoryEvent): string {
  const people = (...ids: readonly string[]): string[] =>
    ids.flatMap((id) => find(world, 'npc', id) ?? []).map(({ name }) => name);
  switch (event.matter) {
    case 'secret':
      return event.statement;
    case 'chapter':
      return `${event.chapter.title}. ${event.chapter.summary}`;
    case 'subplot':
      return [event.subplot.title, event.subplot.summary, ...people(...event.subplot.npcIds)].join('. ');
    case 'goal':
      return `${event.npc.name}. ${event.npc.goal}`;
    case 'feud':
      return people(event.tie.sourceId, event.tie.targetId).join('. ');
  }
}
