import type { Command } from 'commander';
import type { TalliedFragment } from '../generated/graphql.ts';
import { graphql } from '../generated/index.ts';
import { action, type Session, unwrap } from '../session.ts';

graphql(`
  fragment Tallied on Tally {
    decisionId question settled settlesInWeek leaderId
    options { optionId text players }
    overruling { createdBy reason }
  }
`);

const ListDecisions = graphql(`
  query ListDecisions { tallies { ...Tallied } }
`);

const OverruleDecision = graphql(`
  mutation OverruleDecision($optionId: ID!, $reason: String!) {
    overruleDecision(optionId: $optionId, reason: $reason) { __typename ...Tallied ...Failed }
  }
`);

const WithdrawOverruling = graphql(`
  mutation WithdrawOverruling($decisionId: ID!) {
    withdrawOverruling(decisionId: $decisionId) { __typename ...Tallied ...Failed }
  }
`);

export function describeTally(tally: TalliedFragment): string {
  const { decisionId, question, settled, settlesInWeek, leaderId, options, overruling } = tally;
  const width = Math.max(...options.map(({ players }) => String(players).length));
  const mark = settled ? '  <- won' : '  <- would win now';
  return [
    `${question} (${decisionId})`,
    `  ${settled ? `Settled in week ${settlesInWeek}.` : `Open until week ${settlesInWeek} is published.`}`,
    ...options.map(
      ({ optionId, text, players }) =>
        `  ${String(players).padStart(width)} ${players === 1 ? 'vote ' : 'votes'}  ${text} (${optionId})${optionId === leaderId ? mark : ''}`,
    ),
    ...(overruling ? [`  Overruled by ${overruling.createdBy}: ${overruling.reason ?? '(not shown)'}`] : []),
  ].join('\n');
}

async function list(session: Session): Promise<void> {
  const { tallies } = await session.run(ListDecisions);
  session.print(tallies, tallies.map(describeTally).join('\n\n') || 'Players have not been asked to decide anything.');
}

async function overrule(session: Session, optionId: string, { reason }: { reason: string }): Promise<void> {
  const tally = unwrap((await session.run(OverruleDecision, { optionId, reason })).overruleDecision);
  const undo = `To take it back: "worldforge decision withdraw ${tally.decisionId}".`;
  session.print(tally, `${describeTally(tally)}\nPlayers will be given no tally. ${undo}`);
}

async function withdraw(session: Session, decisionId: string): Promise<void> {
  const tally = unwrap((await session.run(WithdrawOverruling, { decisionId })).withdrawOverruling);
  session.print(tally, `${describeTally(tally)}\nThe votes decide again.`);
}

export function defineDecision(decision: Command): void {
  decision
    .command('list')
    .description("show the live season's decisions so far, with their votes")
    .action(action(list));
  decision
    .command('overrule <option>')
    .description('make an option of an open decision win, whatever the votes')
    .requiredOption('--reason <text>', 'why, for the record')
    .action(action(overrule));
  decision
    .command('withdraw <decision>')
    .description('take an overruling back, so that the votes decide')
    .action(action(withdraw));
}
