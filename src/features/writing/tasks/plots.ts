import type { Chapter, Subplot } from '../../../domain/entities/entity.ts';
import { chaptersOf } from '../../../domain/story/chapters.ts';
import { visibleIn } from '../../../domain/world/visible.ts';
import { find, type World } from '../../../domain/world/world.ts';
import type { WritingTask } from '../run-tasks.ts';
import { personOf, placeOf, sheetOf, threadOf } from '../subjects.ts';
import type { Happening, SubplotTurn } from '../writers/passes.ts';
import type { WritingRun } from '../writing-run.ts';

function plotQuery(run: WritingRun, world: World, plot: Chapter | Subplot): string {
  const names = plot.npcIds.slice(0, 2).map((id) => personOf(world, id).name);
  return [...names, placeOf(world, plot.locationId).name, plot.type === 'chapter' ? run.brief.theme : '']
    .join(' ')
    .trim();
}

/** `all` are the season's chapters in order, written or not. */
export function chapterTask(
  run: WritingRun,
  world: World,
  chapter: Chapter,
  all: readonly Chapter[],
): WritingTask<'chapter'> {
  const index = all.findIndex(({ id }) => id === chapter.id);
  return {
    pass: 'chapter',
    identity: chapter.id,
    query: plotQuery(run, world, chapter),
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

export function subplotTask(
  run: WritingRun,
  world: World,
  subplot: Subplot,
  turn: SubplotTurn,
): WritingTask<'subplot'> {
  const moves = turn !== 'open';
  return {
    pass: 'subplot',
    identity: subplot.id,
    query: plotQuery(run, world, subplot),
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
      const turned = moves ? { stage: subplot.stage + 1, changedInWeek: run.week } : { title };
      return { put: [{ ...subplot, ...turned, summary, provenance }] };
    },
  };
}

export function narrationTask(
  run: WritingRun,
  world: World,
  happenings: readonly Happening[],
): WritingTask<'narration'> {
  const reveals = happenings.flatMap((happening) => (happening.what === 'reveal' ? [happening.statement] : []));
  return {
    pass: 'narration',
    identity: world.story.id,
    query: [...reveals, run.brief.theme].join(' '),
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
