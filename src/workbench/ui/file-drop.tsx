import { Upload } from 'lucide-react';
import { type ChangeEvent, useState } from 'react';
import { useAction } from '../api/data.ts';
import { Problem } from './form.tsx';

export interface NamedFile {
  /** With the folders that it was dropped in. */
  name: string;
  file: File;
}

/** Hidden files, the locks of Word and Excel, and what archives leave about. */
const CLUTTER =
  /(^|\/)(\.|~\$|__MACOSX\/|node_modules\/|(Thumbs\.db|[dD]esktop\.ini|\$RECYCLE\.BIN|System Volume Information)(\/|$))/;

async function filesIn(entry: FileSystemEntry): Promise<NamedFile[]> {
  // A vault's .git can hold more files than the vault.
  if (CLUTTER.test(`${entry.name}/`)) return [];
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
  function choose({ target }: ChangeEvent<HTMLInputElement>): void {
    if (target.files?.length) mutate(named(target.files));
    target.value = '';
  }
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
        <input type="file" className="unseen" multiple={multiple} onChange={choose} />
      </label>
      {multiple && (
        <label className="button">
          Choose a folder
          <input type="file" className="unseen" {...{ webkitdirectory: '' }} onChange={choose} />
        </label>
      )}
      <Problem error={error} />
    </>
  );
}

export function readFile(file: Blob, as: 'readAsText' | 'readAsDataURL'): Promise<string> {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result));
    reader.onerror = () => reject(reader.error);
    reader[as](file);
  });
}

export async function textIn([first]: NamedFile[]): Promise<string> {
  const text = first ? await readFile(first.file, 'readAsText') : '';
  if (text.includes('\ufffd')) throw new Error(`${first?.name} is not Unicode text: save it as UTF-8.`);
  return text;
}
