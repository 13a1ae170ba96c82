import { readViolations } from '../../features/gate/verdicts.ts';
import { redraft } from '../../features/generation/redraft.ts';
import { approve } from '../../features/review/approve.ts';
import { reject } from '../../features/review/reject.ts';
import { APPROVAL_CHANGED } from '../../features/snapshots/approvals.ts';
import { REREAD } from '../../platform/events.ts';
import { builder } from '../builder.ts';
import { nullWithoutSecrets } from '../permissions.ts';
import { isInSight, viewOf } from '../view.ts';
import { basisArgs } from './basis.ts';
import { Job } from './job.ts';
import { Violation } from './verdict.ts';
import { World } from './world.ts';

const ApprovalStatus = builder.enumType('ApprovalStatus', {
  description: 'What became of a revision.',
  values: {
    PENDING: { description: 'Waiting for a person.' },
    APPROVED: { description: 'Approved, exactly as it is.' },
    REVISION_REQUESTED: { description: 'Sent back to the writer with notes.' },
    REJECTED: { description: 'Refused, with its season.' },
    VOID: { description: 'A newer revision took its place.' },
  },
});

export const Approval = builder.prismaObject('Approval', {
  description: 'One exact revision of a draft, and what a person decided about it.',
  interfaces: [World],
  fields: (t) => ({
    id: t.exposeID('id', { description: 'Names the revision. A decision is bound to it.' }),
    season: t.relation('season', { description: 'The season that it is a revision of.' }),
    revision: t.exposeInt('revision', { description: 'From 1.' }),
    status: t.expose('status', { type: ApprovalStatus, description: 'What became of it.' }),
    notes: t.exposeString('notes', {
      nullable: true,
      ...nullWithoutSecrets,
      description: 'What the decider wrote. Null for an access role that sees no secrets.',
    }),
    createdBy: t.string({
      description: 'Who made it: by an edit, or by setting the writer to work.',
      async resolve({ seasonId, revision }, _args, { app: { db } }) {
        // Whoever replaced the revision before made this one.
        const before = await db.approval.findUnique({
          where: { seasonId_revision: { seasonId, revision: revision - 1 } },
        });
        return before?.decidedBy ?? (await db.season.findUniqueOrThrow({ where: { id: seasonId } })).createdBy;
      },
    }),
    decidedBy: t.exposeString('decidedBy', {
      nullable: true,
      description: 'Who decided. For a void one, who made the next.',
    }),
    decidedAt: t.expose('decidedAt', { type: 'DateTime', nullable: true, description: 'When they did.' }),
    goLiveAt: t.expose('goLiveAt', {
      type: 'DateTime',
      nullable: true,
      description: 'The time that was set for it to go live.',
    }),
    createdAt: t.expose('createdAt', { type: 'DateTime', description: 'When the revision was made.' }),
    answers: t.exposeInt('answers', { description: "How many of the writer's answers were judged for it." }),
    accepted: t.exposeInt('accepted', { description: 'How many of those the gate accepted.' }),
    refusals: t.field({
      type: [Violation],
      description: 'For each part whose every try was refused, why the last try was.',
      async resolve(approval, _args, context) {
        const view = await viewOf(context, approval);
        return readViolations(approval.refusals).filter(({ identity }) => isInSight(view, identity ?? null));
      },
    }),
  }),
});

const ApprovalConnection = builder.connectionObject(
  {
    type: Approval,
    name: 'ApprovalConnection',
    fields: (t) => ({
      totalCount: t.int({
        // Pothos gives a number under a season, and a function at the root.
        resolve(page) {
          const count: number | (() => Promise<number>) = Reflect.get(page, 'totalCount');
          return typeof count === 'function' ? count() : count;
        },
      }),
    }),
  },
  { name: 'ApprovalEdge' },
);

builder.prismaObjectFields('Season', (t) => ({
  approvals: t.relatedConnection(
    'approvals',
    {
      cursor: 'id',
      totalCount: true,
      description: 'Its revisions, newest first.',
      query: { orderBy: { revision: 'desc' } },
    },
    ApprovalConnection,
  ),
  approval: t.prismaField({
    type: Approval,
    nullable: true,
    description: 'Its newest revision.',
    resolve: (query, { id }, _args, { app }) =>
      app.db.approval.findFirst({ ...query, where: { seasonId: id }, orderBy: { revision: 'desc' } }),
  }),
}));

