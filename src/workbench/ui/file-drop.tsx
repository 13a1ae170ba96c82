import { Upload } from 'lucide-react';
import { useState } from 'react';
import { useAction } from '../api/data.ts';
import { Problem } from './form.tsx';

export interface NamedFile {
  /** With the folders that it was dropped in. */
  name: string;
  file: File;
}

/** Hidden files, the locks of Word and Excel, and what archives leave about. */
const CLUTTER = /(^|\/)(\.|~\$|__MACOSX\/|node_modules\/)/;

async function filesIn(entry: FileSystemEntry): Promise<NamedFile[]> {
  if (entry.isFile) {
    const file = await new Promise<File>((resolve, reject) => (entry as FileSystemFileEntry).file(resolve, reject));
    return [{ name: entry.fullPath.slice(1), file }];
  }
  const reader = (entry as FileSystemDirectoryEntry).createReader();
  const found: NamedFile[] = [];
  for (;;) {
    // A folder is listed a batch at a time.
    const batch = await new Promise<FileSystemEntry[]>((resolve, reject) => reader.readEntries(resolve, reject));
    if (batch.length === 0) return found;
    found.push(...(await Promise.all(batch.map(filesIn))).flat());
  }
}

const named = (files: FileList | null): NamedFile[] =>
  [...(files ?? [])].map((file) => ({ name: file.webkitRelativePath || file.name, file }));

async function dropped({ items, files }: DataTransfer): Promise<NamedFile[]> {
  const entries = [...items].flatMap((item) => item.webkitGetAsEntry() ?? []);
  return entries.length > 0 ? (await Promise.all(entries.map(filesIn))).flat() : named(files);
}

interface Props {
  label: string;
  hint: string;
  multiple?: boolean;
  onFiles(files: NamedFile[]): Promise<unknown>;
}

export function FileDrop({ label, hint, multiple, onFiles }: Props) {
  const [over, setOver] = useState(false);
  const { mutate, isPending, error } = useAction(async (found: NamedFile[] | Promise<NamedFile[]>) => {
    const files = (await found).filter(({ name }) => !CLUTTER.test(name));
    if (files.length === 0) throw new Error('There is no file in that to read.');
    if (files.length > 1 && !multiple) throw new Error('Give one file at a time.');
    await onFiles(files);
  });
  return (
    <>
      <label
        className={`drop ${over ? 'over' : ''}`}
        aria-busy={isPending}
        onDragOver={(event) => {
          event.preventDefault();
          setOver(true);
        }}
        onDragLeave={() => setOver(false)}
        onDrop={(event) => {
          event.preventDefault();
          setOver(false);
          mutate(dropped(event.dataTransfer));
        }}
      >
        <Upload />
        <strong>{isPending ? 'Reading…' : label}</strong>
        <small>{hint}</small>
        <input
          type="file"
          className="unseen"
          multiple={multiple}
          onChange={({ target }) => {
            if (target.files?.length) mutate(named(target.files));
            target.value = '';
          }}
        />
      </label>
      <Problem error={error} />
    </>
  );
}

/** The text of a YAML or JSON file. Windows saves some as UTF-16, with a mark that says so. */
export async function textIn([first]: NamedFile[]): Promise<string> {
  const bytes = new Uint8Array((await first?.file.arrayBuffer()) ?? new ArrayBuffer(0));
  const encoding = { 255: 'utf-16le', 254: 'utf-16be' }[bytes[0] ?? 0] ?? 'utf-8';
  try {
    return new TextDecoder(encoding, { fatal: true }).decode(bytes);
  } catch {
    throw new Error(`${first?.name} is not Unicode text: save it as UTF-8.`);
  }
}
