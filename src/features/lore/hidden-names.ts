import { type Link, type StoredPassage, stemOf } from './document.ts';
import { aliasesOf } from './glossary/describe.ts';
import type { Subject } from './glossary/subjects.ts';
import { isGeneric, kindOfGroup } from './glossary/vocabulary.ts';
import { compileNames, keyOf, type Naming, withoutArticle } from './names.ts';
import { namesSecret, secretInPath } from './secret-marks.ts';

/** The names that only secret lore has a note for. */
export interface HiddenNames {
  namedIn(text: string): Naming<unknown>[];
  isHidden(name: string): boolean;
  isPublic(name: string): boolean;
  leadsToSecret(link: Link): boolean;
}

export function hiddenNamesOf(passages: readonly StoredPassage[], subjects: readonly Subject[]): HiddenNames {
  const openSources = new Set(passages.filter(({ secret }) => !secret).map(({ sourceName }) => sourceName));
  const titles = new Map(passages.map(({ sourceName, headings }) => [sourceName, headings[0] ?? '']));
  const publicNames = [
    ...subjects.filter(({ secret }) => !secret).map(({ name }) => name),
    ...[...openSources].map((source) => titles.get(source) ?? ''),
  ];
  const publicKeys = new Set(publicNames.map(keyOf));
  // A game master's page on a well-known town does not make the town a secret.
  const isOwn = (name: string): boolean => !publicKeys.has(keyOf(name));
  const secretTitles = [...titles]
    .filter(
      ([source, title]) => !openSources.has(source) && !isGeneric(title) && !kindOfGroup(title) && !namesSecret(title),
    )
    .map(([, title]) => title)
    .filter(isOwn);
  const secretNames = subjects
    .filter(({ secret }) => secret)
    .flatMap((subject) => [subject.name, ...aliasesOf(subject)])
    .filter(isOwn);
  const hiddenKeys = new Set([...secretNames, ...secretTitles].map(keyOf));
  // A one-word title with no entry behind it, such as "Finale", would match ordinary prose.
  const inProse = [...secretNames, ...secretTitles.filter((title) => title.includes(' '))];
  const find = compileNames([
    ...publicNames.map((name) => [name, false] as const),
    ...inProse.map((name) => [name, true] as const),
  ]);

  const byStem = new Map<string, string[]>();
  for (const source of titles.keys()) {
    const stem = keyOf(withoutArticle(stemOf(source)));
    const sources = byStem.get(stem) ?? [];
    byStem.set(stem, sources);
    sources.push(source);
  }

  return {
    namedIn: (text) => (inProse.length > 0 ? find(text).filter(({ named }) => named) : []),
    isHidden: (name) => hiddenKeys.has(keyOf(name)),
    isPublic: (name) => publicKeys.has(keyOf(name)),
    leadsToSecret({ target }) {
      const named = byStem.get(keyOf(stemOf(target))) ?? [];
      const exact = named.filter((source) => `/${source.toLowerCase()}`.includes(`/${target.toLowerCase()}.`));
      const sources = exact.length > 0 ? exact : named;
      if (exact.length === 0 && secretInPath(target)) return true;
      return sources.length > 0
        ? !sources.some((source) => openSources.has(source))
        : hiddenKeys.has(keyOf(stemOf(target)));
    },
  };
}
