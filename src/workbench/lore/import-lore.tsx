import { useState } from 'react';
import { perform } from '../api/request.ts';
import { graphql } from '../generated/gql.ts';
import type { ImportedFileFragment } from '../generated/graphql.ts';
import { watchJob } from '../shell/notices.tsx';
import { FileDrop, type NamedFile, readFile } from '../ui/file-drop.tsx';
import { count, groupBy, listOf } from '../ui/wording.ts';

graphql(`fragment ImportedFile on ImportedLoreFile { name outcome problem }`);

const Import = graphql(`
  mutation ImportLore($files: [FileInput!]!, $index: Boolean!) {
    result: importLore(files: $files, index: $index) {
      __typename
      ... on LoreImport { files { ...ImportedFile } job { id } }
      ... on Failure { message }
    }
  }
`);

const FILE_BYTES = 16_000_000;
const BATCH = { files: 200, bytes: 24_000_000 };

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

async function importAll(given: NamedFile[]): Promise<ImportedFileFragment[]> {
  const outcomes = given
    .filter(({ file }) => file.size > FILE_BYTES)
    .map(
      ({ name }): ImportedFileFragment => ({ name, outcome: 'FAILED', problem: `${name} is over 16 MB: split it.` }),
    );
  const batches = batchesOf(given.filter(({ file }) => file.size <= FILE_BYTES));
  for (const batch of batches) {
    const files = await Promise.all(batch.map(async ({ name, file }) => ({ name, base64: await base64Of(file) })));
    const result = await perform(Import, { files, index: batch === batches.at(-1) });
    outcomes.push(...result.files);
    if (result.job) watchJob(result.job, 'Indexing the lore', 'The lore is indexed.');
  }
  return outcomes;
}

export function ImportLore() {
  const [files, setFiles] = useState<ImportedFileFragment[]>([]);
  const tally = groupBy(files, ({ outcome }) => outcome.toLowerCase());
  return (
    <div className="stack">
      <FileDrop
        multiple
        label="Drop lore here, or choose files"
        hint="Files or whole folders: Markdown, text, HTML, Word, PDF, tables and lorebooks"
        onFiles={async (given) => setFiles(await importAll(given))}
      />
      {files.length > 0 && (
        <p role="status">{listOf(tally.map(([outcome, some]) => `${count(some.length, 'file')} ${outcome}`))}.</p>
      )}
      {files.flatMap(({ name, problem }) =>
        problem ? (
          <p key={name} className="callout bad">
            {problem.includes(name) ? problem : `${name}: ${problem}`}
          </p>
        ) : (
          []
        ),
      )}
    </div>
  );
}
