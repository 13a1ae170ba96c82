import type { Command } from 'commander';
import { z } from 'zod';
import { Failure } from '../../platform/failure.ts';
import { graphql } from '../generated/index.ts';
import { doubtsNote } from '../judge-report.ts';
import { wholeNumber } from '../options.ts';
import { table } from '../output.ts';
import { action, type Session, unwrap } from '../session.ts';
import { type Previewing, previewable, showReleaseEffect, showRunEffect } from './effects.ts';
import { showReleased } from './live.ts';

const RunWeeks = graphql(`
  mutation RunWeeks($count: Int!, $basis: ID) {
    runWeek(count: $count, basis: $basis) { __typename ... on Job { id } ...Failed }
  }
`);

const DescribeWeek = graphql(`
  query DescribeWeek($seasonId: ID!, $number: Int!, $told: Boolean!) {
    season(id: $seasonId) {
      week(number: $number) {
        number
        status
        failedJudge
        doubts { field }
        packages { name version exportProblem }
        story @include(if: $told) { transitionNarrative }
        selections(chosen: true) @include(if: $told) { npc { name goal } }
        mutations(status: REFUSED) { nodes { id } }
      }
    }
  }
`);

const StageWeek = graphql(`
  mutation StageWeek($basis: ID) { stageWeek(basis: $basis) { __typename ... on Job { id } ...Failed } }
`);

const ReleaseWeek = graphql(`
  mutation ReleaseWeek($basis: ID) { releaseWeek(basis: $basis) { __typename ... on Week { number rebuild { id } packages { ...Released } } ...Failed } }
`);

const DiscardWeek = graphql(`
  mutation DiscardWeek { discardWeek { __typename ... on Week { number } ...Failed } }
`);

const RefreshWeek = graphql(`
  mutation RefreshWeek { refreshWeek { __typename ... on Job { id } ...Failed } }
`);

const PreviewWeeks = graphql(`
  mutation PreviewWeeks($count: Int!, $players: Int!, $crowd: Int!, $season: ID) {
    previewWeeks(weeks: $count, players: $players, crowd: $crowd, seasonId: $season) { __typename ... on Job { id } ...Failed }
  }
`);

const ReadPreview = graphql(`
  query ReadPreview($id: ID!) {
    job(id: $id) {
      preview {
        weeks {
          week npcRate subplotRate lineRate refused tension { tension feuds } changed { name goal }
          beats decisions { question options { text players won } }
        }
        longestWaits { name weeks }
        newLines linesWithOldSentence refusedRepeats
      }
    }
  }
`);

/** More weeks than this get a line each, without their news or beats. */
const MOST_WEEKS_TOLD = 5;

const ABOUT_REFUSALS =
  'No refused try reaches players, so you need do nothing. "worldforge report refusals" counts them by reason.';

async function showWeeks(session: Session, job: { id: string }, ...preface: string[]): Promise<void> {
  const { seasonId, weeks: numbers } = z
    .object({ seasonId: z.string(), weeks: z.array(z.int()) })
    .parse(await session.wait(job));
  const told = numbers.length <= MOST_WEEKS_TOLD;
  const weeks = [];
  for (const number of numbers) {
    const week = (await session.run(DescribeWeek, { seasonId, number, told })).season?.week;
    if (week) weeks.push(week);
  }
  const firstRefused = weeks.find(({ mutations }) => mutations.nodes.length > 0)?.number;
  const reports = weeks.map(({ number, packages: [released], story, selections = [], mutations, ...judged }) => {
    const refused = mutations.nodes.length > 0 ? `Refused tries: ${mutations.nodes.length}.` : '';
    const fate = released
      ? `published ${released.name}, version ${released.version}.`
      : 'built and held. Release it with "worldforge week release".';
    const failed = judged.failedJudge && `${judged.failedJudge} failed the judge's exam: see "worldforge judge exam".`;
    const notes = [refused, number === firstRefused && ABOUT_REFUSALS, failed, doubtsNote(judged.doubts.length)].filter(
      Boolean,
    );
    const goals = selections.map(({ npc }) => `  - ${npc?.name}: ${npc?.goal}`);
    return [
      [`Week ${number}:`, fate, ...notes].join(' '),
      ...(story ? [`  ${story.transitionNarrative}`, ...goals] : []),
    ].join('\n');
  });
  const problem = weeks.at(-1)?.packages[0]?.exportProblem;
  if (problem) throw new Failure('EXPORT_FAILED', problem);
  session.print({ seasonId, weeks }, [...preface, ...reports].join(told ? '\n\n' : '\n'));
}

