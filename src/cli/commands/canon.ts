import type { Command } from 'commander';
import type { CanonChangedFragment } from '../generated/graphql.ts';
import { graphql } from '../generated/index.ts';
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
  query CheckText($text: String!) {
    checkText(text: $text) { passed canonVersion judge violations { code message truth { key } span { start end text } } }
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

async function check(session: Session, words: string[]): Promise<void> {
  const { checkText: verdict } = await session.run(CheckText, { text: words.join(' ') });
  const reasons = verdict.violations.map(({ code, truth, span, message }) => {
    const where = span && `at ${span.start}-${span.end} ${JSON.stringify(span.text)}`;
    return `${[code, truth?.key, where].filter(Boolean).join('  ')}\n  ${message}`;
  });
  const by = verdict.judge
    ? `the rules and ${verdict.judge}`
    : 'the rules, which match phrases. No model judged its meaning';
  session.print(verdict, verdict.passed ? `Passed ${by}.` : reasons.join('\n'));
  if (!verdict.passed) printProblem(`Refused: ${[...new Set(verdict.violations.map(({ code }) => code))].join(', ')}.`);
}

export function addCanonCommands(program: Command): void {
  const group = program.command('canon').description('keep the truths that no text may contradict');
  group.command('import <file>').description('add the truths of a YAML or JSON file').action(action(importFile));
  group.command('list').description('list the truths in force').action(action(list));
  group
    .command('check <text...>')
    .description('say whether the firewall refuses a text, and why (exit 1 if it does)')
    .action(action(check));
  group
    .command('supersede <key> <file>')
    .description('replace a truth with the one of that key in the file')
    .requiredOption('--reason <text>', 'why, for the record')
    .action(action(supersede));
}
