import { changesOf } from '../../features/analytics/proposal-changes.ts';
import { passProposal, sendProposal, withdrawProposal } from '../../features/live/decide-proposal.ts';
import { whyNotNextWeek } from '../../features/snapshots/proposal-fates.ts';
import { IN_REACH, PROPOSAL_CHANGED } from '../../features/snapshots/proposals.ts';
import { loadProposedEdit, whyOutdated } from '../../features/snapshots/proposed-edit.ts';
import { loadWorld } from '../../features/snapshots/snapshots.ts';
import type { Prisma } from '../../platform/database/database.ts';
import { REREAD } from '../../platform/events.ts';
import { batched } from '../batch.ts';
import { builder } from '../builder.ts';
import { editorOf } from '../permissions.ts';
import { Diff } from './diff.ts';
import { Package } from './package.ts';

const ProposalKind = builder.enumType('ProposalKind', {
  description: 'What a proposal changes.',
  values: {
    EDIT: { description: 'The live season or its held week: an edit, an addition, a removal or a season file.' },
    TRANSLATIONS: { description: 'The translations of one locale.' },
    MAP: { description: "One location's map." },
    LEVELS: { description: 'The example levels.' },
  },
});

const ProposalStatus = builder.enumType('ProposalStatus', {
  description: 'Where a proposal stands.',
  values: {
    PROPOSED: { description: 'No release carries it until someone who may approve passes it.' },
    PASSED: { description: 'The next release carries it, unless `notInNextWeek` says otherwise.' },
    SENT: { description: 'A package has carried it.' },
    WITHDRAWN: { description: 'Taken back before players had it.' },
    LAPSED: { description: 'Its season ended, or its week was discarded, before players had it.' },
    REPLACED: { description: 'A later edit has set all that it set.' },
    OVERTAKEN: { description: 'Passed and never sent: the next release no longer had what it changed.' },
  },
});

const isInReach = batched(async ({ app }, ids: readonly string[]) => {
  const reached = await app.db.proposal.findMany({
    where: { id: { in: [...ids] }, ...IN_REACH },
    select: { id: true },
  });
  return ids.map((id) => reached.some((proposal) => proposal.id === id));
});

export const Proposal = builder.prismaObject('Proposal', {
  description: "A person's change to what players get.",
  authScopes: { can: 'secrets' },
  fields: (t) => ({
    id: t.exposeID('id', { description: 'Names the proposal.' }),
    kind: t.expose('kind', { type: ProposalKind, description: 'What it changes.' }),
    status: t.field({
      type: ProposalStatus,
      description: 'Where it stands.',
      async resolve({ id, status }, _args, context) {
        const waiting = status === 'PROPOSED' || status === 'PASSED';
        return waiting && !(await isInReach(context, id)) ? 'LAPSED' : status;
      },
    }),
    week: t.relation('week', { nullable: true, description: 'The held week that it was made for.' }),
    createdBy: t.exposeString('createdBy', { description: 'Its author.' }),
    createdAt: t.expose('createdAt', { type: 'DateTime', description: 'When they made it.' }),
    decidedBy: t.exposeString('decidedBy', { nullable: true, description: 'Who passed or withdrew it.' }),
    package: t.relation('package', { nullable: true, description: 'The package that carried it.' }),
    diff: t.field({
      type: Diff,
      description: 'What it changes.',
      select: { season: true },
      async resolve(proposal, _args, { app: { db } }) {
        const { beforeId, afterId, season } = proposal;
        const worlds = [beforeId, afterId ?? season?.headId].flatMap((id) => (id ? loadWorld(db, id) : []));
        return { changes: await changesOf(db, proposal), worlds: await Promise.all(worlds) };
      },
    }),
    identities: t.idList({
      description: 'The entities that its author set, without those that only follow from them.',
      resolve: async (proposal, _args, { app }) =>
        proposal.kind === 'EDIT' ? (await loadProposedEdit(app.db, proposal)).parts.map((part) => part.identity) : [],
    }),
    overtaken: t.exposeString('overtaken', {
      nullable: true,
      description: 'Why it was never sent. On one that is SENT, why a part of it was not.',
    }),
    notInNextWeek: t.string({
      nullable: true,
      description:
        'Why the next week will not carry it, or a part of it, even if it is passed. `sendProposal` or `publishEdits` gets it to players before then.',
      resolve: (proposal, _args, { app }) => whyNotNextWeek(app.db, proposal),
    }),
    outdated: t.string({
      nullable: true,
      description: 'Why it can no longer be passed, if what it changes has changed since.',
      select: { week: true, season: true },
      async resolve(proposal, _args, { app }) {
        const { kind, status, inherited, week, season } = proposal;
        const snapshotId = week?.status === 'HELD' ? week.snapshotId : season?.headId;
        if (kind !== 'EDIT' || status !== 'PROPOSED' || inherited || !snapshotId) return null;
        return whyOutdated(await loadWorld(app.db, snapshotId), await loadProposedEdit(app.db, proposal));
      },
    }),
  }),
});

