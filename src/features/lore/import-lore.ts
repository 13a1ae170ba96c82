import type { Transaction } from '../../platform/database/database.ts';
import type { Platform } from '../../platform/platform.ts';
import { boilerplateIn, boilerplateOf } from './boilerplate.ts';
import { commitChange, type LoreChange, stalePreview } from './changes.ts';
import { knownPaths, renamed, spareCopies } from './copies.ts';
import { followRenames } from './glossary/renames.ts';
import { type Arrival, keepSecrets } from './keep-secrets.ts';
import { findMoves } from './moves.ts';
import type { LeftOut } from './not-lore/sift.ts';
import { type LoreFile, type ReadFile, readFiles, readWaiting, tidyPath } from './read-files.ts';
import { passageSecrecy, sourceSecrecy } from './secrecy.ts';
import { retire, storeSources } from './store-sources.ts';
import { openStoredLore, type StoredLore } from './stored-lore.ts';
import { markUnpublished } from './unpublished.ts';
import { loadUpload } from './uploads.ts';

export interface ImportRequest {
  readonly files: readonly LoreFile[];
  /** Its files come first. */
  readonly uploadId?: string | null;
  /** The folders that come whole, so that a source in one whose file is missing has moved or gone. */
  readonly folders?: readonly string[];
  /** Files that are in those folders, but could not be sent. */
  readonly unsent?: readonly string[];
}

export interface ImportedFile {
  readonly name: string;
  readonly outcome: 'ADDED' | 'REPLACED' | 'MOVED' | 'UNCHANGED' | 'COPY' | 'EMPTY' | 'SKIPPED' | 'FAILED';
  readonly movedFrom: string | null;
  /** The cause and the fix, when it failed. */
  readonly problem: string | null;
  readonly passages: number;
  /** Why the whole source is secret. */
  readonly secretBecause: string | null;
  /** Why some passages of a public source are. */
  readonly secretParts: readonly string[];
  /** What it holds that is not lore. Nothing, for a file that was not read again. */
  readonly leftOut: readonly LeftOut[];
  /** What may have been garbled by its encoding. */
  readonly doubt: string | null;
}

export interface Imported {
  readonly files: ImportedFile[];
  readonly removed: string[];
  readonly kept: string[];
}

type Outcome = Pick<ImportedFile, 'name' | 'outcome' | 'movedFrom' | 'problem' | 'leftOut' | 'doubt'>;

function refusingRepeats(files: readonly ReadFile[]): ReadFile[] {
  const seen = new Set<string>();
  return files.map((file) =>
    file.problem || file.skipped || seen.size < seen.add(file.name).size
      ? file
      : // Each of two exports has an index of the same name.
        file.read?.chunks.length === 0
        ? { ...file, skipped: true }
        : { ...file, read: null, problem: 'it is given twice; rename one of the two' },
  );
}

/** The arrival that a file makes, if it changes anything. */
function arrivalOf(file: ReadFile, moved: Arrival['former'], { sources }: StoredLore): Arrival | undefined {
  const source = sources.get(file.name);
  if (file.problem || (source?.hash === file.hash && !source.removed)) return undefined;
  // It was passed over as unchanged when it was uploaded.
  if (!file.read) throw stalePreview();
  if (file.read.chunks.length === 0 && source?.removed !== false) return undefined;
  const former = moved ?? (source && { source, certain: true });
  // A note that moves back to a name that was once secret by choice is secret again.
  const chosen = moved && source?.chosenSecret && { ...moved, source: { ...moved.source, chosenSecret: true } };
  return { file, read: file.read, former: chosen || former };
}

function outcomeOf(
  { name, problem, read }: ReadFile,
  arrival: Arrival | undefined,
  isBoilerplate: (line: string) => boolean,
): Outcome {
  const was = arrival?.former?.source;
  const movedFrom = was && was.name !== name ? was.name : null;
  const stored = movedFrom ? 'MOVED' : was?.removed === false ? 'REPLACED' : 'ADDED';
  const outcome = problem ? 'FAILED' : read?.chunks.length === 0 ? 'EMPTY' : arrival ? stored : 'UNCHANGED';
  return {
    name,
    outcome,
    movedFrom,
    problem,
    leftOut: read ? [...read.leftOut, ...boilerplateIn(read.chunks, isBoilerplate)] : [],
    doubt: read?.doubt ?? null,
  };
}

