import type { Told } from '../read-source.ts';

/** A file, with what the rest of its export tells of it. */
export interface ExportFile {
  readonly name: string;
  readonly bytes: Uint8Array;
  readonly told?: Told;
}
