import type { Fault } from '../../domain/quests/faults.ts';
import type { Scenario } from '../../domain/quests/scenario.ts';
import { describeStep, type Step, type StepVerb } from '../../domain/quests/steps.ts';
import { builder } from '../builder.ts';

// Steps and faults name things by id, as packages do, since a game's backend reads them too and may not read the world.
export const READ_OR_REPORT = { can: 'read', or: 'report' } as const;

export type ToldStep = Step & { readonly text: string };
export const told = (scenario: Scenario, steps: readonly Step[]): ToldStep[] =>
  steps.map((step) => ({ ...step, text: describeStep(scenario, step) }));

const Verb = builder.enumType('StepVerb', {
  description: 'What a player does in one step.',
  values: {
    ACCEPT: { value: 'accept', description: 'Takes a quest from its giver.' },
    REACH: { value: 'reach', description: 'Follows one road.' },
    LEARN: { value: 'learn', description: 'Learns a fact from an NPC.' },
    OBTAIN: { value: 'obtain', description: 'Gets an item.' },
    DELIVER: { value: 'deliver', description: 'Hands an item over, for good.' },
    UNLOCK: { value: 'unlock', description: 'Opens a quest lock, with a fact or with a key, which is used up.' },
    DEFEAT: { value: 'defeat', description: 'Beats an NPC, who tells them nothing after that.' },
    HIRE: { value: 'hire', description: 'Hires a vassal.' },
    COMPLETE: { value: 'complete', description: 'Turns a quest in.' },
  } satisfies Record<Uppercase<StepVerb>, { value: StepVerb; description: string }>,
});

export const PlanStep = builder.objectRef<ToldStep>('PlanStep').implement({
  description: 'One thing that a player does. What its verb does not use is null.',
  authScopes: READ_OR_REPORT,
  fields: (t) => ({
    verb: t.expose('verb', { type: Verb, description: 'What is done.' }),
    text: t.exposeString('text', { description: 'The step as a sentence, in English.' }),
    locationId: t.exposeID('locationId', { description: 'Where it is done, or where the road ends.' }),
    fromId: t.exposeID('fromId', { nullable: true, description: 'Where the road starts.' }),
    questKey: t.exposeID('questKey', { nullable: true, description: 'The quest that it is done for.' }),
    npcId: t.exposeID('npcId', { nullable: true, description: 'The NPC dealt with.' }),
    itemId: t.exposeID('itemId', { nullable: true, description: 'The item, or the key.' }),
    lockId: t.exposeID('lockId', { nullable: true, description: 'The quest lock opened, or that the item is behind.' }),
    factId: t.exposeID('factId', { nullable: true, description: 'The fact learnt, or that opens the quest lock.' }),
    vassalId: t.exposeID('vassalId', { nullable: true, description: 'The vassal hired.' }),
  }),
});

const FaultKind = builder.enumType('QuestFaultKind', {
  description: 'A way for a quest to be broken.',
  values: {
    INCOMPLETE: { description: 'It has no giver, or an objective names nothing.' },
    PREREQUISITE_LOOP: { description: 'It waits for itself.' },
    NO_ROAD: { description: 'A location cannot be reached, or cannot be left.' },
    KEY_BEHIND_LOCK: { description: 'A key is behind the quest lock that it opens, directly or not.' },
    NOTHING_OPENS: { description: 'A quest lock has no key and no fact.' },
    ITEM_NOWHERE: { description: 'An item has no location and no holder.' },
    USED_UP: { description: 'An item is needed again after it is spent.' },
    NOBODY_KNOWS: { description: 'A fact has nobody to tell it.' },
    NPC_DEFEATED: { description: 'Someone who is needed has been defeated by then.' },
    NPC_LEFT: { description: 'Someone who is needed has left the story by then.' },
    NOBODY_TO_HIRE: { description: 'No vassal has the class.' },
    NO_ORDER_WORKS: { description: 'Each objective can be met, but not all together.' },
    STRANDS_PLAYERS: { description: 'A coming beat leaves a player who is partway through with no way on.' },
    TOO_LARGE: { description: 'The search spent its budget without an answer.' },
  } satisfies Record<Fault['kind'], { description: string }>,
});

export const QuestFault = builder.objectRef<Fault>('QuestFault').implement({
  description: 'Why a quest cannot be finished.',
  authScopes: READ_OR_REPORT,
  fields: (t) => ({
    kind: t.expose('kind', { type: FaultKind, description: 'Stable, for programs.' }),
    message: t.exposeString('message', { description: "The reason, in the story's terms." }),
    identities: t.idList({ description: 'The entities to look at.', resolve: ({ identities }) => [...identities] }),
  }),
});