async function withSecrecy(tx: Transaction, outcomes: readonly Outcome[]): Promise<ImportedFile[]> {
  const stored = await openStoredLore(tx);
  const isSource = ({ name, problem }: Outcome): boolean => !problem && stored.sources.get(name)?.removed === false;
  await stored.passagesOf(outcomes.filter(isSource).map(({ name }) => name));
  const described = outcomes.map(async (outcome) => {
    const source = isSource(outcome) ? stored.sources.get(outcome.name) : undefined;
    if (!source) return { ...outcome, passages: 0, secretBecause: null, secretParts: [] };
    const passages = (await stored.passagesOf([source.name])).filter(({ current }) => current);
    const secretBecause = sourceSecrecy(source);
    const parts = secretBecause ? [] : passages.flatMap((passage) => passageSecrecy(passage, source) ?? []);
    return { ...outcome, passages: passages.length, secretBecause, secretParts: [...new Set(parts)] };
  });
  return Promise.all(described);
}

async function bringIn(
  tx: Transaction,
  given: readonly ReadFile[],
  { folders = [], unsent = [] }: ImportRequest,
  now: Date,
): Promise<Imported> {
  const stored = await openStoredLore(tx);
  const lore = given.filter(({ skipped }) => !skipped);
  const copies = spareCopies(lore, stored);
  const originals = lore.filter((file) => !copies.has(file));
  const known = await knownPaths(originals, stored);
  const named = new Map(originals.map((file) => [file, renamed(file, known(file.name))]));
  const files = [...named.values()];
  const pathsOf = (paths: readonly string[]): string[] => paths.map((path) => known(tidyPath(path))).filter(Boolean);
  const present = new Set([...files.map(({ name }) => tidyPath(name)), ...pathsOf(unsent)]);
  const { formers, removed, kept } = await findMoves(
    files,
    present,
    pathsOf([...folders, ...given.flatMap((file) => file.folders ?? [])]),
    stored,
  );

  const arrivalsBy = new Map(files.map((file) => [file, arrivalOf(file, formers.get(file), stored)]));
  const arrivals = [...arrivalsBy.values()].filter((arrival) => arrival !== undefined);
  await storeSources(tx, arrivals, await keepSecrets(arrivals, [...removed, ...kept], stored), stored, now);
  await retire(tx, [...removed, ...[...formers.values()].map(({ source }) => source.name)]);
  await markUnpublished(tx);
  await followRenames(tx, arrivals, now);
  for (const [{ name, origin }, arrival] of arrivalsBy) {
    const source = stored.sources.get(name);
    if (!arrival && origin && source && source.origin !== origin)
      await tx.loreSource.update({ where: { name }, data: { origin } });
  }

  const isBoilerplate = boilerplateOf(arrivals.flatMap(({ read }) => read.chunks));
  const outcomes = given.map((one): Outcome => {
    const file = named.get(one);
    return file
      ? outcomeOf(file, arrivalsBy.get(file), isBoilerplate)
      : {
          name: one.name,
          outcome: one.skipped ? 'SKIPPED' : 'COPY',
          movedFrom: null,
          problem: null,
          leftOut: [],
          doubt: null,
        };
  });
  const emptied = arrivals.filter(({ read }) => read.chunks.length === 0).map(({ file }) => file.name);
  return { files: await withSecrecy(tx, outcomes), removed: [...removed, ...emptied], kept };
}

/** Reads the files. One that cannot be read is reported and changes nothing, and the rest still import. */
export async function importing({ db, now }: Platform, request: ImportRequest): Promise<LoreChange<Imported>> {
  const { uploadId, folders = [], unsent = [] } = request;
  const uploaded = uploadId ? await loadUpload(db, uploadId) : [];
  const files = refusingRepeats(await readWaiting(db, [...uploaded, ...(await readFiles(db, request.files))]));
  return {
    request: ['import', files.map(({ name, origin, hash }) => [name, origin, hash]), folders, unsent],
    async make(tx) {
      if (uploadId) await tx.loreUpload.deleteMany({ where: { uploadId } });
      return bringIn(tx, files, request, now());
    },
  };
}

/** Adds or replaces sources, with no preview. */
export const importLore = async (platform: Platform, files: readonly LoreFile[]): Promise<ImportedFile[]> =>
  (await commitChange(platform.db, await importing(platform, { files }))).files;