export async function runWeeks(
  session: Session,
  { count, dryRun, basis }: Previewing & { count: number },
): Promise<void> {
  if (dryRun) return showRunEffect(session, count, false);
  await showWeeks(session, unwrap((await session.run(RunWeeks, { count, basis })).runWeek));
}

async function stage(session: Session, { dryRun, basis }: Previewing): Promise<void> {
  if (dryRun) return showRunEffect(session, 1, true);
  await showWeeks(session, unwrap((await session.run(StageWeek, { basis })).stageWeek));
}

async function release(session: Session, { dryRun, basis }: Previewing): Promise<void> {
  if (dryRun) return showReleaseEffect(session);
  const { number, rebuild, packages } = unwrap((await session.run(ReleaseWeek, { basis })).releaseWeek);
  if (!rebuild) return showReleased(session, packages[0]);
  await showWeeks(session, rebuild, `A decision has another winner now, so week ${number} was written again.`);
}

async function preview(
  session: Session,
  options: { count: number; players: number; crowd: number; season?: string },
): Promise<void> {
  const { id } = unwrap((await session.run(PreviewWeeks, options)).previewWeeks);
  await session.wait({ id });
  const report = (await session.run(ReadPreview, { id })).job?.preview;
  if (!report) return;
  const percent = (rate: number): string => `${Math.round(100 * rate)}%`;
  const rows = report.weeks.map(({ week, npcRate, subplotRate, lineRate, tension, changed }) => ({
    Week: week,
    NPCs: percent(npcRate),
    Subplots: percent(subplotRate),
    Lines: percent(lineRate),
    Tension: tension?.tension,
    Feuds: tension?.feuds,
    Changed: changed.map(({ name }) => name).join(', '),
  }));
  const told = report.weeks.flatMap(({ week, beats, decisions }) => {
    const results = decisions.flatMap(({ question, options }) => [
      `  Settled: ${question}`,
      ...options.map(({ text, players, won }) => `    ${text}: ${players ?? 'overruled'}${won ? '  <- won' : ''}`),
    ]);
    const lines = [...results, ...(report.weeks.length <= MOST_WEEKS_TOLD ? beats.map((text) => `  - ${text}`) : [])];
    return lines.length > 0 ? [`Week ${week}`, ...lines, ''] : [];
  });
  const waits = report.longestWaits.slice(0, 3).map(({ name, weeks }) => `${name} (${weeks})`);
  session.print(
    report,
    [
      ...told,
      table(rows),
      `Longest waits, in weeks: ${waits.join(', ')}.`,
      `The procedural writer wrote ${report.newLines} lines, ${report.linesWithOldSentence} of them with a sentence said before. Nothing was published.`,
    ].join('\n'),
  );
}

async function discard(session: Session): Promise<void> {
  const week = unwrap((await session.run(DiscardWeek)).discardWeek);
  session.print(week, `Week ${week.number} is discarded. The next run writes it afresh.`);
}

async function refresh(session: Session): Promise<void> {
  const job = unwrap((await session.run(RefreshWeek)).refreshWeek);
  await session.wait(job);
  session.print(job, "The held week's stale text is written again, and the week is staged.");
}

export function defineWeek(week: Command): void {
  previewable(week.command('run'))
    .description('run the next week now, and publish it')
    .option('--count <n>', 'how many weeks', wholeNumber, 1)
    .action(action(runWeeks));
  previewable(week.command('stage'))
    .description('build the next week, and hold it on the staging channel')
    .action(action(stage));
  previewable(week.command('release')).description('publish the held week').action(action(release));
  week
    .command('refresh')
    .description('write again what edits have made stale in the held week')
    .action(action(refresh));
  week.command('discard').description('throw the held week away').action(action(discard));
  week
    .command('preview')
    .description('run weeks on a copy, publishing and spending nothing')
    .option('--count <n>', 'how many weeks', wholeNumber, 4)
    .option('--players <n>', 'how many players to simulate', wholeNumber, 200)
    .option('--crowd <n>', 'a seed: each number gives players who vote and play differently', wholeNumber, 0)
    .option('--season <id>', 'a draft (default: the live season)')
    .action(action(preview));
}
