import type { LorePassage } from '../../platform/database/database.ts';
import type { Chunk } from './chunk.ts';
import { passageSecrecy } from './secrecy.ts';
import type { StoredLore } from './stored-lore.ts';
import { BEYOND_CHANCE, echoesOf, indexWording, sentencesIn, type Wording } from './wording.ts';

type Text = Pick<Chunk, 'headings' | 'text'>;

/** A row's name or a section's heading may be all that is secret in it. The title is the source's, and changes with it. */
export const statementsOf = ({ headings, text }: Text): string[] => [
  ...headings.slice(1).slice(-1),
  ...sentencesIn(text),
];

export interface SecretTraces {
  /** The secret passages whose wording this has. */
  in(chunk: Text): LorePassage[];
  /** Whether every sentence of the secret has turned up in something that `in` was asked about. */
  isAccountedFor(secret: LorePassage): boolean;
}

/** Knows secret passages again in new text, however that is cut. Less is proof enough of one that has just `vanished`. */
export async function traceSecrets(
  stored: StoredLore,
  secrets: readonly LorePassage[],
  vanished: ReadonlySet<LorePassage>,
): Promise<SecretTraces> {
  const { sources, wordingOf } = stored;
  const all = await stored.passagesOf([...sources.values()].filter(({ removed }) => !removed).map(({ name }) => name));
  const known = all.filter((passage) => {
    const source = sources.get(passage.sourceName);
    return passage.current && source && passageSecrecy(passage, source) === null;
  });
  const open = indexWording([...new Set(known.flatMap(statementsOf))].map((text) => ({ wording: wordingOf(text) })));
  const sentences = new Map(
    secrets.map((secret) => [secret, statementsOf(secret).map((text) => ({ secret, wording: wordingOf(text) }))]),
  );
  const bySentence = indexWording([...sentences.values()].flat());
  const rareIn = ({ text }: Text): Wording => new Set([...wordingOf(text)].filter((stem) => !open.has(stem)));
  const byRareWords = indexWording(secrets.map((secret) => ({ secret, wording: rareIn(secret) })));
  const found = new Set<object>();

  return {
    in(chunk) {
      const echoes = statementsOf(chunk).flatMap((text) =>
        echoesOf(wordingOf(text), bySentence, open, ({ secret, wording }) =>
          vanished.has(secret) ? Math.min(2, wording.size) : BEYOND_CHANCE,
        ),
      );
      for (const echo of echoes) found.add(echo);
      const retold = [...byRareWords.overlaps(rareIn(chunk))]
        .filter(([{ wording }, shared]) => shared >= 2 && shared * 2 >= wording.size)
        .map(([told]) => told);
      return [...new Set([...echoes, ...retold].map(({ secret }) => secret))];
    },
    isAccountedFor: (secret) =>
      (sentences.get(secret) ?? []).slice(secret.headings.length > 1 ? 1 : 0).every((sentence) => found.has(sentence)),
  };
}
