import type { Command } from 'commander';
import type { ListProposalsQuery } from '../generated/graphql.ts';
import { graphql } from '../generated/index.ts';
import { allNodes } from '../pages.ts';
import { action, type Session, unwrap } from '../session.ts';
import { changeLines, sendNowWarning } from './effects.ts';
import { showReleased } from './live.ts';

const ListProposals = graphql(`
  query ListProposals($after: String, $all: Boolean) {
    proposals(after: $after, all: $all) {
      nodes { id kind status createdBy decidedBy outdated overtaken notInNextWeek week { number status } diff { ...ChangeList } }
      pageInfo { hasNextPage endCursor }
    }
  }
`);

const PassProposal = graphql(`
  mutation PassProposal($id: ID!) {
    passProposal(id: $id) { __typename ... on Proposal { id status notInNextWeek } ...Failed }
  }
`);

const SendProposal = graphql(`
  mutation SendProposal($id: ID!) { sendProposal(id: $id) { __typename ...Released ...Failed } }
`);

const WithdrawProposal = graphql(`
  mutation WithdrawProposal($id: ID!) { withdrawProposal(id: $id) { __typename ... on Proposal { id status } ...Failed } }
`);

const OwnPermissions = graphql(`
  query OwnPermissions { viewer { permissions } }
`);

/** From when on a map, levels or translations that this person has just imported count. */
export async function fromWhen(session: Session): Promise<string> {
  const passed = (await session.run(OwnPermissions)).viewer?.permissions.includes('REVIEW');
  return passed ? 'from the next package on' : 'once someone who may approve has passed it';
}

type Listed = ListProposalsQuery['proposals']['nodes'][number];

function standingOf({ status, decidedBy, outdated, overtaken }: Listed): string {
  if (status === 'PROPOSED') return `not passed${outdated ? ` (${outdated})` : ''}`;
  if (status === 'PASSED') return `passed by ${decidedBy}`;
  if (!overtaken) return status.toLowerCase();
  return `${status === 'SENT' ? 'sent in part' : 'overtaken, and never sent'} (${overtaken})`;
}

async function list(session: Session, { all }: { all?: boolean }): Promise<void> {
  const proposals = await allNodes(async (after) => (await session.run(ListProposals, { after, all })).proposals);
  const entries = proposals.map((proposal) => {
    const { id, kind, createdBy, outdated, notInNextWeek, week, diff } = proposal;
    const held = week?.status === 'HELD' ? `, for the held week ${week.number}` : '';
    return [
      `${id}  ${kind.toLowerCase()} by ${createdBy}${held}: ${standingOf(proposal)}`,
      ...(notInNextWeek && !outdated ? [`  ${sendNowWarning(id, notInNextWeek)}`] : []),
      ...changeLines(diff),
    ].join('\n');
  });
  session.print(proposals, entries.join('\n\n') || 'Nothing is waiting.');
}

async function pass(session: Session, id: string): Promise<void> {
  const passed = unwrap((await session.run(PassProposal, { id })).passProposal);
  const { notInNextWeek } = passed;
  session.print(
    passed,
    `Passed. ${notInNextWeek ? sendNowWarning(id, notInNextWeek) : 'The next release carries it.'}`,
  );
}

async function send(session: Session, id: string): Promise<void> {
  showReleased(session, unwrap((await session.run(SendProposal, { id })).sendProposal));
}

async function withdraw(session: Session, id: string): Promise<void> {
  const withdrawn = unwrap((await session.run(WithdrawProposal, { id })).withdrawProposal);
  session.print(withdrawn, 'Withdrawn. Players never get it.');
}

export function defineProposal(proposal: Command): void {
  proposal
    .command('list')
    .description('show what is waiting, passed or not')
    .option('--all', 'and what became of the others')
    .action(action(list));
  proposal.command('pass <id>').description('let the next release carry one').action(action(pass));
  proposal.command('send <id>').description('publish one now, alone').action(action(send));
  proposal.command('withdraw <id>').description('take one back').action(action(withdraw));
}
