import type { Command } from 'commander';
import { Failure } from '../../platform/failure.ts';
import { graphql } from '../generated/index.ts';
import { wholeNumber } from '../options.ts';
import { printAside } from '../output.ts';
import { readFileInput, readTextFile } from '../read-file.ts';
import { action, type Session, unwrap } from '../session.ts';
import { awaitDraft, readProfile, showDraft } from './drafts.ts';
import { sendNowWarning } from './effects.ts';

const ExportSeason = graphql(`
  query ExportSeason($id: ID!, $newest: Boolean!) {
    season(id: $id) @skip(if: $newest) { yaml status approval { decidedBy goLiveAt } }
    seasons(first: 1) @include(if: $newest) { nodes { yaml status approval { decidedBy goLiveAt } } }
  }
`);

const ImportSeason = graphql(`
  mutation ImportSeason($content: String!, $live: Boolean) {
    importSeason(content: $content, forLive: $live) {
      __typename
      ... on Edited { season { id status approval { id } pendingEdits { changes { label } } } proposal { id status notInNextWeek } }
      ...Failed
    }
  }
`);

const ImportCast = graphql(`
  mutation ImportCast($file: FileInput!, $brief: String, $profile: String, $seed: Int) {
    importCast(file: $file, briefFile: $brief, profileFile: $profile, seed: $seed) { __typename ... on Job { id } ...Failed }
  }
`);

async function exportSeason(session: Session, id: string | undefined): Promise<void> {
  const { season, seasons } = await session.run(ExportSeason, { id: id ?? '', newest: !id });
  const { yaml, status, approval } = season ?? seasons?.nodes[0] ?? {};
  if (!yaml) throw new Failure('SEASON_NOT_FOUND', 'There is no such season: run "worldforge season list".');
  if (status === 'DRAFT' && approval?.goLiveAt)
    printAside(
      `${approval.decidedBy} has approved this for ${approval.goLiveAt}. Cancel that before you import a change.`,
    );
  session.print({ yaml }, yaml.trimEnd());
}

async function importSeason(session: Session, file: string, { live }: { live?: boolean }): Promise<void> {
  const content = await readTextFile(file);
  const { season, proposal } = unwrap((await session.run(ImportSeason, { content, live })).importSeason);
  if (season.status === 'DRAFT' && season.approval) return showDraft(session, season.approval.id);
  const ships = proposal?.notInNextWeek
    ? sendNowWarning(proposal.id, proposal.notInNextWeek)
    : `It ships with the next release, or now with "worldforge proposal send ${proposal?.id}".`;
  const fate =
    proposal?.status === 'PASSED'
      ? `Passed. ${ships}`
      : `Proposed. Someone who may approve passes it with "worldforge proposal pass ${proposal?.id}".`;
  session.print({ ...season, proposal }, proposal ? fate : 'The file changes nothing.');
}

async function importCast(
  session: Session,
  path: string,
  options: { brief?: string; profile?: string; seed?: number },
): Promise<void> {
  const variables = {
    file: await readFileInput(path),
    brief: options.brief && (await readTextFile(options.brief)),
    profile: await readProfile(options.profile, path),
    seed: options.seed,
  };
  await showDraft(session, await awaitDraft(session, unwrap((await session.run(ImportCast, variables)).importCast)));
}

export function addSeasonFileCommands(season: Command): void {
  season
    .command('export [id]')
    .description('print a season as YAML (default: the newest)')
    .action(action(exportSeason));
  season
    .command('import <file>')
    .description('make the changes in an exported season, as one edit')
    .option('--live', 'the changes are for the live season, though the file is of its draft or a held week')
    .action(action(importSeason));
  season
    .command('import-cast <file>')
    .description("make a draft of your game's own cast, from CSV or .xlsx")
    .option('--brief <file>', 'for its theme, tone and truths')
    .option('--profile <file>', 'the game profile')
    .option('--seed <n>', 'the same seed gives the same season', wholeNumber)
    .action(action(importCast));
}