const WAITING: Prisma.ProposalWhereInput = { status: { in: ['PROPOSED', 'PASSED'] }, ...IN_REACH };
const OVERTAKEN: Prisma.ProposalWhereInput = { overtaken: { not: null }, season: { status: 'LIVE' } };

const listedBy = ({ all, overtaken }: { all?: boolean | null; overtaken?: boolean | null }) =>
  overtaken ? OVERTAKEN : all ? {} : WAITING;

builder.queryField('proposals', (t) =>
  t.prismaConnection(
    {
      type: Proposal,
      cursor: 'id',
      description: 'Changes to what players get, newest first.',
      authScopes: { can: 'secrets' },
      args: {
        all: t.arg.boolean({ description: 'Also those that can no longer be passed, sent or withdrawn.' }),
        overtaken: t.arg.boolean({ description: "Instead, the live season's that were passed and not wholly sent." }),
      },
      totalCount: (_root, args, { app }) => app.db.proposal.count({ where: listedBy(args) }),
      resolve: (query, _root, args, { app }) =>
        app.db.proposal.findMany({
          ...query,
          where: listedBy(args),
          orderBy: { id: 'desc' },
        }),
    },
    { name: 'ProposalConnection' },
    { name: 'ProposalEdge' },
  ),
);

builder.mutationFields((t) => {
  const args = { id: t.arg.id({ required: true, description: 'The proposal.' }) };
  return {
    passProposal: t.prismaField({
      type: Proposal,
      description: 'Lets the next release carry a proposal.',
      authScopes: { can: 'review' },
      args,
      async resolve(query, _root, { id }, { app, by }) {
        await passProposal(app, id, by);
        return app.db.proposal.findUniqueOrThrow({ ...query, where: { id } });
      },
    }),
    sendProposal: t.field({
      type: Package,
      description: 'Passes a proposal and publishes it now, with no other edit.',
      authScopes: { can: 'review' },
      args,
      resolve: (_root, { id }, { app, by }) => sendProposal(app, id, by),
    }),
    withdrawProposal: t.prismaField({
      type: Proposal,
      description:
        'Takes back a proposal that players have not had. An author may withdraw their own until it is passed.',
      authScopes: { can: 'advise' },
      args,
      async resolve(query, _root, { id }, context) {
        await withdrawProposal(context.app, id, editorOf(context));
        return context.app.db.proposal.findUniqueOrThrow({ ...query, where: { id } });
      },
    }),
  };
});

builder.subscriptionField('proposalChanged', (t) =>
  t.id({
    nullable: true,
    description: 'The id of each proposal as it is made, decided on or released. Null means that some were missed.',
    authScopes: { can: 'read' },
    subscribe: (_root, _args, { app }) => app.events.subscribe(PROPOSAL_CHANGED),
    resolve: (id) => (id === REREAD ? null : String(id)),
  }),
);
