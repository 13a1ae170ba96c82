import type { Command } from 'commander';
import { Failure } from '../../platform/failure.ts';
import { graphql } from '../generated/index.ts';
import { describeDoubt, describeExam, describeStatement } from '../judge-report.ts';
import { printProblem } from '../output.ts';
import { action, type Session, unwrap } from '../session.ts';

const ReadExam = graphql(`
  query ReadExam { installation { judgeModel } judgeExam { ...ExamResult } }
`);

const ExamineJudge = graphql(`
  mutation ExamineJudge($again: Boolean) { examineJudge(again: $again) { __typename ... on Job { id } ...Failed } }
`);

const AcceptJudge = graphql(`
  mutation AcceptJudge($reason: String!) { acceptJudge(reason: $reason) { __typename ...ExamResult ...Failed } }
`);

graphql(`
  fragment ListedDoubts on World { doubts { field entity { identity label } doubt { ...HeldAgainst } } }
`);

const ListDoubts = graphql(`
  query ListDoubts {
    liveSeason { id ...ListedDoubts heldWeek { number ...ListedDoubts } }
    seasons(status: DRAFT, first: 50) { nodes { id theme ...ListedDoubts } }
  }
`);

graphql(`
  fragment JudgeOverruled on JudgeOverruling { text reason by at statement { kind source text } }
`);

const OverruleJudge = graphql(`
  mutation OverruleJudge($id: ID!, $reason: String!) {
    overruleJudge(findingId: $id, reason: $reason) { __typename ...JudgeOverruled ...Failed }
  }
`);

const ListJudgeOverrulings = graphql(`
  query ListJudgeOverrulings { judgeOverrulings { ...JudgeOverruled } }
`);

const ListUnjudged = graphql(`
  query ListUnjudged { unjudgedHotfixes { lineKey text reason by at outcome findings { message findingId } } }
`);

const JudgeHotfixes = graphql(`
  mutation JudgeHotfixes { judgeHotfixes { __typename ...Failed } }
`);

async function examResult(session: Session, again = false) {
  const known = again ? null : (await session.run(ReadExam)).judgeExam;
  if (known) return known;
  await session.wait(unwrap((await session.run(ExamineJudge, { again })).examineJudge));
  const { judgeExam } = await session.run(ReadExam);
  if (judgeExam) return judgeExam;
  throw new Failure('BAD_SETTING', 'The worker has another judge than the server: give both the same settings.');
}

async function exam(session: Session, { again }: { again?: boolean }): Promise<void> {
  const result = await examResult(session, again);
  session.print(result, describeExam(result));
  if (!result.passed && !result.acceptedBy) printProblem('The judge failed its exam.');
}

/** What `doctor` says of the judge's work. It sits the exam if it has not. */
export async function checkJudge(session: Session): Promise<{ check: string; ok: boolean; detail: string }[]> {
  const waiting = (await session.run(ListUnjudged)).unjudgedHotfixes.filter(({ outcome }) => outcome === 'WAITING');
  const detail = `${waiting.length} went out on the rules alone, and the judge has yet to read that: see "worldforge judge hotfixes --now".`;
  const hotfixes = waiting.length > 0 ? [{ check: 'hotfixes', ok: false, detail }] : [];
  if (!(await session.run(ReadExam)).installation.judgeModel) return hotfixes;
  const finding = await examResult(session).then(
    (result) => ({ ok: result.passed || result.acceptedBy !== null, detail: describeExam(result) }),
    (error: Error) => ({ ok: false, detail: `It could not be sat. ${error.message}` }),
  );
  return [{ check: "judge's exam", ...finding }, ...hotfixes];
}

async function accept(session: Session, { reason }: { reason: string }): Promise<void> {
  const result = unwrap((await session.run(AcceptJudge, { reason })).acceptJudge);
  session.print(result, `${describeExam(result)}\nWeeks are no longer held on its account.`);
}

async function doubts(session: Session): Promise<void> {
  const { liveSeason: live, seasons } = await session.run(ListDoubts);
  const isNew = ({ doubt }: { doubt: { id: string } }) => !live?.doubts.some((old) => old.doubt.id === doubt.id);
  const listed = [
    ...(live?.doubts ?? []).map((doubt) => ({ in: 'the live season', ...doubt })),
    ...(live?.heldWeek?.doubts.filter(isNew) ?? []).map((doubt) => ({ in: 'the held week', ...doubt })),
    ...seasons.nodes.flatMap(({ id, doubts }) => doubts.map((doubt) => ({ in: `the draft ${id}`, ...doubt }))),
  ];
  const reports = listed.map(({ doubt, entity, field, ...place }) =>
    describeDoubt(doubt, `${field} of ${entity?.identity}, in ${place.in}`),
  );
  session.print(listed, reports.join('\n\n') || 'The judge has no open doubts.');
}

async function overrule(session: Session, id: string, { reason }: { reason: string }): Promise<void> {
  const overruling = unwrap((await session.run(OverruleJudge, { id, reason })).overruleJudge);
  session.print(
    overruling,
    `Overruled by ${overruling.by}: ${overruling.text}\nIt is still held to canon. If it was refused, send it again.`,
  );
}

async function overrulings(session: Session): Promise<void> {
  const { judgeOverrulings: all } = await session.run(ListJudgeOverrulings);
  const reports = all.map(
    ({ at, by, reason, text, statement }) =>
      `${at}  ${by}: ${reason}\n  Text:      ${text}\n  Against:   ${statement && describeStatement(statement)}`,
  );
  session.print(all, reports.join('\n\n') || 'Nobody has overruled the judge.');
}

async function hotfixes(session: Session, { now }: { now?: boolean }): Promise<void> {
  if (now) unwrap((await session.run(JudgeHotfixes)).judgeHotfixes);
  const { unjudgedHotfixes: all } = await session.run(ListUnjudged);
  const reports = all.map(({ outcome, at, by, reason, lineKey, text, findings }) =>
    [
      `${outcome}  ${at}  ${by}: ${reason}`,
      `  ${lineKey}: ${text}`,
      ...findings.map(({ message, findingId }) => `  ${message}${findingId ? ` (finding ${findingId})` : ''}`),
    ].join('\n'),
  );
  session.print(all, reports.join('\n\n') || 'No hotfix has gone out on the rules alone.');
}

export function defineJudge(group: Command): void {
  group
    .command('exam')
    .description('show how the judge did in its exam, which it sits if it has not (exit 1 if it failed)')
    .option('--again', 'have it sit the exam anew')
    .action(action(exam));
  group
    .command('accept')
    .description('let weeks ship unread although the judge failed its exam')
    .requiredOption('--reason <text>', 'why, for the record')
    .action(action(accept));
  group.command('doubts').description('list the texts that the judge is not sure of').action(action(doubts));
  group
    .command('overrule <id>')
    .description('set aside a doubt or a refusal that is not about canon')
    .requiredOption('--reason <text>', 'why, for the record')
    .action(action(overrule));
  group.command('overrulings').description('list who has overruled the judge, and why').action(action(overrulings));
  group
    .command('hotfixes')
    .description('list the hotfixes that went out on the rules alone')
    .option('--now', 'first have the judge read those that it missed')
    .action(action(hotfixes));
}
