import { labelOf } from '../../domain/world/label.ts';
import { loadWaitingApproval } from '../../features/generation/scheduled-approval.ts';
import { approvalEffect, type ApprovalEffect as Effect } from '../../features/review/approval-effect.ts';
import { Failure } from '../../platform/failure.ts';
import { builder } from '../builder.ts';
import { Comment } from './annotation.ts';
import { Approval } from './approval.ts';
import { Diff, diffOf } from './diff.ts';
import { Proposal } from './proposal.ts';
import { asObstacle } from './scheduled-approval.ts';
import { Season } from './season.ts';
import { Week } from './week.ts';

const among = (rows: readonly { id: string }[]) =>
  ({ where: { id: { in: rows.map(({ id }) => id) } }, orderBy: { id: 'asc' } }) as const;

const Rename = builder.objectRef<{ from: string; to: string }>('Rename').implement({
  description: 'A name that is replaced in text.',
  fields: (t) => ({
    from: t.exposeString('from', { description: 'The old name.' }),
    to: t.exposeString('to', { description: 'The new one.' }),
  }),
});

const TakenSetting = builder.objectRef<[string, unknown]>('TakenSetting').implement({
  description: 'A setting that a new season gets because it has none of its own.',
  fields: (t) => ({
    name: t.string({ description: 'As in `SeasonSettings`.', resolve: ([name]) => name }),
    value: t.field({ type: 'JSON', description: 'What it will be.', resolve: ([, value]) => value }),
  }),
});

const ApprovalEffect = builder.objectRef<Effect>('ApprovalEffect').implement({
  description: 'A dry run of approving a revision now.',
  fields: (t) => ({
    basis: t.exposeID('basis', {
      description: 'Identifies this dry run. Send it to `approve`, which is then refused if anything has changed.',
    }),
    seasonNumber: t.int({
      description: 'The number that the season would get.',
      resolve: ({ grounds }) => grounds.number,
    }),
    obstacle: t.field({
      type: Failure,
      nullable: true,
      description: 'Why approval would be refused, if it would.',
      resolve: ({ outcome }) => asObstacle(outcome),
    }),
    carriedOver: t.field({
      type: Diff,
      description:
        "How week 0 differs from the revision. The last season's closing quests, and all that they need, are added. People who are carried over change to how players last had them.",
      resolve: ({ opening }, _args, context) => diffOf(context, opening.draft, opening.world),
    }),
    renames: t.field({
      type: [Rename],
      description: "The draft's names, which are carried into the last season's text.",
      resolve: ({ opening: { renames, world } }) =>
        renames.map(([before, after]) => ({ from: labelOf(world, before), to: labelOf(world, after) })),
    }),
    archives: t.prismaField({
      type: Season,
      nullable: true,
      description: 'The live season, which would be archived.',
      resolve: (query, { grounds: { archives } }, _args, { app }) =>
        archives && app.db.season.findUnique({ ...query, where: { id: archives.id } }),
    }),
    discards: t.prismaField({
      type: Week,
      nullable: true,
      description: 'Its held week, which would be discarded.',
      resolve: (query, { grounds: { discards } }, _args, { app }) =>
        discards && app.db.week.findUnique({ ...query, where: { id: discards.id } }),
    }),
    unsent: t.prismaField({
      type: [Proposal],
      description: 'Its proposals and passed edits, which players would never get.',
      resolve: (query, { grounds }, _args, { app }) => app.db.proposal.findMany({ ...query, ...among(grounds.unsent) }),
    }),
    passed: t.prismaField({
      type: [Proposal],
      description: 'The passed translations, maps and levels that week 0 would be the first to carry.',
      resolve: (query, { grounds }, _args, { app }) => app.db.proposal.findMany({ ...query, ...among(grounds.assets) }),
    }),
    settings: t.field({
      type: [TakenSetting],
      description: 'The settings taken over from it. A pause is lifted.',
      resolve: ({ grounds }) => Object.entries(grounds.inherited),
    }),
    openComments: t.prismaField({
      type: [Comment],
      description: 'Comments on the draft that nobody has resolved.',
      resolve: (query, { grounds }, _args, { app }) =>
        app.db.comment.findMany({ ...query, ...among(grounds.comments) }),
    }),
    scheduled: t.prismaField({
      type: [Approval],
      description:
        "Approvals that wait for their time. This revision's would be replaced, and another draft's would later replace this season.",
      resolve: (query, { grounds }, _args, { app }) =>
        app.db.approval.findMany({ ...query, ...among(grounds.scheduled) }),
    }),
  }),
});

builder.queryField('approvalEffect', (t) =>
  t.field({
    type: ApprovalEffect,
    description: 'What approving a revision now would do. It changes nothing.',
    authScopes: { can: 'advise' },
    args: {
      approvalId: t.arg.id({ required: true, description: 'A revision that is pending, or approved for later.' }),
    },
    resolve: async (_root, { approvalId }, { app }) =>
      approvalEffect(app, await loadWaitingApproval(app.db, approvalId)),
  }),
);
