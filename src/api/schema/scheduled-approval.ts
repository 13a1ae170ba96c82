import { obstacleTo } from '../../features/generation/opening.ts';
import { cancelApproval } from '../../features/generation/scheduled-approval.ts';
import { SCHEDULED } from '../../features/snapshots/approvals.ts';
import { Failure } from '../../platform/failure.ts';
import { builder } from '../builder.ts';
import { fieldsOfFailure } from '../mask-error.ts';
import { nullWithoutSecrets } from '../permissions.ts';
import { Approval } from './approval.ts';

/** Not an instance: GraphQL would throw an Error that a resolver returns. */
export const asObstacle = (outcome: unknown): Failure | null =>
  outcome instanceof Failure ? { name: 'Failure', ...fieldsOfFailure(outcome) } : null;

const CancellationCause = builder.enumType('CancellationCause', {
  description: 'Why an approval for later did not go live.',
  values: {
    CANCELLED: { description: 'Someone cancelled it, and did nothing else.' },
    EDITED: { description: 'An edit made a new revision.' },
    REVISED: { description: 'The draft was sent back to the writer.' },
    REJECTED: { description: 'The draft was rejected.' },
    REAPPROVED: { description: 'It was approved again, for another time or at once.' },
    FAILED: { description: 'Its time came, and it could not go live.' },
  },
});

const CancelledApproval = builder.prismaObject('CancelledApproval', {
  description: 'An approval for later that was taken back, or came to nothing.',
  fields: (t) => ({
    id: t.exposeID('id', { description: 'Names the record.' }),
    approval: t.relation('approval', { description: 'The revision that had been approved.' }),
    approvedBy: t.exposeString('approvedBy', { description: 'Who had approved it.' }),
    approvedAt: t.expose('approvedAt', { type: 'DateTime', description: 'When they did.' }),
    goLiveAt: t.expose('goLiveAt', { type: 'DateTime', description: 'For when.' }),
    notes: t.exposeString('notes', {
      nullable: true,
      ...nullWithoutSecrets,
      description: 'What they wrote. Null for an access role that sees no secrets.',
    }),
    cause: t.expose('cause', { type: CancellationCause, description: 'What ended it.' }),
    cancelledBy: t.exposeString('cancelledBy', { description: 'Who did that.' }),
    cancelledAt: t.expose('cancelledAt', { type: 'DateTime', description: 'When.' }),
    reason: t.exposeString('reason', {
      nullable: true,
      ...nullWithoutSecrets,
      description: 'Why it was cancelled, or why it failed. Null for an access role that sees no secrets.',
    }),
  }),
});

builder.prismaObjectField('Season', 'cancelledApprovals', (t) =>
  t.prismaField({
    type: [CancelledApproval],
    description: 'Its approvals for later that did not go live, newest first.',
    resolve: (query, { id: seasonId }, _args, { app }) =>
      app.db.cancelledApproval.findMany({ ...query, where: { approval: { seasonId } }, orderBy: { id: 'desc' } }),
  }),
);

builder.prismaObjectField('Approval', 'obstacle', (t) =>
  t.field({
    type: Failure,
    nullable: true,
    ...nullWithoutSecrets,
    description:
      'For an approval that waits for its time, why it would fail as things stand. Null for an access role that sees no secrets.',
    async resolve({ id, goLiveAt }, _args, { app }) {
      const waiting = goLiveAt && (await app.db.approval.findFirst({ where: { id, ...SCHEDULED } }));
      return waiting && asObstacle(await obstacleTo(app, waiting));
    },
  }),
);

builder.mutationField('cancelApproval', (t) =>
  t.prismaField({
    type: Approval,
    description: 'Takes back an approval that waits for its time. The revision is pending again.',
    authScopes: { can: 'review' },
    args: {
      approvalId: t.arg.id({ required: true, description: 'The approved revision.' }),
      reason: t.arg.string({ description: 'Kept on the record.' }),
    },
    async resolve(query, _root, { approvalId: id, reason = null }, { app, by }) {
      await cancelApproval(app, id, reason, by);
      return app.db.approval.findUniqueOrThrow({ ...query, where: { id } });
    },
  }),
);
