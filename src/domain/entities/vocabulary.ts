import * as z from 'zod';
import { field, reference } from './definition/traits.ts';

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

export const vassalClassSchema = field(z.enum(VASSAL_CLASSES), { typeName: 'VassalClass' });

const optionalReference = (type: string) => field(reference(type).nullable(), { shipped: true });

/** One flat shape for every verb, since game engines' JSON readers handle unions badly. */
export const objectiveSchema = field(
  z.object({
    verb: field(z.enum(OBJECTIVE_VERBS), { shipped: true }),
    /** reach */
    locationId: optionalReference('location'),
    /** learn (from), deliver (to), defeat */
    npcId: optionalReference('npc'),
    /** obtain, deliver */
    itemId: optionalReference('item'),
    /** unlock */
    lockId: optionalReference('lock'),
    /** learn */
    factId: optionalReference('fact'),
    /** hire: any vassal of the class will do */
    vassalClass: field(vassalClassSchema.nullable(), { shipped: true }),
  }),
  { typeName: 'Objective', about: 'One thing that a quest asks. The fields that its verb does not use are null.' },
);
export type Objective = z.infer<typeof objectiveSchema>;

export const requirementSchema = field(
  z.object({
    questKey: optionalReference('quest'),
    progress: field(z.enum(QUEST_PROGRESS).nullable(), { shipped: true }),
    factId: optionalReference('fact'),
  }),
  { typeName: 'Requirement', about: 'Holds when the player stands at that progress in the quest, or knows the fact.' },
);
export type Requirement = z.infer<typeof requirementSchema>;
