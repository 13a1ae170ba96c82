import type { Entity, Quest } from '../../../domain/entities/entity.ts';
import type { Provenance } from '../../../domain/entities/provenance.ts';
import { VASSAL_CLASSES } from '../../../domain/entities/vocabulary.ts';
import { REWRITTEN } from '../../../domain/plot/grounds.ts';
import {
  type Layout,
  layOut,
  offerQuests,
  type QuestOffer,
  type QuestSketch,
  sketchOf,
} from '../../../domain/story/quest-layouts.ts';
import { plotOfQuest, type QuestPlot } from '../../../domain/story/quest-plots.ts';
import type { PropSlot, Role } from '../../../domain/story/quest-shapes.ts';
import { find, type World } from '../../../domain/world/world.ts';
import type { Proposal } from '../../gate/gate.ts';
import type { WritingTask } from '../run-tasks.ts';
import { namesOf, personOf, placeOf, sheetOf } from '../subjects.ts';
import type { Answer, Step } from '../writers/passes.ts';
import type { Choice, OpenShape } from '../writers/quest-passes.ts';
import type { WritingRun } from '../writing-run.ts';
import { questStoryOf } from './quest-story.ts';

const clueSlot = ({ objectives }: Quest, factId: string): PropSlot =>
  objectives.filter((each) => each.factId).findIndex((each) => each.factId === factId) > 0 ? 'secondClue' : 'clue';

function slotOf(quest: Quest, prop: Entity): PropSlot {
  if (prop.type === 'item') return quest.objectives.some(({ itemId }) => itemId === prop.id) ? 'prize' : 'key';
  return prop.type === 'fact' ? clueSlot(quest, prop.id) : 'lock';
}

/** People move from week to week, so a step never says where to find one. */
export function stepsOf(world: World, quest: Quest): Step[] {
  return quest.objectives.map(({ verb, npcId, locationId, itemId, lockId, factId, vassalClass }) => ({
    verb,
    person: npcId ? personOf(world, npcId) : null,
    place: locationId ? placeOf(world, locationId) : null,
    prop: (itemId && 'prize') || (lockId && 'lock') || (factId && clueSlot(quest, factId)) || null,
    vassalClass,
  }));
}

/** The name of the thing that it has the player seek. */
export const prizeOf = (world: World, { objectives }: Quest): string | null =>
  find(world, 'item', objectives.find(({ itemId }) => itemId)?.itemId)?.name ?? null;

const given = <T>(only: T | null | undefined): Choice<T> | null => (only ? { role: '', candidates: [only] } : null);

/** A quest that is laid out already, as a shape that leaves no choice. */
function settledShape(world: World, { quest, props }: QuestSketch): OpenShape {
  const scene =
    props.find((prop) => prop.type === 'lock')?.locationId ??
    quest.objectives.findLast(({ locationId }) => locationId)?.locationId;
  return {
    name: 'as it stands',
    steps: stepsOf(world, quest).map(({ person, place, vassalClass, ...step }) => ({
      ...step,
      person: given(person),
      place: given(place),
      vassalClass: given(vassalClass),
    })),
    props: props.map((prop) => {
      const holderId = prop.type === 'item' ? prop.holderId : prop.type === 'fact' ? prop.knownBy[0] : null;
      const locationId = prop.type === 'item' ? prop.locationId : scene;
      return {
        slot: slotOf(quest, prop),
        kind: given(prop.type === 'item' ? prop.kind : null),
        place: given(locationId ? placeOf(world, locationId) : null),
        holder: given(holderId ? personOf(world, holderId) : null),
      };
    }),
  };
}

function openShape(world: World, { name, steps, props, candidates }: Layout): OpenShape {
  const choice = <T>(role: Role | undefined, view: (candidate: string) => T | readonly T[]): Choice<T> | null => {
    const [first, ...others] = (role ? (candidates[role] ?? []) : []).flatMap(view);
    return role && first ? { role, candidates: [first, ...others] } : null;
  };
  const person = (role: Role | undefined) => choice(role, (id) => personOf(world, id));
  const place = (role: Role | undefined) => choice(role, (id) => placeOf(world, id));
  const helper = choice('helper', (wanted) => VASSAL_CLASSES.filter((each) => each === wanted));
  return {
    name,
    steps: steps.map((step) => ({
      verb: step.verb,
      person: person(step.person),
      place: place(step.place),
      prop: step.prop ?? null,
      vassalClass: step.verb === 'hire' ? helper : null,
    })),
    props: props.map((prop) => ({
      slot: prop.slot,
      kind: choice(prop.kind, (kind) => kind),
      place: place(prop.place),
      holder: person(prop.holder),
    })),
  };
}

