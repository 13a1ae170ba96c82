import { useState } from 'react';
import { perform } from '../api/request.ts';
import { graphql } from '../generated/gql.ts';
import type { ImportedFileFragment } from '../generated/graphql.ts';
import { watchJob } from '../shell/notices.tsx';
import { FileDrop, type NamedFile, readFile } from '../ui/file-drop.tsx';
import { count, groupBy, listOf } from '../ui/wording.ts';
import { type HeldBack, screenFiles } from './screen-files.ts';
import { useSources } from './sources.tsx';

graphql(`fragment ImportedFile on ImportedLoreFile { name outcome problem }`);

const Import = graphql(`
  mutation ImportLore($files: [FileInput!]!, $index: Boolean!) {
    result: importLore(files: $files, index: $index) {
      __typename
      ... on LoreImport { files { ...ImportedFile } job { id } }
      ...Problem
    }
  }
`);

type Outcome = ImportedFileFragment | HeldBack;

const BATCH = { files: 200, bytes: 24_000_000 };
const NAMES_SHOWN = 5;

const base64Of = async (file: File): Promise<string> => (await readFile(file, 'readAsDataURL')).split(',')[1] ?? '';

/** Lists of files that each fit in one request. */
function batchesOf(files: NamedFile[]): NamedFile[][] {
  const batches: NamedFile[][] = [];
  let bytes = 0;
  for (const named of files) {
    const last = batches.at(-1);
    bytes += named.file.size;
    if (last && last.length < BATCH.files && bytes <= BATCH.bytes) last.push(named);
    else {
      batches.push([named]);
      bytes = named.file.size;
    }
  }
  return batches;
}

async function importAll(given: NamedFile[], sources: string[]): Promise<Outcome[]> {
  const { send, heldBack } = screenFiles(given, sources);
  const outcomes: Outcome[] = heldBack;
  const batches = batchesOf(send);
  for (const batch of batches) {
    const files = await Promise.all(batch.map(async ({ name, file }) => ({ name, base64: await base64Of(file) })));
    const result = await perform(Import, { files, index: batch === batches.at(-1) });
    outcomes.push(...result.files);
    if (result.job) watchJob(result.job, 'Indexing the lore', 'The lore is indexed.');
  }
  return outcomes;
}

/** One callout a cause, since a folder may hold hundreds of files that fail alike. */
function Problems({ files }: { files: Outcome[] }) {
  const failed = files.filter(({ problem }) => problem);
  return groupBy(failed, ({ problem }) => problem ?? '').map(([problem, alike]) => {
    const names = alike.slice(0, NAMES_SHOWN).map(({ name }) => name);
    if (alike.length > NAMES_SHOWN) names.push(`${alike.length - NAMES_SHOWN} more`);
    return (
      <p key={problem} className="callout bad">
        {listOf(names)}: {problem}.
      </p>
    );
  });
}

export function ImportLore() {
  const sources = useSources().map(({ name }) => name);
  const [files, setFiles] = useState<Outcome[]>([]);
  const tally = groupBy(files, ({ outcome }) => outcome.toLowerCase());
  return (
    <div className="stack">
      <FileDrop
        multiple
        label="Drop lore here, or choose files"
        hint="Files or whole folders: Markdown, text, HTML, Word, PDF, tables and lorebooks"
        onFiles={async (given) => setFiles(await importAll(given, sources))}
      />
      {files.length > 0 && (
        <p role="status">{listOf(tally.map(([outcome, some]) => `${count(some.length, 'file')} ${outcome}`))}.</p>
      )}
      <Problems files={files} />
    </div>
  );
}
