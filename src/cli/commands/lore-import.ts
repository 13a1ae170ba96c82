import { readFile, stat } from 'node:fs/promises';
import { LIMITS, TOO_LARGE } from '../../features/lore/limits.ts';
import { Failure } from '../../platform/failure.ts';
import type { ImportedLoreFragment as Imported } from '../generated/graphql.ts';
import { graphql } from '../generated/index.ts';
import { type FoundFile, findLore } from '../lore-files.ts';
import { printProblem, showProgress } from '../output.ts';
import { allNodes } from '../pages.ts';
import { type Session, unwrap } from '../session.ts';

graphql(`
  fragment ImportedLore on ImportedLoreFile { name outcome problem passages secretBecause secretParts }
`);

const ImportLore = graphql(`
  mutation ImportLore($files: [FileInput!]!, $index: Boolean!) {
    importLore(files: $files, index: $index) {
      __typename
      ... on LoreImport { files { ...ImportedLore } job { id } }
      ...Failed
    }
  }
`);

const PruneLore = graphql(`
  mutation PruneLore($folder: String!, $present: [String!]!) {
    pruneLore(folder: $folder, present: $present) {
      __typename
      ... on PrunedLore { removed kept }
      ...Failed
    }
  }
`);

const LoreSourceNames = graphql(`
  query LoreSourceNames($after: String) {
    loreSources(first: 500, after: $after) { nodes { name origin } pageInfo { hasNextPage endCursor } }
  }
`);

const BYTES_PER_CALL = 8_000_000;

/** The file's bytes, or why they cannot be had. */
async function bytesOf(path: string): Promise<Buffer | string> {
  try {
    const file = await stat(path);
    if (!file.isFile()) return 'it is not an ordinary file';
    return file.size > LIMITS.fileBytes ? TOO_LARGE : await readFile(path);
  } catch (error) {
    return `it cannot be opened (${(error as NodeJS.ErrnoException).code}); check its permissions`;
  }
}

async function send(session: Session, found: readonly FoundFile[]): Promise<Imported[]> {
  const results: Imported[] = [];
  let files: (FoundFile & { base64: string })[] = [];
  let size = 0;
  for (const [at, { name, origin }] of found.entries()) {
    const bytes = await bytesOf(origin);
    if (typeof bytes === 'string') {
      results.push({ name, outcome: 'FAILED', problem: bytes, passages: 0, secretBecause: null, secretParts: [] });
    } else {
      files.push({ name, origin, base64: bytes.toString('base64') });
      size += bytes.length;
    }
    if (files.length < LIMITS.filesPerCall && size < BYTES_PER_CALL && at < found.length - 1) continue;
    showProgress(`[${results.length}/${found.length}] Reading`);
    results.push(...unwrap((await session.run(ImportLore, { files, index: false })).importLore).files);
    [files, size] = [[], 0];
  }
  showProgress('');
  return results;
}

const section = (title: string, lines: readonly string[]): string[] =>
  lines.length > 0 ? [`${title}:`, ...lines.map((line) => `  ${line}`)] : [];

function describe(files: readonly Imported[], removed: string[], kept: string[], skipped: string[]): string {
  const having = (outcome: Imported['outcome']): Imported[] => files.filter((file) => file.outcome === outcome);
  const marked = files.flatMap(({ name, outcome, secretBecause, secretParts }) => {
    const why = secretBecause ?? (secretParts.length > 0 && `in part, ${secretParts.join(', ')}`);
    return why && outcome !== 'UNCHANGED' ? [`${name} (${why})`] : [];
  });
  const counts = (['ADDED', 'REPLACED', 'UNCHANGED', 'EMPTY', 'FAILED'] as const)
    .filter((outcome) => outcome === 'ADDED' || having(outcome).length > 0)
    .map((outcome) => `${having(outcome).length} ${outcome.toLowerCase()}`);
  const passages = files.reduce((sum, file) => sum + file.passages, 0);
  return [
    ...section('Secret (change it with "worldforge lore mark")', marked),
    ...section('Removed, since their files are gone', removed),
    ...section('Kept, although their files are gone (drop them with "worldforge lore remove")', kept),
    ...section(
      'Skipped, as not lore',
      skipped.length > 10 ? [...skipped.slice(0, 9), `and ${skipped.length - 9} more`] : skipped,
    ),
    `Lore imported: ${counts.join(', ')}. ${passages} ${passages === 1 ? 'passage' : 'passages'}.`,
  ].join('\n');
}

export async function importPaths(session: Session, paths: string[]): Promise<void> {
  const known = await allNodes(async (after) => (await session.run(LoreSourceNames, { after })).loreSources);
  const found = await findLore(paths, known);
  if (found.files.length === 0) {
    throw new Failure('NO_LORE', `Found no lore in ${paths.join(', ')}: name a folder of notes, documents or tables.`);
  }
  const files = await send(session, found.files);
  const present = found.files.map(({ name }) => name);
  const [removed, kept]: [string[], string[]] = [[], []];
  for (const folder of found.folders) {
    const pruned = unwrap((await session.run(PruneLore, { folder, present })).pruneLore);
    removed.push(...pruned.removed);
    kept.push(...pruned.kept);
  }
  const { job } = unwrap((await session.run(ImportLore, { files: [], index: true })).importLore);
  const unindexed = await (job ? session.wait(job) : Promise.resolve()).then(
    () => null,
    (error: unknown) => (error instanceof Failure ? error.message : Promise.reject(error)),
  );
  const { skipped } = found;
  session.print({ files, removed, kept, skipped, unindexed }, describe(files, removed, kept, skipped));
  const problems = files.flatMap(({ name, problem }) =>
    problem ? [`Cannot read ${JSON.stringify(name)}: ${problem}.`] : [],
  );
  if (unindexed) problems.push(`The lore is stored, and the next search will index it. ${unindexed}`);
  for (const problem of problems) printProblem(problem);
}
