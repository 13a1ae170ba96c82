import { useState } from 'react';
import { perform, request } from '../api/request.ts';
import { graphql } from '../generated/gql.ts';
import type { ImportedFileFragment } from '../generated/graphql.ts';
import { watchJob } from '../shell/notices.tsx';
import { FileDrop, type NamedFile, readFile } from '../ui/file-drop.tsx';
import { count, groupBy, listOf } from '../ui/wording.ts';
import { Confirm, type Proposal } from './preview.tsx';
import { type HeldBack, screenFiles } from './screen-files.ts';

const Upload = graphql(`
  mutation UploadLore($files: [FileInput!]!, $uploadId: ID) {
    result: uploadLore(files: $files, uploadId: $uploadId) {
      __typename ... on LoreUpload { id } ...Problem
    }
  }
`);
const PreviewImport = graphql(`
  query PreviewImport($uploadId: ID, $folders: [String!]!, $unsent: [String!]!) {
    preview: previewLoreImport(uploadId: $uploadId, folders: $folders, unsent: $unsent) { ...LorePreview }
  }
`);
const Import = graphql(`
  mutation ImportLore($uploadId: ID, $folders: [String!]!, $unsent: [String!]!, $previewId: ID!) {
    result: importLore(uploadId: $uploadId, folders: $folders, unsent: $unsent, previewId: $previewId) {
      __typename
      ... on LoreImport { files { ...ImportedFile } removed job { id } }
      ...Problem
    }
  }
`);

type Outcome = ImportedFileFragment | HeldBack | { name: string; outcome: 'REMOVED'; problem: null };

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

async function upload(send: NamedFile[]): Promise<string | undefined> {
  let uploadId: string | undefined;
  for (const batch of batchesOf(send)) {
    const files = await Promise.all(batch.map(async ({ name, file }) => ({ name, base64: await base64Of(file) })));
    uploadId = (await perform(Upload, { files, uploadId })).id;
  }
  return uploadId;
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

function fateOf(file: Outcome): string {
  const kind = file.outcome === 'EMPTY' && file.leftOut[0]?.kind;
  return kind ? `left out as ${kind}` : file.outcome === 'COPY' ? 'left out as copies' : file.outcome.toLowerCase();
}

const STORED = ['ADDED', 'REPLACED', 'MOVED'];

export function ImportLore() {
  const [proposal, setProposal] = useState<Proposal>();
  const [files, setFiles] = useState<Outcome[]>([]);

  async function propose(given: NamedFile[]): Promise<void> {
    setFiles([]);
    const { send, heldBack, folders } = screenFiles(given);
    const unsent = heldBack.filter(({ problem }) => problem).map(({ name }) => name);
    const asked = { uploadId: await upload(send), folders, unsent };
    const look = async () => (await request(PreviewImport, asked)).preview;
    const preview = await look();
    if (
      !preview.files.some(({ outcome }) => STORED.includes(outcome)) &&
      preview.removed.length + preview.kept.length === 0
    )
      return setFiles([...heldBack, ...preview.files]);
    async function apply(previewId: string): Promise<void> {
      const { files, removed, job } = await perform(Import, { ...asked, previewId });
      const gone = removed.filter((name) => !files.some((file) => file.name === name));
      setFiles([...heldBack, ...files, ...gone.map((name) => ({ name, outcome: 'REMOVED' as const, problem: null }))]);
      if (job) watchJob(job, 'Indexing the lore', 'The lore is indexed.');
    }
    const children = <Problems files={[...heldBack, ...preview.files]} />;
    setProposal({ title: 'Import this lore?', submit: 'Import', preview, look, apply, children });
  }

  const tally = groupBy(files, fateOf);
  return (
    <div className="stack">
      <FileDrop
        multiple
        label="Drop lore here, or choose files"
        hint="Files, folders or zips: Markdown, text, HTML, Word, PDF, tables, lorebooks, and exports from Notion, Kanka or World Anvil"
        onFiles={propose}
      />
      {files.length > 0 && (
        <p role="status">{listOf(tally.map(([outcome, some]) => `${count(some.length, 'file')} ${outcome}`))}.</p>
      )}
      <Problems files={files} />
      {proposal && <Confirm {...proposal} onClose={() => setProposal(undefined)} />}
    </div>
  );
}
