// As a namespace, so that a game's bundler can leave out the rest of zod.
import * as z from 'zod';

export const VASSAL_CLASSES = ['sage', 'scout', 'craftsman', 'defender', 'trader'] as const;
export type VassalClass = (typeof VASSAL_CLASSES)[number];

export const OBJECTIVE_VERBS = ['reach', 'learn', 'obtain', 'deliver', 'unlock', 'defeat', 'hire'] as const;
export type ObjectiveVerb = (typeof OBJECTIVE_VERBS)[number];

export const TRIGGERS = ['greet', 'bark', 'gossip', 'farewell', 'offer', 'reminder', 'turnIn'] as const;
export type Trigger = (typeof TRIGGERS)[number];

export const QUEST_STATES = ['open', 'closing', 'retired'] as const;
export const LINE_KINDS = ['line', 'rumour'] as const;
export const SUBPLOT_SCALES = ['minor', 'major'] as const;

/** Where one player stands in a quest: may take it, has taken it, has met its objectives, has turned it in. */
export const QUEST_PROGRESS = ['available', 'active', 'ready', 'done'] as const;

/** One flat shape for every verb, since game engines' JSON readers handle unions badly. Unused fields are null. */
export const objectiveSchema = z.object({
  verb: z.enum(OBJECTIVE_VERBS),
  /** reach */
  locationId: z.string().nullable(),
  /** learn (from), deliver (to), defeat */
  npcId: z.string().nullable(),
  /** obtain, deliver */
  itemId: z.string().nullable(),
  /** unlock */
  lockId: z.string().nullable(),
  /** learn */
  factId: z.string().nullable(),
  /** hire: any vassal of the class will do */
  vassalClass: z.enum(VASSAL_CLASSES).nullable(),
});
export type Objective = z.infer<typeof objectiveSchema>;

/** Holds when the player stands at `progress` in `questKey`, or knows `factId`. A line needs all of its requirements. */
export const requirementSchema = z.object({
  questKey: z.string().nullable(),
  progress: z.enum(QUEST_PROGRESS).nullable(),
  factId: z.string().nullable(),
});
export type Requirement = z.infer<typeof requirementSchema>;
