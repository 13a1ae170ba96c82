import { chainChapterQuests } from '../story/chapters.ts';
import { partsOf } from '../story/quest-life.ts';
import { type QuestSketch, sketchQuest } from '../story/quest-shapes.ts';
import type { Quest } from '../world/entities.ts';
import { apply, find, get, type World } from '../world/world.ts';
import { commission, type Order } from './commission.ts';
import type { Desk } from './desk.ts';
import { questOrder } from './orders/quests.ts';

const LAYOUTS_TRIED = 12;

/** Another layout of the quest that can be finished and breaks no other. None exists if, say, its giver is cut off. */
async function provedLayout(
  desk: Desk,
  world: World,
  quest: Quest,
  broken: ReadonlySet<unknown>,
): Promise<QuestSketch | undefined> {
  const plot = find(world, 'chapter', quest.chapterId) ?? find(world, 'subplot', quest.subplotId);
  for (let attempt = 1; plot && attempt <= LAYOUTS_TRIED; attempt++) {
    const { props, quest: laid } = sketchQuest(world, plot, desk.profile, attempt);
    const sketch = { props, quest: { ...laid, sinceWeek: quest.sinceWeek } };
    const failing = await desk.gate.prove(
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
export async function repairQuests(desk: Desk, start: World, mayRepair: (key: string) => boolean): Promise<World> {
  let world = start;
  for (const { identity: key } of await desk.gate.prove(start)) {
    const failing = await desk.gate.prove(world);
    const failure = failing.find(({ identity }) => identity === key);
    if (!key || !failure || !mayRepair(key)) continue;
    const quest = get(world, 'quest', key);
    const sketch = await provedLayout(desk, world, quest, new Set(failing.map(({ identity }) => identity)));
    if (!sketch) continue;

    desk.ledger.push({ pass: 'quest', identity: key, attempt: 0, answer: null, violations: [failure] });
    const writing = questOrder(world, sketch);
    // Its lines tell of the old steps.
    const remove = partsOf(world, [quest]);
    const order: Order<'quest'> = { ...writing, propose: (...answer) => ({ ...writing.propose(...answer), remove }) };
    const notes = [desk.notesFor(key), `${failure.advice} It has new steps: write it again to fit them.`];
    const repairing = { ...desk, occasion: `${desk.occasion}, repair`, notesFor: () => notes.join(' ').trim() };
    world = await commission(repairing, world, [order]);
  }
  return world === start ? start : chainChapterQuests(world);
}
