import { chaptersOf } from '../../story/chapters.ts';
import type { Chapter, Subplot } from '../../world/entities.ts';
import { visibleIn } from '../../world/visible.ts';
import { find, type World } from '../../world/world.ts';
import type { Happening, SubplotTurn } from '../../writer/passes.ts';
import type { Order } from '../commission.ts';
import type { Desk } from '../desk.ts';
import { personOf, placeOf, sheetOf, threadOf } from '../subjects.ts';

function plotQuery(desk: Desk, world: World, plot: Chapter | Subplot): string {
  const names = plot.npcIds.slice(0, 2).map((id) => personOf(world, id).name);
  return [...names, placeOf(world, plot.locationId).name, plot.type === 'chapter' ? desk.brief.theme : '']
    .join(' ')
    .trim();
}

/** `all` are the season's chapters in order, written or not. */
export function chapterOrder(desk: Desk, world: World, chapter: Chapter, all: readonly Chapter[]): Order<'chapter'> {
  const index = all.findIndex(({ id }) => id === chapter.id);
  return {
    pass: 'chapter',
    identity: chapter.id,
    query: plotQuery(desk, world, chapter),
    subject: (now) => ({
      number: index + 1,
      of: all.length,
      people: chapter.npcIds.map((id) => sheetOf(now, id)),
      place: placeOf(now, chapter.locationId),
      earlier: all
        .slice(0, index)
        .flatMap(({ id }) => find(now, 'chapter', id) ?? [])
        .map(threadOf),
    }),
    propose: ({ title, summary, truth }, provenance) => ({ put: [{ ...chapter, title, summary, truth, provenance }] }),
  };
}

export function subplotOrder(desk: Desk, world: World, subplot: Subplot, turn: SubplotTurn): Order<'subplot'> {
  const moves = turn !== 'open';
  return {
    pass: 'subplot',
    identity: subplot.id,
    query: plotQuery(desk, world, subplot),
    subject: (now) => ({
      scale: subplot.scale,
      turn,
      people: subplot.npcIds.map((id) => sheetOf(now, id)),
      place: placeOf(now, subplot.locationId),
      soFar: moves ? threadOf(subplot) : null,
      // `turns` already ends with this one.
      timesBefore: subplot.turns?.slice(0, -1).filter((earlier) => earlier === turn).length ?? 0,
      takenTitles: moves ? [] : now.subplots.filter(({ id }) => id !== subplot.id).map(({ title }) => title),
    }),
    propose: ({ title, summary }, provenance) => {
      const turned = moves ? { stage: subplot.stage + 1, changedInWeek: desk.week } : { title };
      return { put: [{ ...subplot, ...turned, summary, provenance }] };
    },
  };
}

export function narrationOrder(desk: Desk, world: World, happenings: readonly Happening[]): Order<'narration'> {
  const reveals = happenings.flatMap((happening) => (happening.what === 'reveal' ? [happening.statement] : []));
  return {
    pass: 'narration',
    identity: world.story.id,
    query: desk.brief.theme,
    subject: (now) => ({
      happenings,
      chapters: chaptersOf(visibleIn(now)).map((chapter) => ({ ...threadOf(chapter), truth: chapter.truth })),
      revealed: now.story.revelations.map(({ text }) => text),
    }),
    propose: ({ transitionNarrative: written, recap }, provenance, now) => {
      // A reveal is told in the author's own words, whatever the writer made of it.
      const untold = reveals.filter((statement) => !written.includes(statement));
      const transitionNarrative = written.trim() === '' ? '' : [...untold, written].join(' ');
      return { put: [{ ...now.story, transitionNarrative, recap, provenance }] };
    },
  };
}

export function chaptersOpening(world: World): Happening[] {
  return world.chapters
    .filter((chapter) => chapter.opensInWeek === world.story.week)
    .map((chapter) => ({ what: 'chapter', chapter: threadOf(chapter) }));
}
