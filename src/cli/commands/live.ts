import type { Command } from 'commander';
import { Failure } from '../../platform/failure.ts';
import { graphql } from '../generated/index.ts';
import { describeDoubt } from '../judge-report.ts';
import { wholeNumber } from '../options.ts';
import { printAside } from '../output.ts';
import { action, type Session, unwrap } from '../session.ts';
import { type Previewing, previewable, showPublishEffect, showRollbackEffect } from './effects.ts';
import { withdrawLost } from './packages-folder.ts';

graphql(`
  fragment Released on Package { name version exportProblem }
`);

const FindLine = graphql(`
  query FindLine($key: ID!) { liveSeason { entity(identity: $key) { version } } }
`);

const Hotfix = graphql(`
  mutation Hotfix($key: ID!, $version: ID!, $text: String!, $rulesAlone: String) {
    hotfixLine(key: $key, version: $version, text: $text, rulesAlone: $rulesAlone) {
      __typename
      ... on Edited { unjudged package { ...Released } entity { texts { verdict { doubts { ...HeldAgainst } } } } }
      ...Failed
    }
  }
`);

const PublishEdits = graphql(`
  mutation PublishEdits($basis: ID) { publishEdits(basis: $basis) { __typename ...Released ...Failed } }
`);

const RollBack = graphql(`
  mutation RollBack($week: Int!, $basis: ID) { rollBack(toWeek: $week, basis: $basis) { __typename ...Released ...Failed } }
`);

const HeldWeekNumber = graphql(`
  query HeldWeekNumber { liveSeason { heldWeek { number } } }
`);

const Withdraw = graphql(`
  mutation Withdraw($version: Int!, $reason: String!, $base: String) {
    withdrawPackage(version: $version, reason: $reason) {
      __typename
      ... on Package { name exportProblem urls(base: $base) }
      ...Failed
    }
  }
`);

const SeasonNumbers = graphql(`
  query SeasonNumbers {
    live: seasons(status: LIVE) { nodes { id number } }
    archived: seasons(status: ARCHIVED, first: 500) { nodes { id number } }
  }
`);

const LiveSeasonId = graphql(`
  query LiveSeasonId { liveSeason { id } }
`);

const Pause = graphql(`
  mutation Pause($id: ID!, $paused: Boolean!) {
    changeSeasonSettings(seasonId: $id, changes: { paused: $paused }) { __typename ... on Season { nextWeekAt } ...Failed }
  }
`);

export async function seasonOrLive(session: Session, id: string | undefined): Promise<string> {
  if (id && /^\d+$/.test(id)) {
    const { live, archived } = await session.run(SeasonNumbers);
    return [...live.nodes, ...archived.nodes].find(({ number }) => number === Number(id))?.id ?? id;
  }
  const seasonId = id ?? (await session.run(LiveSeasonId)).liveSeason?.id;
  if (seasonId) return seasonId;
  throw new Failure('NO_LIVE_SEASON', 'No season is live: approve one, or name one from "worldforge season list".');
}

export function showReleased(
  session: Session,
  released: { name: string; version: number; exportProblem: string | null } | null | undefined,
): void {
  if (released?.exportProblem) throw new Failure('EXPORT_FAILED', released.exportProblem);
  session.print(released, `Published ${released?.name}, version ${released?.version}.`);
}

async function hotfix(session: Session, key: string, text: string, options: { rulesAlone?: string }): Promise<void> {
  const version = (await session.run(FindLine, { key })).liveSeason?.entity?.version ?? '';
  const sent = unwrap((await session.run(Hotfix, { key, version, text, ...options })).hotfixLine);
  showReleased(session, sent.package);
  if (sent.unjudged)
    printAside('The judge could not be reached, so only the rules have read it: see "worldforge judge hotfixes".');
  for (const doubt of sent.entity?.texts.flatMap(({ verdict }) => verdict?.doubts ?? []) ?? [])
    printAside(describeDoubt(doubt));
}

async function publish(session: Session, { dryRun, basis }: Previewing): Promise<void> {
  if (dryRun) return showPublishEffect(session);
  showReleased(session, unwrap((await session.run(PublishEdits, { basis })).publishEdits));
}

async function rollBack(session: Session, week: number, { dryRun, basis }: Previewing): Promise<void> {
  if (dryRun) return showRollbackEffect(session, week);
  const held = (await session.run(HeldWeekNumber)).liveSeason?.heldWeek;
  showReleased(session, unwrap((await session.run(RollBack, { week, basis })).rollBack));
  if (held) printAside(`Week ${held.number} was held, and is discarded.`);
}

async function withdraw(
  session: Session,
  version: number,
  { reason, base }: { reason: string; base?: string },
): Promise<void> {
  const result = (await session.run(Withdraw, { version, reason, base })).withdrawPackage;
  const isLost = result.__typename === 'Failure' && result.code === 'LOST_PACKAGE';
  const withdrawn = isLost ? await withdrawLost(session, { version, reason, base }) : unwrap(result);
  if (withdrawn.exportProblem) throw new Failure('EXPORT_FAILED', withdrawn.exportProblem);
  session.print(
    withdrawn,
    [`${withdrawn.name} is withdrawn. Purge these from your CDN:`, ...withdrawn.urls].join('\n'),
  );
}

const pausing = (paused: boolean) =>
  action(async (session) => {
    const season = unwrap(
      (await session.run(Pause, { id: await seasonOrLive(session, undefined), paused })).changeSeasonSettings,
    );
    session.print(season, paused ? 'The schedule is paused.' : `The next week is due at ${season.nextWeekAt}.`);
  });

export function defineLive(live: Command): void {
  live
    .command('hotfix <key> <text>')
    .description("publish one line's new text now")
    .option('--rules-alone <reason>', 'if the judge cannot be reached, send it unjudged, on the record')
    .action(action(hotfix));
  previewable(live.command('publish')).description('publish all that has been passed, now').action(action(publish));
  previewable(live.command('rollback'))
    .description('undo what later weeks did, as a new package, and discard a held week')
    .argument('<week>', 'the week to go back to', wholeNumber)
    .action(action(rollBack));
  live
    .command('withdraw')
    .description('stop serving a package, and list its URLs for a CDN purge')
    .argument('<version>', "the package's version", wholeNumber)
    .requiredOption('--reason <text>', 'for the record')
    .option('--base <url>', 'the address of the packages folder on your CDN')
    .action(action(withdraw));
  live.command('pause').description('stop the schedule').action(pausing(true));
  live.command('resume').description('start the schedule again').action(pausing(false));
}
