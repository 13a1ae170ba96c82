const MOST_BYTES = 16_000_000;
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

/** Every way to shorten a source's name from the left, with the source that it may then stand for. */
function tailsOf(sources: readonly string[]): Map<string, string> {
  return new Map(
    sources.flatMap((source) => [...source.matchAll(/\//g)].map(({ index }) => [source.slice(index + 1), source])),
  );
}

/**
 * Parts the files to send from those that should not be. A browser does not tell where a file lies, so one that comes
 * again without its folders would be a second source, and a public one although its folder made it secret.
 */
export function screenFiles<File extends Given>(given: readonly File[], sources: readonly string[]) {
  const [known, tails] = [new Set(sources), tailsOf(sources)];
  const send: File[] = [];
  const heldBack: HeldBack[] = [];
  for (const one of given) {
    const name = one.name.normalize('NFC');
    const fail = (problem: string) => heldBack.push({ name, outcome: 'FAILED', problem });
    const [top] = (!known.has(name) && tails.get(name)?.split('/')) || [];
    if (ATTACHMENT.test(one.file.type)) heldBack.push({ name, outcome: 'SKIPPED', problem: null });
    else if (one.file.size > MOST_BYTES) fail('it is over 16 MB; split it, or save it without pictures');
    else if (top) fail(`the folder “${top}” has a source of that name; bring that whole folder, or rename the file`);
    else send.push(one);
  }
  return { send, heldBack };
}
