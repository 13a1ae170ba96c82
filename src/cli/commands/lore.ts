import { Argument, type Command, Option } from 'commander';
import { Failure } from '../../platform/failure.ts';
import type { ListLoreSourcesQuery, LoreSearchMode } from '../generated/graphql.ts';
import { graphql } from '../generated/index.ts';
import { wholeNumber } from '../options.ts';
import { table } from '../output.ts';
import { allNodes } from '../pages.ts';
import { action, type Session, unwrap } from '../session.ts';
import { addGlossaryCommands } from './glossary.ts';
import { importPaths } from './lore-import.ts';
import { withPreview } from './lore-preview.ts';
import { mark, remove, SECRECY } from './lore-secrecy.ts';
import { type ViewOptions, viewOf, withView } from './lore-view.ts';

const SearchLore = graphql(`
  query SearchLore($query: String!, $sourceNames: [String!], $secrets: Boolean!, $limit: Int!, $mode: LoreSearchMode!) {
    searchLore(query: $query, sourceNames: $sourceNames, secrets: $secrets, limit: $limit, mode: $mode) {
      score
      passage { id sourceName heading text secretBecause }
    }
  }
`);

const ListLoreSources = graphql(`
  query ListLoreSources($name: String, $after: String, $passages: Boolean!, $secrets: Boolean) {
    loreSources(name: $name, secrets: $secrets, first: 500, after: $after) {
      nodes {
        name title format language secretBecause hasSecretParts held passageCount
        passages @include(if: $passages) { id sourceName heading text secretBecause }
      }
      pageInfo { hasNextPage endCursor }
    }
  }
`);

const ReindexLore = graphql(`
  mutation ReindexLore {
    reindexLore { __typename ... on Job { id } ...Failed }
  }
`);

type Source = ListLoreSourcesQuery['loreSources']['nodes'][number];

function passageText({
  id,
  sourceName,
  heading,
  text,
  secretBecause,
}: NonNullable<Source['passages']>[number]): string {
  const secret = secretBecause ? `, secret: ${secretBecause}` : '';
  return `${heading}  (${sourceName}, ${id}${secret})\n${text.replace(/^/gm, '  ')}`;
}

async function search(session: Session, words: string[], options: ViewOptions & { limit: number; mode: string }) {
  const { searchLore: hits } = await session.run(SearchLore, {
    query: words.join(' '),
    limit: options.limit,
    mode: options.mode.toUpperCase() as LoreSearchMode,
    ...viewOf(options),
  });
  session.print(hits, hits.map(({ passage }) => passageText(passage)).join('\n\n') || 'No lore matches.');
}

async function loadSources(
  session: Session,
  name: string | undefined,
  passages: boolean,
  secrets?: boolean,
): Promise<Source[]> {
  const sources = await allNodes(
    async (after) => (await session.run(ListLoreSources, { name, after, passages, secrets })).loreSources,
  );
  if (sources.length > 0 || !name || secrets) return sources;
  throw new Failure(
    'UNKNOWN_LORE_SOURCE',
    `No lore source or folder is named "${name}": see "worldforge lore sources".`,
  );
}

async function list(session: Session, name: string | undefined, { secret }: { secret?: boolean }): Promise<void> {
  const sources = await loadSources(session, name, false, secret);
  const rows = sources.map((source) => ({
    'Lore source': source.name,
    Passages: source.passageCount,
    Secret:
      source.secretBecause ?? (source.hasSecretParts ? `in part${source.held ? ', held by an import' : ''}` : null),
  }));
  session.print(
    sources,
    rows.length
      ? table(rows)
      : secret
        ? 'No lore source holds a secret.'
        : 'There is no lore yet: add some with "worldforge lore import PATH".',
  );
}

async function show(session: Session, name: string): Promise<void> {
  const passages = (await loadSources(session, name, true)).flatMap((source) => source.passages ?? []);
  session.print(passages, passages.map(passageText).join('\n\n'));
}

async function reindex(session: Session): Promise<void> {
  const result = (await session.wait(unwrap((await session.run(ReindexLore)).reindexLore))) as { passages: number };
  session.print(result, `Indexed ${result.passages} passages.`);
}

export function defineLore(group: Command): void {
  withPreview(group.command('import <path...>'))
    .description('add or replace files and folders')
    .action(action(importPaths));
  withView(group.command('search <query...>'))
    .description('find the passages that best answer a query')
    .option('--limit <count>', 'how many', wholeNumber, 5)
    .addOption(new Option('--mode <mode>', 'how to match').choices(['hybrid', 'keyword', 'dense']).default('hybrid'))
    .action(action(search));
  addGlossaryCommands(group);
  group
    .command('sources [name]')
    .description('list the imported files')
    .option('--secret', 'only those that hold something secret')
    .action(action(list));
  group.command('show <name>').description("print a lore source's passages, secret ones too").action(action(show));
  withPreview(group.command('remove <name...>'))
    .description('remove lore sources, or folders of them')
    .action(action(remove));
  withPreview(group.command('mark'))
    .description('make lore sources or folders secret or public, or go back to what the import marked')
    .addArgument(new Argument('<secrecy>').choices(Object.keys(SECRECY)))
    .argument('<name...>')
    .option('--passage', 'the names are ids of passages')
    .action(action(mark));
  group.command('reindex').description('build the search index again').action(action(reindex));
}
