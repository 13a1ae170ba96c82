import type { Command } from 'commander';
import type { CanonChangedFragment } from '../generated/graphql.ts';
import { graphql } from '../generated/index.ts';
import { describeDoubt, describeExam, describeStatement } from '../judge-report.ts';
import { printProblem, table } from '../output.ts';
import { allNodes } from '../pages.ts';
import { readTextFile } from '../read-file.ts';
import { action, type Session, unwrap } from '../session.ts';

graphql(`
  fragment CanonChanged on CanonChange {
    added { key secret }
    unchanged
    contradictedLines { key text week current violations { code truth { key } } }
  }
`);

const ImportCanon = graphql(`
  mutation ImportCanon($content: String!) {
    importCanon(content: $content) { __typename ...CanonChanged ...Failed }
  }
`);

const SupersedeTruth = graphql(`
  mutation SupersedeTruth($key: String!, $content: String!, $reason: String!) {
    supersedeTruth(key: $key, content: $content, reason: $reason) {
      __typename
      ...CanonChanged
      ...Failed
    }
  }
`);

const ListTruths = graphql(`
  query ListTruths($after: String) {
    truths(after: $after) { nodes { key statement forbids secret terms revealedInWeek } pageInfo { hasNextPage endCursor } }
  }
`);

const CheckText = graphql(`
  query CheckText($text: String!, $speaker: String, $season: ID, $shown: Boolean!) {
    checkText(text: $text, speaker: $speaker, seasonId: $season) {
      passed
      canonVersion
      judge
      exam { ...ExamResult }
      violations { code message findingId truth { key } span { start end text } statement { kind source text ref } }
      doubts { ...HeldAgainst }
      shown @include(if: $shown) { kind source text }
    }
  }
`);

function printChange(session: Session, change: CanonChangedFragment, summary: string): void {
  const rows = change.contradictedLines.map(({ week, current, violations, text }) => ({
    Week: week,
    Truth: violations[0]?.truth?.key,
    Line: current ? 'retired now' : 'gone already',
    Text: text,
  }));
  session.print(change, rows.length === 0 ? summary : `${summary} These shipped lines go against it:\n${table(rows)}`);
}

export async function importFile(session: Session, file: string): Promise<void> {
  const change = unwrap((await session.run(ImportCanon, { content: await readTextFile(file) })).importCanon);
  const { added, unchanged } = change;
  const secrets = added.filter(({ secret }) => secret).length;
  printChange(session, change, `Canon imported: ${added.length} new (${secrets} secret), ${unchanged} unchanged.`);
}

async function supersede(session: Session, key: string, file: string, { reason }: { reason: string }): Promise<void> {
  const change = unwrap(
    (await session.run(SupersedeTruth, { key, content: await readTextFile(file), reason })).supersedeTruth,
  );
  printChange(session, change, change.added.length > 0 ? `${key} is superseded.` : `${key} already reads so.`);
}

async function list(session: Session): Promise<void> {
  const truths = await allNodes(async (after) => (await session.run(ListTruths, { after })).truths);
  const rows = truths.map(({ key, secret, revealedInWeek, statement }) => ({
    Key: key,
    Known: secret ? 'secret' : revealedInWeek ? `since week ${revealedInWeek}` : 'public',
    Statement: statement,
  }));
  session.print(
    truths,
    rows.length ? table(rows) : 'There is no canon yet: add some with "worldforge canon import FILE".',
  );
}

interface Checking {
  speaker?: string;
  season?: string;
  shown?: boolean;
}

async function check(session: Session, words: string[], { shown = false, ...options }: Checking): Promise<void> {
  const { checkText: verdict } = await session.run(CheckText, { text: words.join(' '), shown, ...options });
  const reasons = verdict.violations.map(({ code, truth, span, message, findingId }) => {
    const where = span && `at ${span.start}-${span.end} ${JSON.stringify(span.text)}`;
    const next = findingId ? `\n  If the judge is wrong: worldforge judge overrule ${findingId} --reason TEXT` : '';
    return `${[code, truth?.key, where].filter(Boolean).join('  ')}\n  ${message}${next}`;
  });
  const by = verdict.judge
    ? `the rules and ${verdict.judge}${verdict.doubts.length > 0 ? ', with a doubt' : ''}`
    : 'the rules, which match phrases. No model judged its meaning';
  const report = [
    ...(verdict.passed ? [`Accepted by ${by}.`] : reasons),
    ...verdict.doubts.map((doubt) => describeDoubt(doubt)),
    ...(verdict.exam ? [describeExam(verdict.exam)] : []),
    ...(verdict.shown ? ['What bears on it:', ...verdict.shown.map((one) => `  ${describeStatement(one)}`)] : []),
  ];
  session.print(verdict, report.join('\n'));
  if (!verdict.passed) printProblem(`Refused: ${[...new Set(verdict.violations.map(({ code }) => code))].join(', ')}.`);
}

export function defineCanon(group: Command): void {
  group.command('import <file>').description('add the truths of a YAML or JSON file').action(action(importFile));
  group.command('list').description('list the truths in force').action(action(list));
  group
    .command('check <text...>')
    .description('say whether the firewall refuses a text, and why (exit 1 if it does)')
    .option('--speaker <name>', 'who says it (default: nobody, as in the news)')
    .option('--season <id>', 'a draft, for its cast and beats (default: the live season)')
    .option('--shown', 'list the statements that a judge is given with it')
    .action(action(check));
  group
    .command('supersede <key> <file>')
    .description('replace a truth with the one of that key in the file')
    .requiredOption('--reason <text>', 'why, for the record')
    .action(action(supersede));
}