const takenIn = (world: World): string[] => [
  ...namesOf([...world.items, ...world.locks]),
  ...world.quests.map(({ title }) => title),
];

function written({ quest, props }: QuestSketch, answer: Answer<'quest'>, provenance: Provenance): Proposal {
  const { title, journal, reward, props: words } = answer;
  return {
    put: [
      ...props.map((prop) => ({ ...prop, [prop.type === 'fact' ? 'text' : 'name']: words[slotOf(quest, prop)] ?? '' })),
      { ...quest, title, journal, reward, ...REWRITTEN, provenance },
    ],
  };
}

const queryOf = (plot: QuestPlot | Quest): string =>
  plot.type === 'quest' ? plot.journal : plot.type === 'beat' ? plot.text : plot.summary;

/** The writer's names as ids. */
function chosenIn(world: World, { candidates }: Layout, { chosen }: Answer<'quest'>): Partial<Record<Role, string>> {
  const nameOf = (id: string): string => (find(world, 'npc', id) ?? find(world, 'location', id))?.name ?? id;
  return Object.fromEntries(
    Object.entries(candidates).map(([role, ids]) => [role, ids.find((id) => nameOf(id) === chosen[role])]),
  );
}

function newQuestTask(world: World, { plot, commission, layouts }: QuestOffer): WritingTask<'quest'>[] {
  const [first, ...others] = layouts;
  if (!first) return [];
  const task: WritingTask<'quest'> = {
    pass: 'quest',
    identity: commission.key,
    week: commission.sinceWeek,
    query: queryOf(plot),
    subject: (now) => ({
      story: questStoryOf(now, plot, commission),
      giver: sheetOf(now, first.candidates.giver?.[0] ?? null),
      shapes: [openShape(now, first), ...others.map((layout) => openShape(now, layout))],
      takenNames: takenIn(now),
    }),
    propose(answer, provenance) {
      const layout = layouts.find(({ name }) => name === answer.shape) ?? first;
      return written(layOut(commission, layout, chosenIn(world, layout, answer)), answer, provenance);
    },
  };
  return [task];
}

/** Has the writer choose and write a quest for each plot. Give all of a run's at once: they share the deliveries. */
export function questTasks(run: WritingRun, world: World, plots: readonly QuestPlot[]): WritingTask<'quest'>[] {
  return offerQuests(world, plots, run.profile).flatMap((offer) => newQuestTask(world, offer));
}

/** Has all the words of a quest written, for steps that are fixed. */
export function questTask(world: World, sketch: QuestSketch): WritingTask<'quest'> {
  const { quest } = sketch;
  const plot = plotOfQuest(world, quest) ?? quest;
  return {
    pass: 'quest',
    identity: quest.key,
    week: quest.sinceWeek,
    query: queryOf(plot),
    subject: (now) => ({
      story: questStoryOf(now, plot, quest),
      giver: sheetOf(now, quest.giverId),
      shapes: [settledShape(now, sketch)],
      takenNames: takenIn(now),
    }),
    propose: (answer, provenance) => written(sketch, answer, provenance),
  };
}

/** Has a stale journal written again. The title, the steps and the props' names stay, since players may know them. */
export function journalTask(_run: WritingRun, world: World, quest: Quest): WritingTask<'journal'> {
  const plot = plotOfQuest(world, quest) ?? quest;
  const props = sketchOf(world, quest).props.flatMap((prop) =>
    'name' in prop ? [[slotOf(quest, prop), prop.name]] : [],
  );
  return {
    pass: 'journal',
    identity: quest.key,
    week: quest.sinceWeek,
    query: queryOf(plot),
    subject: (now) => ({
      story: questStoryOf(now, plot, quest),
      giver: sheetOf(now, quest.giverId),
      title: quest.title,
      journal: quest.journal,
      turned: plot.type === 'subplot' && plot.stage > 0,
      steps: stepsOf(now, quest),
      props: Object.fromEntries(props),
    }),
    propose: ({ journal }, provenance, now) => ({
      put: [{ ...(find(now, 'quest', quest.key) ?? quest), journal, ...REWRITTEN, provenance }],
    }),
  };
}
