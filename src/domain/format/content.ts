// As a namespace, so that a game's bundler can leave out the rest of zod.
import * as z from 'zod';
import { behaviorNodeSchema } from '../../algorithms/behavior/node.ts';
import {
  LINE_KINDS,
  objectiveSchema,
  QUEST_STATES,
  requirementSchema,
  SUBPLOT_SCALES,
  TRIGGERS,
  VASSAL_CLASSES,
} from '../entities/vocabulary.ts';

const id = z.string().min(1);
const week = z.int().nonnegative();
const score = z.int().min(0).max(100);
/** The game's own name for the entity, such as a prefab's. */
const gameKey = z.string().nullable();

const npc = z.object({
  id,
  name: z.string(),
  role: z.string(),
  faction: z.string().nullable(),
  archetype: z.string(),
  goal: z.string(),
  mood: z.string(),
  questKeys: z.array(id),
  locationId: id,
  changedInWeek: week,
  gameKey,
});

const line = z.object({
  id,
  key: id,
  npcId: id,
  kind: z.enum(LINE_KINDS),
  text: z.string(),
  trigger: z.enum(TRIGGERS),
  requires: z.array(requirementSchema),
  questKey: id.optional(),
});

const relationship = z.object({
  id,
  sourceId: id,
  targetId: id,
  trust: score,
  rivalry: score,
  resentment: score,
  reason: z.string(),
  change: z.object({ trust: z.int(), rivalry: z.int(), resentment: z.int() }),
  changedInWeek: week,
});

const vassal = z.object({
  id,
  name: z.string(),
  class: z.enum(VASSAL_CLASSES),
  description: z.string(),
  locationId: id,
  gameKey,
});

const location = z.object({
  id,
  name: z.string(),
  kind: z.string(),
  description: z.string(),
  connections: z.array(id),
  gameKey,
});

const chapter = z.object({ id, title: z.string(), summary: z.string(), opensInWeek: week });

/** A retired quest is a tombstone: it keeps its key and title, and has no giver or objectives. */
const quest = z.object({
  key: id,
  state: z.enum(QUEST_STATES),
  title: z.string(),
  journal: z.string(),
  reward: z.string(),
  giverId: id.nullable(),
  chapterId: id.nullable(),
  subplotId: id.nullable(),
  prerequisites: z.array(id),
  objectives: z.array(objectiveSchema),
});

/** Lies at `locationId`, in the open or behind `lockId`, or is carried by `holderId`. */
const item = z.object({
  id,
  name: z.string(),
  kind: z.string(),
  locationId: id.nullable(),
  lockId: id.nullable(),
  holderId: id.nullable(),
  gameKey,
});

/** A door, chest or gate within a location. The item `keyItemId` opens it, and so does knowing `factId`. */
const lock = z.object({ id, name: z.string(), locationId: id, keyItemId: id.nullable(), factId: id.nullable() });

const fact = z.object({ id, text: z.string(), knownBy: z.array(id) });

const subplot = z.object({
  id,
  scale: z.enum(SUBPLOT_SCALES),
  title: z.string(),
  summary: z.string(),
  npcIds: z.array(id),
  changedInWeek: week,
});

/** The files of every package. Parsing drops unknown fields, which makes these schemas the export's allowlist. */
export const contentFiles = {
  'npcs.json': z.object({ npcs: z.array(npc) }),
  'behaviors.json': z.object({
    behaviors: z.array(z.object({ npcId: id, nodes: z.array(behaviorNodeSchema) })),
    /** Every condition and action of the game profile, used this week or not. */
    conditions: z.array(z.string()),
    actions: z.array(z.string()),
  }),
  'dialogue.json': z.object({ language: z.string(), lines: z.array(line) }),
  'relationships.json': z.object({ relationships: z.array(relationship) }),
  'season.json': z.object({ vassals: z.array(vassal), locations: z.array(location), chapters: z.array(chapter) }),
  'quests.json': z.object({
    quests: z.array(quest),
    items: z.array(item),
    locks: z.array(lock),
    facts: z.array(fact),
  }),
  'story.json': z.object({
    transitionNarrative: z.string(),
    recap: z.string(),
    revelations: z.array(z.object({ text: z.string(), week })),
    subplots: z.array(subplot),
  }),
} as const;

type ContentFileName = keyof typeof contentFiles;
export type ContentFile<Name extends ContentFileName> = z.infer<(typeof contentFiles)[Name]>;

/** All the files' fields side by side. No two files use the same field name. */
export type Content = ContentFile<'npcs.json'> &
  ContentFile<'behaviors.json'> &
  ContentFile<'dialogue.json'> &
  ContentFile<'relationships.json'> &
  ContentFile<'season.json'> &
  ContentFile<'quests.json'> &
  ContentFile<'story.json'>;

/** `strings.de.json`: the translated lines of one locale, by line id. A line that is absent keeps its source text. */
export const stringsFileSchema = z.object({
  locale: z.string(),
  strings: z.array(z.object({ id, text: z.string() })),
});
export type StringsFile = z.infer<typeof stringsFileSchema>;

export function stringsFileName(locale: string): string {
  return `strings.${locale}.json`;
}
