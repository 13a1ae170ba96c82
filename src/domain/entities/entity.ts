import { z } from 'zod';
import { countsSchema } from './counts.ts';
import { narratorSchema } from './narration.ts';
import {
  LINE_KINDS,
  objectiveSchema,
  QUEST_STATES,
  requirementSchema,
  SUBPLOT_SCALES,
  TRIGGERS,
  VASSAL_CLASSES,
} from './vocabulary.ts';

/** In rising depth: a next step in the same aim; a new aim; a new role and personality too. */
export const MUTATION_LEVELS = ['minor', 'major', 'rewrite'] as const;
export type MutationLevel = (typeof MUTATION_LEVELS)[number];

const id = z.string().min(1);
const week = z.int().nonnegative();
const prose = z.string().min(1).max(2000);
const label = z.string().min(1).max(120);
const score = z.int().min(0).max(100);
const gameKey = label.nullable();

export const provenanceSchema = z.object({
  writer: z.enum(['procedural', 'model', 'person']),
  /** The model's name, or the person's. */
  by: z.string().nullable(),
  promptVersion: z.string().nullable(),
  /** Ids of the lore passages that the writer was given. */
  cites: z.array(id),
  week,
});
export type Provenance = z.infer<typeof provenanceSchema>;
const provenance = provenanceSchema;

const call = z.object({ name: label, args: z.array(label) });
const routineSchema = z.object({ when: z.array(call).max(4), perform: z.array(call).min(1).max(6) });

export const behaviorProfileSchema = z.object({ aggression: score, sociability: score, caution: score });
export type BehaviorProfile = z.infer<typeof behaviorProfileSchema>;

export const scoresSchema = z.object({ trust: score, rivalry: score, resentment: score });
export type Scores = z.infer<typeof scoresSchema>;

const npc = z.object({
  type: z.literal('npc'),
  id,
  name: label,
  role: label,
  culture: label,
  faction: label.nullable(),
  archetype: label,
  personality: prose,
  voice: prose,
  /** What they are after in the long run. Like `goal`, an order to oneself: "Win back the ferry licence". */
  aim: prose,
  /** The present step towards the aim. */
  goal: prose,
  mood: label,
  behavior: behaviorProfileSchema,
  /** Most urgent first. The behaviour tree is compiled from these. */
  routines: z.array(routineSchema).min(1).max(8),
  locationId: id,
  mutationLevel: z.enum(MUTATION_LEVELS),
  fromLore: z.boolean(),
  /** What replaces the public goal and faction when the truth is revealed. */
  hidden: z.object({ truthKey: id, goal: prose.nullable(), faction: label.nullable() }).nullable(),
  /** Of the last season, and here only until its closing quests retire. */
  departing: z.boolean(),
  changedInWeek: week,
  gameKey,
  provenance,
});

const vassal = z.object({
  type: z.literal('vassal'),
  id,
  name: label,
  class: z.enum(VASSAL_CLASSES),
  description: prose,
  locationId: id,
  departing: z.boolean(),
  gameKey,
  provenance,
});

const location = z.object({
  type: z.literal('location'),
  id,
  name: label,
  /** One of the game profile's scenes. */
  kind: label,
  description: prose,
  connections: z.array(id),
  departing: z.boolean(),
  gameKey,
  provenance,
});

const chapter = z.object({
  type: z.literal('chapter'),
  id,
  title: label,
  summary: prose,
  /** What the chapter establishes. It becomes canon in the week that the chapter opens. */
  truth: prose,
  opensInWeek: week,
  /** The lead, the opponent, then a witness. */
  npcIds: z.array(id).min(1),
  locationId: id,
  provenance,
});

const relationship = z.object({
  type: z.literal('relationship'),
  id,
  sourceId: id,
  targetId: id,
  ...scoresSchema.shape,
  reason: prose,
  /** How the scores moved in `changedInWeek`. */
  change: z.object({ trust: z.int(), rivalry: z.int(), resentment: z.int() }),
  /** The scores that replace the public ones when the truth is revealed. */
  hidden: scoresSchema.extend({ truthKey: id }).nullable(),
  changedInWeek: week,
  provenance,
});

