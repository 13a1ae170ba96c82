import type { Entity, Quest } from '../../../domain/entities/entity.ts';
import type { QuestSketch } from '../../../domain/story/quest-shapes.ts';
import { find, get, type World } from '../../../domain/world/world.ts';
import type { WritingTask } from '../run-tasks.ts';
import { namesOf, personOf, placeOf, sheetOf, threadOf } from '../subjects.ts';
import type { Prop, PropSlot, Step } from '../writers/passes.ts';

function slotOf(quest: Quest, prop: Entity): PropSlot {
  if (prop.type === 'item') return quest.objectives.some(({ itemId }) => itemId === prop.id) ? 'prize' : 'key';
  return prop.type === 'lock' ? 'lock' : 'clue';
}

/** People move from week to week, so a step never says where to find one. */
export function stepsOf(world: World, quest: Quest): Step[] {
  return quest.objectives.map(({ verb, npcId, locationId, itemId, lockId, factId, vassalClass }) => ({
    verb,
    person: npcId ? personOf(world, npcId) : null,
    place: locationId ? placeOf(world, locationId) : null,
    prop: (itemId && 'prize') || (lockId && 'lock') || (factId && 'clue') || null,
    vassalClass,
  }));
}

function propViews(world: World, { quest, props }: QuestSketch): Prop[] {
  const scene =
    props.find((prop) => prop.type === 'lock')?.locationId ??
    quest.objectives.find(({ locationId }) => locationId)?.locationId ??
    get(world, 'npc', quest.giverId).locationId;
  return props.map((prop) => {
    const holderId = prop.type === 'item' ? prop.holderId : prop.type === 'fact' ? prop.knownBy[0] : null;
    const holder = find(world, 'npc', holderId);
    const locationId = prop.type === 'item' ? (prop.locationId ?? holder?.locationId) : null;
    return {
      slot: slotOf(quest, prop),
      kind: prop.type === 'item' ? prop.kind : null,
      place: placeOf(world, locationId ?? scene),
      holder: holder ? personOf(world, holder.id) : null,
    };
  });
}

export function questTask(world: World, sketch: QuestSketch): WritingTask<'quest'> {
  const { quest, props } = sketch;
  const plot = find(world, 'chapter', quest.chapterId) ?? find(world, 'subplot', quest.subplotId);
  const story = threadOf(plot ?? { title: quest.title, summary: quest.journal });
  return {
    pass: 'quest',
    identity: quest.key,
    query: story.summary,
    subject: (now) => ({
      story,
      giver: sheetOf(now, quest.giverId),
      steps: stepsOf(now, quest),
      props: propViews(now, sketch),
      takenNames: [...namesOf([...now.items, ...now.locks]), ...now.quests.map(({ title }) => title)],
    }),
    propose: ({ title, journal, reward, props: words }, provenance) => ({
      put: [
        ...props.map((prop) => ({
          ...prop,
          [prop.type === 'fact' ? 'text' : 'name']: words[slotOf(quest, prop)] ?? '',
        })),
        { ...quest, title, journal, reward, provenance },
      ],
    }),
  };
}
