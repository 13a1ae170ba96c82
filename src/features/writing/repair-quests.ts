import type { Quest } from '../../domain/entities/entity.ts';
import { chainChapterQuests } from '../../domain/story/chapters.ts';
import { partsOf } from '../../domain/story/quest-life.ts';
import { type QuestSketch, sketchQuest } from '../../domain/story/quest-shapes.ts';
import { apply, find, get, type World } from '../../domain/world/world.ts';
import { runTasks, type WritingTask } from './run-tasks.ts';
import { questTask } from './tasks/quests.ts';
import type { WritingRun } from './writing-run.ts';

const LAYOUTS_TRIED = 12;

/** Another layout of the quest that can be finished and breaks no other. None exists if, say, its giver is cut off. */
async function provedLayout(
  run: WritingRun,
  world: World,
  quest: Quest,
  broken: ReadonlySet<unknown>,
): Promise<QuestSketch | undefined> {
  const plot = find(world, 'chapter', quest.chapterId) ?? find(world, 'subplot', quest.subplotId);
  for (let attempt = 1; plot && attempt <= LAYOUTS_TRIED; attempt++) {
    const { props, quest: laid } = sketchQuest(world, plot, run.profile, attempt);
    const sketch = { props, quest: { ...laid, sinceWeek: quest.sinceWeek } };
    const failing = await run.gate.prove(
      apply(world, { remove: partsOf(world, [quest]), put: [...props, sketch.quest] }),
    );
    if (failing.every(({ identity }) => identity !== quest.key && broken.has(identity))) return sketch;
  }
  return undefined;
}

/**
 * Proves the quests, and sends each that fails back to the writer with the reason and a layout that does work. Words
 * alone mend no quest, and the proof comes first so that no answer is paid for in vain. One that stays broken blocks approval.
 */
export async function repairQuests(run: WritingRun, start: World, mayRepair: (key: string) => boolean): Promise<World> {
  let world = start;
  for (const { identity: key } of await run.gate.prove(start)) {
    const failing = await run.gate.prove(world);
    const failure = failing.find(({ identity }) => identity === key);
    if (!key || !failure || !mayRepair(key)) continue;
    const quest = get(world, 'quest', key);
    const sketch = await provedLayout(run, world, quest, new Set(failing.map(({ identity }) => identity)));
    if (!sketch) continue;

    run.attempts.push({ pass: 'quest', identity: key, attempt: 0, answer: null, violations: [failure] });
    const writing = questTask(world, sketch);
    // Its lines tell of the old steps.
    const remove = partsOf(world, [quest]);
    const task: WritingTask<'quest'> = {
      ...writing,
      propose: (...answer) => ({ ...writing.propose(...answer), remove }),
    };
    const notes = [run.notesFor(key), `${failure.advice} It has new steps: write it again to fit them.`];
    const repairing = { ...run, occasion: `${run.occasion}, repair`, notesFor: () => notes.join(' ').trim() };
    world = await runTasks(repairing, world, [task]);
  }
  return world === start ? start : chainChapterQuests(world);
}
