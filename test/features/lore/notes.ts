import { truthSchema } from '../../../src/domain/canon/truth.ts';
import { playerLore } from '../../../src/features/lore/player-lore.ts';
import { readSource } from '../../../src/features/lore/read-source.ts';

/** Files by name, as the passages that an import would store. */
export async function passagesOf(files: Record<string, string | Uint8Array>) {
  const sources = Object.entries(files).map(async ([sourceName, content]) => {
    const { chunks, markedSecret, language } = await readSource(sourceName, Buffer.from(content));
    return chunks.map((chunk) => {
      const secretBecause = chunk.markedSecret ?? markedSecret;
      return { ...chunk, sourceName, secretBecause, secret: secretBecause !== null, language: language ?? 'eng' };
    });
  });
  return (await Promise.all(sources)).flat();
}

/** What a writer of players' text is given, when each of the terms would give a secret away. */
export async function forPlayers(files: Record<string, string>, terms = []) {
  const truth = truthSchema.parse({ key: 'HIDDEN', statement: 'Something is hidden.', secret: true, terms });
  return playerLore(await passagesOf(files), undefined, [truth]);
}

export const libraryOf = (passages) => ({
  passages,
  byId: new Map(passages.map((passage) => [passage.id, passage])),
  languages: ['eng'],
});
