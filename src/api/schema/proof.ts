import type { Link } from '../../domain/quests/links.ts';
import { type Need, questGraph } from '../../domain/quests/quest-graph.ts';
import { scenarioOf } from '../../domain/quests/scenario.ts';
import type { SoftLockSearch as Search } from '../../domain/quests/soft-locks.ts';
import type { WorldProof } from '../../features/gate/proof/proof.ts';
import { proveWorld } from '../../features/gate/proof/proof.ts';
import { askPlanner } from '../../features/gate/proof/prover.ts';
import { builder } from '../builder.ts';
import type { Context } from '../context.ts';
import { follow, type Seen, type View } from '../view.ts';
import { Chapter, Entity, Quest } from './entity.ts';
import { PlanStep, QuestFault, told } from './plan-step.ts';
import { entityIn, viewIn, World } from './world.ts';

type InView<T> = T & { readonly view: View };

const ProofVerdict = builder.enumType('ProofVerdict', {
  description: "The planner's answer. Only `SOLVABLE` may be approved or published.",
  values: {
    SOLVABLE: { value: 'solvable', description: 'There is a walkthrough.' },
    UNSOLVABLE: { value: 'unsolvable', description: 'It is proved that there is none.' },
    UNKNOWN: { value: 'unknown', description: 'The search spent its budget.' },
  },
});

const CausalLink = builder.objectRef<Link>('CausalLink').implement({
  description: 'Something that a step of a walkthrough relies on. Steps are counted from 0.',
  fields: (t) => ({
    condition: t.exposeString('condition', { description: 'What must hold, as a clause.' }),
    producer: t.exposeInt('producer', { nullable: true, description: 'The step that brings it about, if any does.' }),
    consumer: t.exposeInt('consumer', { description: 'The step that needs it.' }),
  }),
});

const QuestNeed = builder.objectRef<InView<Need>>('QuestNeed').implement({
  description: "An edge of a quest's graph: one entity's need of another.",
  fields: (t) => ({
    from: t.field({
      type: Entity,
      description: 'What needs.',
      resolve: ({ view, fromId }) => entityIn(view, fromId) as Seen,
    }),
    to: t.field({
      type: Entity,
      description: 'What is needed.',
      resolve: ({ view, toId }) => entityIn(view, toId) as Seen,
    }),
    label: t.exposeString('label', { description: 'To read between the two: "opens with".' }),
    alternative: t.exposeBoolean('alternative', { description: 'Whether something else would do instead.' }),
  }),
});

const SoftLockSearch = builder.objectRef<InView<Search>>('SoftLockSearch').implement({
  description: 'A search for steps that the rules allow, after which the quest cannot be finished.',
  fields: (t) => ({
    wayIn: t.field({
      type: [PlanStep],
      nullable: true,
      description: 'The shortest such steps. Null if none were found.',
      resolve: ({ view, softLock }) => softLock && told(view.world, softLock.wayIn),
    }),
    faults: t.field({
      type: [QuestFault],
      description: 'Why a player who took them is stuck.',
      resolve: ({ softLock }) => softLock?.faults ?? [],
    }),
    exhaustive: t.exposeBoolean('exhaustive', {
      description:
        'True if there is no shorter way in or, with none, no way at all. False if the budget left that open.',
    }),
  }),
});

const Pddl = builder.objectRef<{ domain: string; problem: string }>('Pddl').implement({
  description: 'A planning task as two PDDL files, for any planner.',
  fields: (t) => ({
    domain: t.exposeString('domain', { description: 'The rules of play.' }),
    problem: t.exposeString('problem', {
      description: 'The locations, people and things, with the start and the goal.',
    }),
  }),
});

const QuestProof = builder.objectRef<InView<WorldProof>>('QuestProof').implement({
  description: 'Whether a quest can be finished, by a player who has finished those before it.',
  fields: (t) => ({
    quest: t.field({
      type: Quest,
      description: 'The quest.',
      resolve: ({ view, questKey }) => follow(view, 'quest', questKey),
    }),
    verdict: t.expose('verdict', { type: ProofVerdict, description: 'The answer.' }),
    branches: t.exposeInt('branches', {
      description: 'How many ways the open decisions that bear on it can go. It is solvable only if it is so on each.',
    }),
    branch: t.string({
      nullable: true,
      description:
        'The branch and week that the other fields tell of, as a clause: the first that fails, or else the first. Null if no choice or coming beat is needed to get there.',
      resolve: ({ where }) => where || null,
    }),
    startId: t.exposeID('startId', {
      nullable: true,
      description: 'The location that it starts from: for a chapter, where the last one ended.',
    }),
    walkthrough: t.field({
      type: [PlanStep],
      description: 'One way through. Empty unless it is solvable.',
      resolve: ({ view, walkthrough }) => told(view.world, walkthrough),
    }),
    faults: t.field({ type: [QuestFault], description: 'Why there is none.', resolve: ({ faults }) => faults }),
    links: t.field({
      type: [CausalLink],
      description: 'What the walkthrough relies on. A change that breaks one needs a new plan.',
      resolve: ({ scenario, questKey }, _args, { app }) => askPlanner(app, 'links', scenario, questKey),
    }),
    graph: t.field({
      type: [QuestNeed],
      description: 'All that the quest depends on, with every way past each quest lock, from the quest outwards.',
      resolve: ({ view, questKey }) => questGraph(view.world, questKey).map((need) => ({ ...need, view })),
    }),
    softLocks: t.field({
      type: SoftLockSearch,
      nullable: true,
      description: 'Whether a player can get stuck. Null unless it is solvable.',
      async resolve({ view, scenario, questKey }, _args, { app }) {
        const search = await askPlanner(app, 'searchSoftLocks', scenario, questKey);
        return search && { ...search, view };
      },
    }),
    pddl: t.field({
      type: Pddl,
      description: 'The task that was solved.',
      resolve: ({ scenario, questKey }, _args, { app }) => askPlanner(app, 'exportPddl', scenario, questKey),
    }),
  }),
});

async function proofsIn({ app }: Context, view: View): Promise<InView<WorldProof>[]> {
  return (await proveWorld(app, view.world)).map((proof) => ({ ...proof, view }));
}

async function proofOf(context: Context, view: View, key: string | undefined): Promise<InView<WorldProof> | undefined> {
  return (await proofsIn(context, view)).find(({ questKey }) => questKey === key);
}

builder.objectField(Quest, 'proof', (t) =>
  t.field({
    type: QuestProof,
    nullable: true,
    description: 'Its walkthrough, or why there is none. Null once it is retired.',
    resolve: ({ view, key }, _args, context) => proofOf(context, view, key),
  }),
);

builder.objectField(Chapter, 'proof', (t) =>
  t.field({
    type: QuestProof,
    nullable: true,
    description: "Its quest's proof. Null while it has no quest.",
    resolve: ({ view, id }, _args, context) =>
      proofOf(context, view, view.world.quests.find(({ chapterId }) => chapterId === id)?.key),
  }),
);

builder.interfaceFields(World, (t) => ({
  proofs: t.field({
    type: [QuestProof],
    description: 'One for each open or closing quest, in the order of play. Any that is not solvable blocks approval.',
    resolve: async (holder, _args, context) => proofsIn(context, await viewIn(context, holder)),
  }),
  pddl: t.field({
    type: Pddl,
    description: 'The task of finishing every quest.',
    resolve: async (holder, _args, context) =>
      askPlanner(context.app, 'exportPddl', scenarioOf((await viewIn(context, holder)).world)),
  }),
}));
