import type { Command } from 'commander';
import { Failure } from '../../platform/failure.ts';
import { failureFrom, forTerminal } from '../failures.ts';
import type { ApprovalEffectQuery } from '../generated/graphql.ts';
import { graphql } from '../generated/index.ts';
import { printProblem } from '../output.ts';
import { action, type Session, unwrap } from '../session.ts';
import { pendingApproval, scheduledApprovals } from './drafts.ts';

export const Approve = graphql(`
  mutation Approve($id: ID!, $notes: String, $at: DateTime, $basis: ID) {
    approve(approvalId: $id, notes: $notes, goLiveAt: $at, basis: $basis) {
      __typename
      ... on Approval { id revision goLiveAt season { id number week { packages { name version exportProblem } } } }
      ...Failed
    }
  }
`);

const ApprovalEffect = graphql(`
  query ApprovalEffect($id: ID!) {
    approvalEffect(approvalId: $id) {
      basis seasonNumber
      obstacle { ...Failed }
      carriedOver { changes { type label kind fields { field before after } } }
      renames { from to }
      archives { number }
      discards { number }
      unsent { kind createdBy status diff { changes { label fields { field } } } }
      passed { kind createdBy status diff { changes { label fields { field } } } }
      settings { name value }
      openComments { text createdBy entity { label } }
      scheduled { id decidedBy goLiveAt season { theme } }
    }
  }
`);

const CancelApproval = graphql(`
  mutation CancelApproval($id: ID!, $reason: String) {
    cancelApproval(approvalId: $id, reason: $reason) { __typename ... on Approval { id revision status } ...Failed }
  }
`);

const CARRIED = { Npc: 'People', Vassal: 'Vassals', Location: 'Locations', Quest: 'Quests' };

const section = (title: string, rows: string[]): string[] =>
  rows.length > 0 ? [`${title}:`, ...rows.map((row) => `  ${row}`)] : [];

type Effect = ApprovalEffectQuery['approvalEffect'];

const NAMED = 5;

function describeProposal({ kind, createdBy, status, diff }: Effect['unsent'][number]): string {
  const changed = diff.changes.map(({ label, fields }) =>
    fields.length > 0 ? `${label} (${fields.map(({ field }) => field).join(', ')})` : label,
  );
  const more = changed.length > NAMED ? `, and ${changed.length - NAMED} more` : '';
  const what =
    kind === 'EDIT' ? `${changed.slice(0, NAMED).join(', ')}${more}` : `${kind.toLowerCase()} (${changed.length})`;
  return `${createdBy} (${status.toLowerCase()}): ${what}`;
}

function describeEffect(effect: Effect): string[] {
  const { archives, discards, carriedOver } = effect;
  const added = (wanted: string): string[] =>
    carriedOver.changes.filter(({ type, kind }) => type === wanted && kind === 'ADDED').map(({ label }) => label);
  const named = Object.entries(CARRIED).filter(([type]) => added(type).length > 0);
  return [
    `Approving publishes week 0 of season ${effect.seasonNumber}.`,
    ...(archives ? [`Season ${archives.number} is archived.`] : []),
    ...(discards ? [`Its held week ${discards.number} is discarded.`] : []),
    ...section('Carried over, until the last quests retire', [
      ...named.map(([type, title]) => `${title}: ${added(type).join(', ')}`),
      ...(added('Line').length > 0 ? [`Lines: ${added('Line').length}`] : []),
    ]),
    ...section(
      'Renamed in what is carried over',
      effect.renames.map(({ from, to }) => `${from} -> ${to}`),
    ),
    ...section(
      'Changed from the draft, to follow the last season',
      carriedOver.changes.flatMap(({ label, fields }) =>
        fields.map(({ field, before, after }) => `${label} (${field}): ${before || 'none'} -> ${after || 'none'}`),
      ),
    ),
    ...section('Edits that will never ship', effect.unsent.map(describeProposal)),
    ...section('Passed, and sent with week 0', effect.passed.map(describeProposal)),
    ...section(
      'Settings taken over',
      effect.settings.map(({ name, value }) => `${name}: ${JSON.stringify(value)}`),
    ),
    ...section(
      'Open comments',
      effect.openComments.map(
        ({ createdBy, entity, text }) => `${createdBy}, on ${entity?.label ?? 'something removed'}: ${text}`,
      ),
    ),
    ...section(
      'Approved for later',
      effect.scheduled.map(({ season, decidedBy, goLiveAt }) => `${season.theme}: by ${decidedBy}, for ${goLiveAt}`),
    ),
  ];
}

async function showEffect(session: Session, id: string): Promise<void> {
  const { approvalEffect: effect } = await session.run(ApprovalEffect, { id });
  const next = effect.obstacle ? [] : [`To do exactly this: worldforge season approve ${id} --basis ${effect.basis}`];
  session.print(effect, [...describeEffect(effect), ...next].join('\n'));
  if (effect.obstacle) printProblem(forTerminal(failureFrom(effect.obstacle)));
}

async function approve(
  session: Session,
  draft: string | undefined,
  { dryRun, ...options }: { notes?: string; at?: string; basis?: string; dryRun?: boolean },
): Promise<void> {
  const id = await pendingApproval(session, draft);
  if (dryRun) return showEffect(session, id);
  const approval = unwrap((await session.run(Approve, { ...options, id })).approve);
  if (approval.goLiveAt)
    return session.print(
      approval,
      `Approved. A running server makes it live at ${approval.goLiveAt}. Until then, the draft cannot be edited unless you cancel that.`,
    );
  const [released] = approval.season.week?.packages ?? [];
  if (released?.exportProblem) throw new Failure('EXPORT_FAILED', released.exportProblem);
  session.print(
    approval,
    `Season ${approval.season.number} is live: published ${released?.name}, version ${released?.version}.`,
  );
}

async function cancel(session: Session, draft: string | undefined, { reason }: { reason?: string }): Promise<void> {
  const [only, other] = await scheduledApprovals(session);
  const id = await pendingApproval(session, draft ?? (other ? undefined : only?.id));
  const approval = unwrap((await session.run(CancelApproval, { id, reason })).cancelApproval);
  session.print(approval, `Cancelled. Revision ${approval.revision} is waiting for review again.`);
}

export function addApprovalCommands(onDraft: (name: string, description: string) => Command): void {
  onDraft('approve', 'make a draft the live season, and publish its week 0')
    .option('--notes <text>', 'kept with the decision')
    .option('--at <time>', 'go live then, such as 2027-01-04T06:00:00Z')
    .option('--dry-run', 'show all that it would do, and do nothing (exit 1 if it would be refused)')
    .option('--basis <id>', 'from a dry run: refuse if anything has changed since')
    .action(action(approve));
  onDraft('cancel', 'take back an approval that waits for its time')
    .option('--reason <text>', 'kept on the record')
    .action(action(cancel));
}
