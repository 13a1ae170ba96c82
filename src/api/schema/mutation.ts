import { readViolations } from '../../features/gate/verdicts.ts';
import { builder } from '../builder.ts';
import { nullWithoutSecrets } from '../permissions.ts';
import { viewOf } from '../view.ts';
import { Entity } from './entity.ts';
import { Violation } from './verdict.ts';
import { entityIn } from './world.ts';

const MutationStatus = builder.enumType('MutationStatus', {
  description: 'What became of a proposed change.',
  values: {
    ACCEPTED: { description: 'It is part of the week.' },
    REPAIRED: { description: 'It was refused, and a later try was accepted.' },
    REFUSED: { description: 'It was refused, and changed nothing.' },
    DROPPED: { description: 'A person took it out of the held week.' },
  },
});

export const WeekMutation = builder.prismaObject('Mutation', {
  name: 'WeekMutation',
  description: 'A change that the writer proposed in a week. An accepted line is its own record, and is not listed.',
  include: { week: true },
  fields: (t) => ({
    id: t.exposeID('id', { description: 'Names the mutation.' }),
    week: t.relation('week', { description: 'The week.' }),
    pass: t.exposeString('pass', {
      description:
        'What was being written: `mutation` (an NPC), `subplot`, `relationship`, `quest`, `line` or `narration`.',
    }),
    attempt: t.exposeInt('attempt', { description: 'Which try it was, from 1.' }),
    status: t.expose('status', { type: MutationStatus, description: 'What became of it.' }),
    reviewedBy: t.exposeString('reviewedBy', { nullable: true, description: 'Who accepted or dropped it by hand.' }),
    before: t.field({
      type: Entity,
      nullable: true,
      description: 'Its target before the week. Null if that is new.',
      resolve: async ({ week, targetId }, _args, context) =>
        entityIn(await viewOf(context, { seasonId: week.seasonId, snapshotId: week.baseId }), targetId),
    }),
    after: t.field({
      type: Entity,
      nullable: true,
      description: 'Its target after the week. Null if that ended, or never came to be.',
      resolve: async ({ week, targetId }, _args, context) => entityIn(await viewOf(context, week), targetId),
    }),
    proposal: t.expose('proposal', {
      type: 'JSON',
      nullable: true,
      ...nullWithoutSecrets,
      description: "The writer's answer, if it was refused. It may hold a secret, so other roles get null.",
    }),
    violations: t.field({
      type: [Violation],
      description: 'Why it was refused.',
      resolve: ({ violations }) => readViolations(violations),
    }),
  }),
});

builder.prismaObjectField('Week', 'mutations', (t) =>
  t.relatedConnection(
    'mutations',
    {
      cursor: 'id',
      description: 'What the writer proposed, in the order that it was judged.',
      args: { status: t.arg({ type: MutationStatus, description: 'Only those with this outcome.' }) },
      query: ({ status }) => ({ where: { status: status ?? undefined }, orderBy: { position: 'asc' } }),
    },
    { name: 'WeekMutationConnection' },
    { name: 'WeekMutationEdge' },
  ),
);