builder.queryFields((t) => ({
  approvals: t.prismaConnection(
    {
      type: Approval,
      cursor: 'id',
      description: 'Revisions of all seasons, newest first.',
      authScopes: { can: 'read' },
      args: { status: t.arg({ type: ApprovalStatus, description: 'Only those in this state.' }) },
      totalCount: (_root, { status }, { app }) => app.db.approval.count({ where: { status: status ?? undefined } }),
      resolve: (query, _root, { status }, { app }) =>
        app.db.approval.findMany({ ...query, where: { status: status ?? undefined }, orderBy: { id: 'desc' } }),
    },
    ApprovalConnection,
  ),
  approval: t.prismaField({
    type: Approval,
    nullable: true,
    description: 'One revision.',
    authScopes: { can: 'read' },
    args: { id: t.arg.id({ required: true, description: 'The approval.' }) },
    resolve: (query, _root, { id }, { app }) => app.db.approval.findUnique({ ...query, where: { id } }),
  }),
}));

builder.mutationFields((t) => {
  const approvalId = t.arg.id({ required: true, description: 'The pending revision.' });
  const notes = t.arg.string({ description: 'Kept with the decision.' });
  return {
    approve: t.prismaField({
      type: Approval,
      description: 'Approves this exact revision, archives the live season and publishes week 0.',
      authScopes: { can: 'review' },
      args: {
        approvalId,
        notes,
        goLiveAt: t.arg({ type: 'DateTime', description: 'When a running server is to do so. Default: now.' }),
        ...basisArgs,
      },
      async resolve(query, _root, { approvalId: id, notes = null, ...args }, { app, by }) {
        await approve(app, id, { ...args, by, notes });
        return app.db.approval.findUniqueOrThrow({ ...query, where: { id } });
      },
    }),
    reject: t.prismaField({
      type: Approval,
      description: 'Refuses the season for good. It stays readable.',
      authScopes: { can: 'review' },
      args: { approvalId, notes },
      async resolve(query, _root, args, { app, by }) {
        await reject(app, args.approvalId, { by, notes: args.notes ?? null });
        return app.db.approval.findUniqueOrThrow({ ...query, where: { id: args.approvalId } });
      },
    }),
    requestRevision: t.field({
      type: Job,
      description: "Sends notes to the writer. The job's outcome is a `DraftMade`.",
      authScopes: { can: 'advise' },
      args: {
        approvalId,
        notes: t.arg.string({
          required: true,
          description:
            'What to do differently, in at most 4,000 characters. They may tell a secret only if a chapter is among the items, or there are no items.',
        }),
        items: t.arg.idList({
          description:
            'The identities of what to rewrite. A character comes with their lines. A chapter is planned again, with its cast, beats and decision. Default: everything.',
        }),
      },
      resolve: (_root, { items = null, ...args }, { app, by }) =>
        redraft(app, { ...args, task: { to: 'revise', items } }, by),
    }),
    completeDraft: t.field({
      type: Job,
      description: 'Writes only what the draft lacks, as a new revision.',
      authScopes: { can: 'write' },
      args: { approvalId },
      resolve: (_root, args, { app, by }) => redraft(app, { ...args, notes: null, task: { to: 'complete' } }, by),
    }),
    rewriteStaleText: t.field({
      type: Job,
      description: "Has the draft's stale texts written again, as a new revision. A locked one stays stale.",
      authScopes: { can: 'advise' },
      args: {
        approvalId,
        items: t.arg.idList({ description: 'The identities of their entities. Default: all that are stale.' }),
      },
      resolve: (_root, { approvalId, items = null }, { app, by }) =>
        redraft(app, { approvalId, notes: null, task: { to: 'refresh', items } }, by),
    }),
    generateLocations: t.field({
      type: Job,
      description:
        "Writes the draft's locations again, or adds some and spreads the cast over them, as a new revision.",
      authScopes: { can: 'write' },
      args: {
        approvalId,
        count: t.arg.int({ description: 'How many there should be. Default: the present ones are written again.' }),
        notes: t.arg.string({ description: 'For the writer.' }),
      },
      resolve: (_root, { approvalId, count = null, notes = null }, { app, by }) =>
        redraft(app, { approvalId, notes, task: { to: 'locate', count } }, by),
    }),
  };
});

builder.subscriptionField('approvalChanged', (t) =>
  t.prismaField({
    type: Approval,
    nullable: true,
    description: 'Each revision as it is made or decided. Null means that some were missed: read `approvals` again.',
    authScopes: { can: 'read' },
    subscribe: (_root, _args, { app }) => app.events.subscribe(APPROVAL_CHANGED),
    resolve: (query, id, _args, { app }) =>
      id === REREAD ? null : app.db.approval.findUnique({ ...query, where: { id: String(id) } }),
  }),
);
