const MOST_BYTES = 16_000_000;
const MOST_ZIP_BYTES = 45_000_000;
/** What a vault keeps beside its notes. A PNG may be a character card. */
const ATTACHMENT = /^(audio|video|font)\/|^image\/(?!png$)/;

interface Given {
  name: string;
  file: { size: number; type: string };
}

export interface HeldBack {
  name: string;
  outcome: 'SKIPPED' | 'FAILED';
  problem: string | null;
}

/** Parts the files to send from those that should not be, and names the folders that have come whole. */
export function screenFiles<File extends Given>(given: readonly File[]) {
  const send: File[] = [];
  const heldBack: HeldBack[] = [];
  for (const one of given) {
    const { name, file } = one;
    const isZip = /\.zip$/i.test(name);
    const fits = file.size <= (isZip ? MOST_ZIP_BYTES : MOST_BYTES);
    if (ATTACHMENT.test(file.type) || (isZip && !fits && name.includes('/')))
      heldBack.push({ name, outcome: 'SKIPPED', problem: null });
    else if (fits) send.push(one);
    else if (isZip)
      heldBack.push({ name, outcome: 'FAILED', problem: 'it is over 45 MB; unpack it, and import the folder' });
    else heldBack.push({ name, outcome: 'FAILED', problem: 'it is over 16 MB; split it, or save it without pictures' });
  }
  const folders = new Set(send.flatMap(({ name }) => (name.includes('/') ? name.split('/', 1) : [])));
  return { send, heldBack, folders: [...folders] };
}
