import { type Command, Option } from 'commander';
import { graphql } from '../generated/index.ts';
import { printAside, printFile, printProblem, table } from '../output.ts';
import { readFileInput } from '../read-file.ts';
import { action, type Session, unwrap } from '../session.ts';
import { seasonOrLive } from './live.ts';
import { fromWhen } from './proposal.ts';

const ExportStrings = graphql(`
  query ExportStrings($id: ID!, $locale: String!, $status: [TranslationStatus!], $csv: Boolean!, $xliff: Boolean!, $po: Boolean!, $secrets: Boolean) {
    season(id: $id) { ...Strings heldWeek { ...Strings } }
  }
`);

graphql(`
  fragment Strings on World { strings(locale: $locale, status: $status, secrets: $secrets) { withheld csv @include(if: $csv) xliff @include(if: $xliff) po @include(if: $po) } }
`);

const ImportStrings = graphql(`
  mutation ImportStrings($id: ID!, $locale: String!, $file: FileInput!) {
    importTranslations(seasonId: $id, locale: $locale, file: $file) {
      __typename
      ... on TranslationImport { locale imported blank problems { row code message } }
      ...Failed
    }
  }
`);

interface Options {
  locale: string;
  season?: string;
  xliff?: boolean;
  po?: boolean;
  todo?: boolean;
  secrets?: boolean;
}

async function exportStrings(
  session: Session,
  { locale, xliff = false, po = false, todo, secrets, ...options }: Options,
): Promise<void> {
  const id = await seasonOrLive(session, options.season);
  const { season } = await session.run(ExportStrings, {
    id,
    locale,
    csv: !xliff && !po,
    xliff,
    po,
    status: todo ? ['MISSING', 'STALE', 'MACHINE'] : null,
    secrets,
  });
  const strings = (season?.heldWeek ?? season)?.strings;
  printFile(strings?.csv ?? strings?.xliff ?? strings?.po, 'There is no such season: run "worldforge season list".');
  if (strings?.withheld)
    printAside(
      `${strings.withheld} texts are left out, since they may tell a secret that players do not know yet: --secrets adds them.`,
    );
}

async function importStrings(session: Session, path: string, { locale, season }: Options): Promise<void> {
  const variables = { locale, file: await readFileInput(path), id: await seasonOrLive(session, season) };
  const result = unwrap((await session.run(ImportStrings, variables)).importTranslations);
  const rows = result.problems.map(({ row, code, message }) => ({ Row: row, Problem: code, Why: message }));
  const summary = `${result.locale}: ${result.imported} translated, ${result.blank} blank, ${rows.length} not used.${result.imported > 0 ? ` Players get the import ${await fromWhen(session)}.` : ''}`;
  session.print(result, rows.length > 0 ? `${summary}\n${table(rows)}` : summary);
  if (result.imported === 0 && rows.length > 0) printProblem('No row was used: correct those that are listed.');
}

export function defineStrings(strings: Command): void {
  const command = (name: string, description: string): Command =>
    strings
      .command(name)
      .description(description)
      .requiredOption('--locale <tag>', 'such as de or pt-BR')
      .option('--season <id>', 'default: the live one');
  command('export', 'print the string table as CSV, of the held week if there is one')
    .option('--xliff', 'as XLIFF 1.2')
    .addOption(new Option('--po', "as gettext's PO").conflicts('xliff'))
    .option('--todo', 'only texts that no person has translated as they read now')
    .option('--secrets', 'also the texts that ship with or after a secret that is still untold')
    .action(action(exportStrings));
  command('import <file>', 'store a translated table: CSV, .xlsx, XLIFF or PO').action(action(importStrings));
}
