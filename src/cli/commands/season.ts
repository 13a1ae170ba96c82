import { existsSync } from 'node:fs';
import { dirname, join } from 'node:path';
import type { Command } from 'commander';
import { z } from 'zod';
import { Failure } from '../../platform/failure.ts';
import { graphql } from '../generated/index.ts';
import { wholeNumber } from '../options.ts';
import { table } from '../output.ts';
import { readTextFile } from '../read-file.ts';
import { action, type Session, unwrap } from '../session.ts';

export const PROFILE_FILE = 'game-profile.yaml';

export const GenerateSeason = graphql(`
  mutation GenerateSeason($brief: String!, $profile: String, $seed: Int) {
    generateSeason(briefFile: $brief, profileFile: $profile, seed: $seed) { __typename ... on Job { id } ... on Failure { code message } }
  }
`);

const DescribeDraft = graphql(`
  query DescribeDraft($id: ID!) {
    approval(id: $id) {
      id revision answers accepted gaps { message }
      season { id theme model seed }
      npcs { id } vassals { id } chapters { id } locations { id } quests { key } lines { key }
    }
  }
`);

const PendingApprovals = graphql(`
  query PendingApprovals { approvals(status: PENDING) { nodes { id season { id theme } } } }
`);

export const Approve = graphql(`
  mutation Approve($id: ID!, $notes: String) {
    approve(approvalId: $id, notes: $notes) {
      __typename
      ... on Approval { id revision season { id number week { packages { name version exportProblem } } } }
      ... on Failure { code message }
    }
  }
`);

const Reject = graphql(`
  mutation Reject($id: ID!, $notes: String) {
    reject(approvalId: $id, notes: $notes) { __typename ... on Approval { id season { id theme } } ... on Failure { code message } }
  }
`);

const Revise = graphql(`
  mutation Revise($id: ID!, $notes: String!, $items: [ID!]) {
    requestRevision(approvalId: $id, notes: $notes, items: $items) { __typename ... on Job { id } ... on Failure { code message } }
  }
`);

const Complete = graphql(`
  mutation Complete($id: ID!) {
    completeDraft(approvalId: $id) { __typename ... on Job { id } ... on Failure { code message } }
  }
`);

const ListSeasons = graphql(`
  query ListSeasons { seasons { nodes { id number status theme model story { week } approval { id revision status } } } }
`);

/** The pending revision of the season or approval with this id, or else the only one that waits. */
export async function pendingApproval(session: Session, id: string | undefined): Promise<string> {
  const { nodes } = (await session.run(PendingApprovals)).approvals;
  if (id) return nodes.find(({ season }) => season.id === id)?.id ?? id;
  const [only, other] = nodes;
  if (!only)
    throw new Failure('NO_DRAFT', 'No draft is waiting: make one with "worldforge season generate --brief FILE".');
  if (!other) return only.id;
  const drafts = nodes.map((draft) => `${draft.id} (${draft.season.theme.slice(0, 40)})`).join(', ');
  throw new Failure('SEVERAL_DRAFTS', `${nodes.length} drafts are waiting: name one of ${drafts}.`);
}

export async function showDraft(session: Session, id: string): Promise<void> {
  const { approval: draft } = await session.run(DescribeDraft, { id });
  if (!draft) return;
  const { season, revision, gaps, answers, accepted } = draft;
  const parts = ['npcs', 'vassals', 'chapters', 'locations', 'quests', 'lines'] as const;
  const counts = Object.fromEntries(parts.map((part) => [part, draft[part].length]));
  const writer = season.model ?? 'the procedural writer';
  session.print(
    {
      seasonId: season.id,
      approvalId: id,
      revision,
      model: season.model,
      seed: season.seed,
      counts,
      answers,
      accepted,
      gaps,
    },
    [
      `Draft ready, revision ${revision}, by ${writer} with seed ${season.seed}: ${season.theme}`,
      parts.map((part) => `${counts[part]} ${part === 'npcs' ? 'NPCs' : part}`).join(', '),
      ...gaps.slice(0, 10).map(({ message }) => `Missing: ${message}`),
      gaps.length > 0
        ? `Write what is missing (${gaps.length} in all) with: worldforge season complete ${id}`
        : `Read it with "worldforge serve", then: worldforge season approve ${id}`,
    ].join('\n'),
  );
}

export async function awaitDraft(session: Session, job: { id: string }): Promise<string> {
  return z.object({ approvalId: z.string() }).parse(await session.wait(job)).approvalId;
}

/** The profile that is named, or else the one that lies beside `file`. */
export async function readProfile(named: string | undefined, file: string): Promise<string | null> {
  const beside = join(dirname(file), PROFILE_FILE);
  return named || existsSync(beside) ? readTextFile(named ?? beside) : null;
}

async function generate(session: Session, options: { brief: string; profile?: string; seed?: number }): Promise<void> {
  const [brief, profile] = [await readTextFile(options.brief), await readProfile(options.profile, options.brief)];
  const job = unwrap((await session.run(GenerateSeason, { brief, profile, seed: options.seed })).generateSeason);
  await showDraft(session, await awaitDraft(session, job));
}

async function approve(session: Session, id: string | undefined, { notes }: { notes?: string }): Promise<void> {
  const approval = unwrap((await session.run(Approve, { id: await pendingApproval(session, id), notes })).approve);
  const [released] = approval.season.week?.packages ?? [];
  if (released?.exportProblem) throw new Failure('EXPORT_FAILED', released.exportProblem);
  session.print(
    approval,
    `Season ${approval.season.number} is live: published ${released?.name}, version ${released?.version}.`,
  );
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

async function list(session: Session): Promise<void> {
  const { nodes } = (await session.run(ListSeasons)).seasons;
  const rows = nodes.map(({ id, number, status, theme, story, approval }) => ({
    Id: id,
    Season: number,
    Status: status.toLowerCase(),
    At: number ? `week ${story.week}` : `revision ${approval?.revision ?? 0}`,
    Theme: theme.slice(0, 60),
  }));
  session.print(nodes, rows.length > 0 ? table(rows) : 'There are no seasons yet.');
}

export function addSeasonCommands(program: Command): void {
  const season = program.command('season').description('forge and review seasons');
  const onDraft = (name: string, description: string): Command =>
    season.command(name).description(description).argument('[id]', 'the draft, unless only one is waiting');
  season
    .command('generate')
    .description('forge a draft season from a brief')
    .requiredOption('--brief <file>', 'the brief')
    .option('--profile <file>', `the game profile (default: ${PROFILE_FILE} beside the brief, or the last season's)`)
    .option('--seed <n>', 'the same seed gives the same season', wholeNumber)
    .action(action(generate));
  onDraft('approve', 'make a draft the live season, and publish its week 0')
    .option('--notes <text>', 'kept with the decision')
    .action(action(approve));
  onDraft('revise', 'send a draft back to the writer')
    .requiredOption('--notes <text>', 'what to do differently')
    .option('--item <ids...>', 'rewrite only these')
    .action(action(revise));
  onDraft('complete', 'write only what a draft lacks').action(action(complete));
  onDraft('reject', 'refuse a draft for good')
    .option('--notes <text>', 'kept with the decision')
    .action(action(reject));
  season.command('list').description('list the seasons').action(action(list));
}
