import { Failure } from '../../platform/failure.ts';

export const LIMITS = {
  fileBytes: 16_000_000,
  /** In base64, it fits one request. */
  archiveBytes: 45_000_000,
  unpackedBytes: 200_000_000,
  archiveFiles: 20_000,
  textCharacters: 5_000_000,
  pdfPages: 2000,
  pdfMemoryBytes: 600_000_000,
  wordElements: 500_000,
  nameCharacters: 500,
  filesPerCall: 500,
  filesPerUpload: 50_000,
  queryCharacters: 2000,
  hits: 100,
} as const;

export const TOO_LARGE = `it is over ${LIMITS.fileBytes / 1e6} MB; split it, or save it without pictures`;

export const ARCHIVE_TOO_LARGE = `it is over ${LIMITS.archiveBytes / 1e6} MB; unpack it, and import the folder`;

export const TOO_MUCH_TEXT = 'it holds over 5,000,000 characters; split it';
export const DAMAGED = 'it is damaged, locked or not what its extension says; save it again';

/** Why one file cannot be read, and the fix. The import puts the file's name in front. */
export const unreadable = (cause: string): Failure => new Failure('UNREADABLE_FILE', cause);

export type TextCounter = (characters: number) => void;

/** Adds up one file's text as it is read, and refuses the file as soon as there is too much. */
export function textCounter(): TextCounter {
  let total = 0;
  return (characters) => {
    total += characters;
    if (total > LIMITS.textCharacters) throw unreadable(TOO_MUCH_TEXT);
  };
}
