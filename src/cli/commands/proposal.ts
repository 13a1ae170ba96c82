import type { Command } from 'commander';
import { graphql } from '../generated/index.ts';
import { allNodes } from '../pages.ts';
import { action, type Session, unwrap } from '../session.ts';
import { changeLines } from './effects.ts';
import { showReleased } from './live.ts';

const ListProposals = graphql(`
  query ListProposals($after: String) {
    proposals(after: $after) {
      nodes { id kind status createdBy decidedBy outdated week { number status } diff { ...ChangeList } }
      pageInfo { hasNextPage endCursor }
    }
  }
`);

const PassProposal = graphql(`
  mutation PassProposal($id: ID!) { passProposal(id: $id) { __typename ... on Proposal { id status } ...Failed } }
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

async function list(session: Session): Promise<void> {
  const proposals = await allNodes(async (after) => (await session.run(ListProposals, { after })).proposals);
  const entries = proposals.map(({ id, kind, status, createdBy, decidedBy, outdated, week, diff }) => {
    const held = week?.status === 'HELD' ? `, for the held week ${week.number}` : '';
    const standing = status === 'PASSED' ? `passed by ${decidedBy}` : `not passed${outdated ? ` (${outdated})` : ''}`;
    return [`${id}  ${kind.toLowerCase()} by ${createdBy}${held}: ${standing}`, ...changeLines(diff)].join('\n');
  });
  session.print(proposals, entries.join('\n\n') || 'Nothing is waiting.');
}

async function pass(session: Session, id: string): Promise<void> {
  session.print(unwrap((await session.run(PassProposal, { id })).passProposal), 'Passed. The next release carries it.');
}

async function send(session: Session, id: string): Promise<void> {
  showReleased(session, unwrap((await session.run(SendProposal, { id })).sendProposal));
}

async function withdraw(session: Session, id: string): Promise<void> {
  const withdrawn = unwrap((await session.run(WithdrawProposal, { id })).withdrawProposal);
  session.print(withdrawn, 'Withdrawn. Players never get it.');
}

export function addProposalCommands(program: Command): void {
  const proposal = program.command('proposal').description('decide on edits that players have yet to get');
  proposal.command('list').description('show what is waiting, passed or not').action(action(list));
  proposal.command('pass <id>').description('let the next release carry one').action(action(pass));
  proposal.command('send <id>').description('publish one now, alone').action(action(send));
  proposal.command('withdraw <id>').description('take one back').action(action(withdraw));
}
