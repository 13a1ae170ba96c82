import type { Command } from 'commander';
import { graphql } from '../generated/index.ts';
import { wholeNumber } from '../options.ts';
import { table } from '../output.ts';
import { action, type Session, unwrap } from '../session.ts';
import { addApprovalCommands } from './approval.ts';
import { awaitDraft, type BriefOptions, PROFILE_FILE, pendingApproval, readBrief, showDraft } from './drafts.ts';
import { addSeasonConversationsCommand } from './season-conversations.ts';
import { addSeasonFileCommands } from './season-files.ts';
import { outline } from './season-outline.ts';
import { addSeasonReadCommand } from './season-read.ts';
import { addStaleTextCommands } from './stale-text.ts';

export const GenerateSeason = graphql(`
  mutation GenerateSeason($brief: String!, $profile: String, $seed: Int) {
    generateSeason(briefFile: $brief, profileFile: $profile, seed: $seed) { __typename ... on Job { id } ...Failed }
  }
`);

const Reject = graphql(`
  mutation Reject($id: ID!, $notes: String) {
    reject(approvalId: $id, notes: $notes) { __typename ... on Approval { id season { id theme } } ...Failed }
  }
`);

const StageDraft = graphql(`
  mutation StageDraft($id: ID!) { stageDraft(approvalId: $id) { __typename ... on Approval { id revision } ...Failed } }
`);

const Revise = graphql(`
  mutation Revise($id: ID!, $notes: String!, $items: [ID!]) {
    requestRevision(approvalId: $id, notes: $notes, items: $items) { __typename ... on Job { id } ...Failed }
  }
`);

const Complete = graphql(`
  mutation Complete($id: ID!) {
    completeDraft(approvalId: $id) { __typename ... on Job { id } ...Failed }
  }
`);

const ListSeasons = graphql(`
  query ListSeasons { seasons { nodes { id number status theme model currentWeek approval { id revision status goLiveAt } } } }
`);

async function generate(session: Session, options: BriefOptions): Promise<void> {
  const job = unwrap((await session.run(GenerateSeason, await readBrief(options))).generateSeason);
  await showDraft(session, await awaitDraft(session, job));
}

async function reject(session: Session, id: string | undefined, { notes }: { notes?: string }): Promise<void> {
  const approval = unwrap((await session.run(Reject, { id: await pendingApproval(session, id), notes })).reject);
  session.print(approval, `Rejected: ${approval.season.theme}`);
}

async function revise(
  session: Session,
  id: string | undefined,
  options: { notes: string; item?: string[] },
): Promise<void> {
  const variables = { id: await pendingApproval(session, id), notes: options.notes, items: options.item };
  await showDraft(session, await awaitDraft(session, unwrap((await session.run(Revise, variables)).requestRevision)));
}

async function complete(session: Session, id: string | undefined): Promise<void> {
  const job = unwrap((await session.run(Complete, { id: await pendingApproval(session, id) })).completeDraft);
  await showDraft(session, await awaitDraft(session, job));
}

async function stage(session: Session, id: string | undefined): Promise<void> {
  const approval = unwrap((await session.run(StageDraft, { id: await pendingApproval(session, id) })).stageDraft);
  session.print(approval, `Revision ${approval.revision} is on the staging channel.`);
}

async function list(session: Session): Promise<void> {
  const { seasons } = await session.run(ListSeasons);
  const nodes = seasons.nodes.map(({ currentWeek, ...season }) => ({ ...season, story: { week: currentWeek } }));
  const rows = nodes.map(({ id, number, status, theme, story, approval }) => ({
    Id: id,
    Season: number,
    Status: status.toLowerCase(),
    At: number
      ? `week ${story.week}`
      : `revision ${approval?.revision ?? 0}${approval?.goLiveAt ? `, goes live ${approval.goLiveAt}` : ''}`,
    Theme: theme.slice(0, 60),
  }));
  session.print(nodes, rows.length > 0 ? table(rows) : 'There are no seasons yet.');
}

export function defineSeason(season: Command): void {
  const onDraft = (name: string, description: string): Command =>
    season.command(name).description(description).argument('[id]', 'the draft, unless only one is waiting');
  const onBrief = (name: string, description: string): Command =>
    season
      .command(name)
      .description(description)
      .requiredOption('--brief <file>', 'the brief')
      .option('--profile <file>', `the game profile (default: ${PROFILE_FILE} beside the brief, or the last season's)`)
      .option('--seed <n>', 'the same seed gives the same season', wholeNumber);
  onBrief('outline', "plan a season's plot alone, and print it as YAML for the brief").action(action(outline));
  onBrief('generate', 'generate a draft season from a brief').action(action(generate));
  addApprovalCommands(onDraft);
  onDraft('stage', 'put a draft on the staging channel, for testers').action(action(stage));
  onDraft('revise', 'send a draft back to the writer')
    .requiredOption('--notes <text>', 'what to do differently')
    .option('--item <ids...>', 'rewrite only these')
    .action(action(revise));
  onDraft('complete', 'write only what a draft lacks, and lay its broken quests out again').action(action(complete));
  onDraft('reject', 'refuse a draft for good')
    .option('--notes <text>', 'kept with the decision')
    .action(action(reject));
  season.command('list').description('list the seasons').action(action(list));
  addSeasonReadCommand(season);
  addSeasonConversationsCommand(season);
  addStaleTextCommands(season);
  addSeasonFileCommands(season);
}
