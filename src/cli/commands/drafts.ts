import { existsSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { z } from 'zod';
import { Failure } from '../../platform/failure.ts';
import { findServer } from '../../platform/tokens/local-server.ts';
import { graphql } from '../generated/index.ts';
import { doubtsNote } from '../judge-report.ts';
import { printAside } from '../output.ts';
import { readTextFile } from '../read-file.ts';
import type { Session } from '../session.ts';
import { commandSettings } from '../settings.ts';

export const PROFILE_FILE = 'game-profile.yaml';

const DescribeDraft = graphql(`
  query DescribeDraft($id: ID!) {
    approval(id: $id) {
      id revision answers accepted gaps { message } secretLoreUses { label field reason } hiddenJobs { name cover job { value } }
      staleTexts { field } doubts { field }
      season { id theme model seed cancelledApprovals { approvedBy goLiveAt cause approval { revision } } }
      npcs { id } vassals { id } chapters { id } locations { id } quests { key } lines { key }
    }
  }
`);

const WaitingDrafts = graphql(`
  query WaitingDrafts {
    seasons(status: DRAFT, first: 500) { nodes { approval { id status decidedBy goLiveAt season { id theme } } } }
  }
`);

const waitingApprovals = async (session: Session) =>
  (await session.run(WaitingDrafts)).seasons.nodes.flatMap(({ approval }) => approval ?? []);

export const scheduledApprovals = async (session: Session) =>
  (await waitingApprovals(session)).filter(({ status }) => status === 'APPROVED');

/** The newest revision of the draft or approval with this id, or else the only one that waits: for review, or for its time. */
export async function pendingApproval(session: Session, id: string | undefined): Promise<string> {
  const all = await waitingApprovals(session);
  if (id) return all.find(({ season }) => season.id === id)?.id ?? id;
  const pending = all.filter(({ status }) => status === 'PENDING');
  const nodes = pending.length > 0 ? pending : all;
  const [only, other] = nodes;
  if (!only)
    throw new Failure('NO_DRAFT', 'No draft is waiting: make one with "worldforge season generate --brief FILE".');
  if (!other) return only.id;
  const drafts = nodes.map((draft) => `${draft.id} (${draft.season.theme.slice(0, 40)})`).join(', ');
  throw new Failure('SEVERAL_DRAFTS', `${nodes.length} drafts are waiting: name one of ${drafts}.`);
}

const NamedSeasons = graphql(`
  query NamedSeasons { seasons(first: 500) { nodes { id status approval { id } } } }
`);

/** The season with this id, or whose newest revision has it. With none, the newest that is a draft or live. */
export async function seasonNamed(session: Session, id: string | undefined) {
  const season = (await session.run(NamedSeasons)).seasons.nodes.find(({ status, ...own }) =>
    id ? id === own.id || id === own.approval?.id : status === 'DRAFT' || status === 'LIVE',
  );
  if (season) return season;
  const cause = id ? `No season has the id ${id}` : 'No season is live or a draft';
  throw new Failure('SEASON_NOT_FOUND', `${cause}: run "worldforge season list".`);
}

export async function showDraft(session: Session, id: string): Promise<void> {
  const { approval: draft } = await session.run(DescribeDraft, { id });
  if (!draft) return;
  const { season, revision, gaps, secretLoreUses, answers, accepted, hiddenJobs } = draft;
  const parts = ['npcs', 'vassals', 'chapters', 'locations', 'quests', 'lines'] as const;
  const counts = Object.fromEntries(parts.map((part) => [part, draft[part].length]));
  const stale = draft.staleTexts?.length ?? 0;
  const writer = season.model ?? 'the procedural writer';
  const [last] = season.cancelledApprovals;
  if (last?.approval.revision === revision - 1 && (last.cause === 'EDITED' || last.cause === 'REVISED'))
    printAside(`This cancelled the approval that ${last.approvedBy} gave for ${last.goLiveAt}: approve it again.`);
  const server = await findServer(commandSettings());
  const where = server ? `in the workbench at ${server.url}` : 'with "worldforge serve"';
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
      staleTexts: stale,
      secretLoreUses,
      hiddenJobs,
      doubts: draft.doubts.length,
    },
    [
      `Draft ready, revision ${revision}, by ${writer} with seed ${season.seed}: ${season.theme}`,
      parts.map((part) => `${counts[part]} ${part === 'npcs' ? 'NPCs' : part}`).join(', '),
      ...(hiddenJobs ?? []).map(
        ({ name, cover, job }) => `Hidden job: ${name} is "${job.value}" in the lore. Players see "${cover}".`,
      ),
      ...gaps.slice(0, 10).map(({ message }) => `Missing: ${message}`),
      ...secretLoreUses.slice(0, 10).map(({ label, field, reason }) => `Secret lore in ${label} (${field}): ${reason}`),
      ...[doubtsNote(draft.doubts.length)].filter(Boolean),
      gaps.length + secretLoreUses.length > 0
        ? `Write what is missing (${gaps.length + secretLoreUses.length} in all) with: worldforge season complete ${id}`
        : stale > 0
          ? `Stale text blocks approval (${stale} in all). See what and why with: worldforge season stale ${id}`
          : `Read it ${where}, then: worldforge season approve ${id}`,
    ].join('\n'),
  );
}

export async function awaitDraft(session: Session, job: { id: string }): Promise<string> {
  return z.object({ approvalId: z.string() }).parse(await session.wait(job)).approvalId;
}

export interface BriefOptions {
  readonly brief: string;
  readonly profile?: string;
  readonly seed?: number;
}

export async function readBrief({ brief, profile, seed }: BriefOptions) {
  return { brief: await readTextFile(brief), profile: await readProfile(profile, brief), seed };
}

/** The profile that is named, or else the one that lies beside `file`. */
export async function readProfile(named: string | undefined, file: string): Promise<string | null> {
  const beside = join(dirname(file), PROFILE_FILE);
  return named || existsSync(beside) ? readTextFile(named ?? beside) : null;
}
