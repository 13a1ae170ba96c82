import type { Command } from 'commander';
import { graphql } from '../generated/index.ts';
import { printFile, table } from '../output.ts';
import { readFileInput } from '../read-file.ts';
import { action, type Session, unwrap } from '../session.ts';
import { seasonOrLive } from './live.ts';
import { fromWhen } from './proposal.ts';

const ExportStrings = graphql(`
  query ExportStrings($id: ID!, $locale: String!, $status: [TranslationStatus!], $xliff: Boolean!) {
    season(id: $id) { ...Strings heldWeek { ...Strings } }
  }
`);

graphql(`
  fragment Strings on World { strings(locale: $locale, status: $status) { csv @skip(if: $xliff) xliff @include(if: $xliff) } }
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
  todo?: boolean;
}

async function exportStrings(session: Session, { locale, xliff = false, todo, ...options }: Options): Promise<void> {
  const id = await seasonOrLive(session, options.season);
  const { season } = await session.run(ExportStrings, {
    id,
    locale,
    xliff,
    status: todo ? ['MISSING', 'STALE'] : null,
  });
  const strings = (season?.heldWeek ?? season)?.strings;
  printFile(strings?.csv ?? strings?.xliff, 'There is no such season: run "worldforge season list".');
}

async function importStrings(session: Session, path: string, { locale, season }: Options): Promise<void> {
  const variables = { locale, file: await readFileInput(path), id: await seasonOrLive(session, season) };
  const result = unwrap((await session.run(ImportStrings, variables)).importTranslations);
  const rows = result.problems.map(({ row, code, message }) => ({ Row: row, Problem: code, Why: message }));
  const summary = `${result.locale}: ${result.imported} translated, ${result.blank} blank, ${rows.length} not used.${result.imported > 0 ? ` Players get the import ${await fromWhen(session)}.` : ''}`;
  session.print(result, rows.length > 0 ? `${summary}\n${table(rows)}` : summary);
}

export function addStringsCommands(program: Command): void {
  const strings = program.command('strings').description('translate dialogue');
  const command = (name: string, description: string): Command =>
    strings
      .command(name)
      .description(description)
      .requiredOption('--locale <tag>', 'such as de or pt-BR')
      .option('--season <id>', 'default: the live one');
  command('export', 'print the string table as CSV, of the held week if there is one')
    .option('--xliff', 'as XLIFF 1.2')
    .option('--todo', 'only lines that are missing or stale')
    .action(action(exportStrings));
  command('import <file>', 'store a translated table: CSV, .xlsx or XLIFF').action(action(importStrings));
}
