import type { Command } from 'commander';
import { z } from 'zod';
import { Failure } from '../../platform/failure.ts';
import { graphql } from '../generated/index.ts';
import { wholeNumber } from '../options.ts';
import { action, type Session, unwrap } from '../session.ts';

const RunWeeks = graphql(`
  mutation RunWeeks($count: Int!) {
    runWeek(count: $count) { __typename ... on Job { id } ... on Failure { code message } }
  }
`);

const DescribeWeek = graphql(`
  query DescribeWeek($seasonId: ID!, $number: Int!, $told: Boolean!) {
    season(id: $seasonId) {
      week(number: $number) {
        number
        status
        packages { name version exportProblem }
        story @include(if: $told) { transitionNarrative }
        selections(chosen: true) @include(if: $told) { npc { name goal } }
        mutations(status: REFUSED) { nodes { id } }
      }
    }
  }
`);

/** More weeks than this get a line each, without their news. */
const MOST_WEEKS_TOLD = 5;

export async function showWeeks(session: Session, job: { id: string }): Promise<void> {
  const { seasonId, weeks: numbers } = z
    .object({ seasonId: z.string(), weeks: z.array(z.int()) })
    .parse(await session.wait(job));
  const told = numbers.length <= MOST_WEEKS_TOLD;
  const weeks = [];
  for (const number of numbers) {
    const week = (await session.run(DescribeWeek, { seasonId, number, told })).season?.week;
    if (week) weeks.push(week);
  }
  const reports = weeks.map(({ number, packages: [released], story, selections = [], mutations }) => {
    const refused = mutations.nodes.length > 0 ? ` Refused tries: ${mutations.nodes.length}.` : '';
    const fate = released
      ? `published ${released.name}, version ${released.version}.`
      : 'built and held. Release it with "worldforge week release".';
    const goals = selections.map(({ npc }) => `  - ${npc?.name}: ${npc?.goal}`);
    return [`Week ${number}: ${fate}${refused}`, ...(story ? [`  ${story.transitionNarrative}`, ...goals] : [])].join(
      '\n',
    );
  });
  const problem = weeks.at(-1)?.packages[0]?.exportProblem;
  if (problem) throw new Failure('EXPORT_FAILED', problem);
  session.print({ seasonId, weeks }, reports.join(told ? '\n\n' : '\n'));
}

export async function runWeeks(session: Session, { count }: { count: number }): Promise<void> {
  await showWeeks(session, unwrap((await session.run(RunWeeks, { count })).runWeek));
}

export function addWeekCommands(program: Command): void {
  const week = program.command('week').description("run the live season's weeks");
  week
    .command('run')
    .description('run the next week now, and publish it')
    .option('--count <n>', 'how many weeks', wholeNumber, 1)
    .action(action(runWeeks));
}