/** Open for as long as it is in the world. Its ending is told in the week that removes it. */
const subplot = z.object({
  type: z.literal('subplot'),
  id,
  scale: z.enum(SUBPLOT_SCALES),
  title: label,
  summary: prose,
  /** The one who wants something, then the one in the way. */
  npcIds: z.array(id).min(1),
  locationId: id,
  /** Turns taken so far. It ends within one turn of its `length`. */
  stage: z.int().nonnegative(),
  length: z.int().positive(),
  /** How it has gone so far for the one who wants something, oldest first. */
  turns: z.array(z.enum(['worsen', 'improve', 'end', 'fail'])).optional(),
  mutationLevel: z.enum(MUTATION_LEVELS),
  changedInWeek: week,
  provenance,
});

const quest = z.object({
  type: z.literal('quest'),
  key: id,
  state: z.enum(QUEST_STATES),
  /** When it entered its state. A chapter's quest is not shipped before this week. */
  sinceWeek: week,
  title: label,
  journal: prose,
  reward: prose,
  /** Null once retired. */
  giverId: id.nullable(),
  chapterId: id.nullable(),
  subplotId: id.nullable(),
  prerequisites: z.array(id),
  objectives: z.array(objectiveSchema),
  provenance,
});

const item = z.object({
  type: z.literal('item'),
  id,
  name: label,
  /** One of the game profile's items. */
  kind: label,
  locationId: id.nullable(),
  lockId: id.nullable(),
  holderId: id.nullable(),
  gameKey,
});

const lock = z.object({
  type: z.literal('lock'),
  id,
  name: label,
  locationId: id,
  keyItemId: id.nullable(),
  factId: id.nullable(),
});

const fact = z.object({ type: z.literal('fact'), id, text: prose, knownBy: z.array(id) });

const line = z.object({
  type: z.literal('line'),
  /** Lasts through edits. */
  key: id,
  /** Means this exact text. */
  id,
  npcId: id,
  kind: z.enum(LINE_KINDS),
  text: prose,
  trigger: z.enum(TRIGGERS),
  requires: z.array(requirementSchema),
  questKey: id.nullable(),
  /** The NPC or subplot that it speaks of. The line goes stale when that changes. */
  aboutId: id.nullable(),
  /** A rumour that is false on purpose. */
  untrue: z.boolean(),
  provenance,
});

/** The one entity that speaks for the whole snapshot. */
const story = z.object({
  type: z.literal('story'),
  id,
  week,
  /** How large the season is meant to be. Less than this is a gap, which blocks approval. */
  counts: countsSchema,
  /** NPCs whom a person has left with fewer opening lines than usual. */
  excused: z.array(id).optional(),
  transitionNarrative: z.string().max(4000),
  recap: z.string().max(4000),
  revelations: z.array(z.object({ truthKey: id, text: prose, week })),
  /** The cell of each thing on each location's map when the world was last published, so that what stays does not shift. */
  spots: z.record(id, z.record(id, z.tuple([z.int(), z.int()]))).optional(),
  /** Absent until the first week is run. */
  narrator: narratorSchema.optional(),
  provenance,
});

export const entitySchemas = {
  story,
  npc,
  vassal,
  location,
  chapter,
  relationship,
  subplot,
  quest,
  item,
  lock,
  fact,
  line,
} as const;

export type EntityType = keyof typeof entitySchemas;
export type EntityOf<Type extends EntityType> = z.infer<(typeof entitySchemas)[Type]>;
export type Entity = EntityOf<EntityType>;

export type Story = EntityOf<'story'>;
export type Npc = EntityOf<'npc'>;
export type Vassal = EntityOf<'vassal'>;
export type Location = EntityOf<'location'>;
export type Chapter = EntityOf<'chapter'>;
export type Relationship = EntityOf<'relationship'>;
export type Subplot = EntityOf<'subplot'>;
export type Quest = EntityOf<'quest'>;
export type Item = EntityOf<'item'>;
export type Lock = EntityOf<'lock'>;
export type Fact = EntityOf<'fact'>;
export type Line = EntityOf<'line'>;

/** What stays the same through all of an entity's versions. */
export function identityOf(entity: Entity): string {
  return 'key' in entity ? entity.key : entity.id;
}
