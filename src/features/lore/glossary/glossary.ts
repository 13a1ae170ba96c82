import type { Glossary } from '../../../domain/world/glossary.ts';
import { byText, type StoredPassage } from '../document.ts';
import { compileNames, isTitleLike, keyOf } from '../names.ts';
import { type Description, describe, phrasesOf } from './describe.ts';
import { namesInProse } from './prose-names.ts';
import { isName } from './sections.ts';
import { type Subject, subjectsOf, valuesOf } from './subjects.ts';
import { kindOfGroup, kindOfNouns, labelMeans, PAST } from './vocabulary.ts';

type Entries = Map<string, Description>;

const blank = (name: string, kind: Description['kind']): Description => ({
  name,
  kind,
  aliases: [],
  living: true,
  role: null,
  culture: null,
  faction: null,
  place: null,
  summary: '',
});

/** Two notes on one name make one entry. The first speaks, and the second fills its gaps. */
function add(entries: Entries, entry: Description): void {
  const first = entries.get(keyOf(entry.name));
  if (first && first.kind !== entry.kind) return;
  entries.set(keyOf(entry.name), {
    ...(first ?? entry),
    aliases: [...new Set([...(first?.aliases ?? []), ...entry.aliases])],
    living: entry.living && (first?.living ?? true),
    role: first?.role ?? entry.role,
    culture: first?.culture ?? entry.culture,
    summary: first?.summary || entry.summary,
  });
}

const finderOf = (entries: Entries): ReturnType<typeof compileNames<Description>> =>
  compileNames(
    [...entries.values()].flatMap((entry) => [entry.name, ...entry.aliases].map((name) => [name, entry] as const)),
  );

const TIES = {
  place: /\b(?:in|of|at|on|within|from|near|outside) (?:the )?$/i,
  faction: /\b(?:of|for|with|to|leads|heads|runs|serves|joined) (?:the )?$/i,
};
const HOSTILE = /\b(?:enem|rival|foe|against|hate|oppos|war|feud|debt|owes|exile|former|once|left|afraid|fear)/i;

/** Settles each subject's faction and place: by its fields, else by its opening words, else by where it is filed. */
function tie(entries: Entries, subjects: readonly Subject[]): void {
  const find = finderOf(entries);
  const byAlias = new Map(
    [...entries.values()].flatMap((entry) => entry.aliases.map((alias) => [keyOf(alias), entry])),
  );
  for (const subject of subjects) {
    const own = keyOf(subject.name);
    for (const kind of ['faction', 'place'] as const) {
      const entry = entries.get(own);
      if (!entry || entry[kind] || entry.kind !== subject.kind || (kind === 'faction' && entry.kind !== 'person'))
        continue;
      const fits = (other?: Description): boolean => other?.kind === kind && keyOf(other.name) !== own;
      const named = (names: readonly string[]): Description | undefined =>
        names.map((name) => entries.get(keyOf(name)) ?? byAlias.get(keyOf(name))).find(fits);
      const stated = phrasesOf(valuesOf(subject.fields, kind));
      const opening = `${entry.role ?? ''}. ${entry.summary}`;
      const told = find(opening).find(({ named, start }) => {
        const before = opening.slice(0, start);
        return fits(named) && TIES[kind].test(before) && !HOSTILE.test(before.slice(-40));
      });
      // A table may name a faction or a town that has no note of its own.
      const unlisted =
        entry.kind === 'person' ? stated.find((name) => isTitleLike(name) && !entries.has(keyOf(name))) : undefined;
      const inferred = entry.kind === 'deity' ? undefined : (told?.named ?? named(subject.above.slice(1).reverse()));
      const other = named(stated) ?? (unlisted ? blank(unlisted, kind) : inferred);
      if (!other) continue;
      if (!entries.has(keyOf(other.name))) add(entries, other);
      entries.set(own, { ...entry, [kind]: other.name });
    }
  }
}

/** A faction's head or a town's mayor is someone, with or without a note. */
function addLeaders(entries: Entries, subjects: readonly Subject[]): void {
  const find = finderOf(entries);
  for (const { name: led, kind, fields } of subjects) {
    if ((kind !== 'faction' && kind !== 'place') || !entries.get(keyOf(led))?.living) continue;
    for (const { label, values } of fields.filter((field) => labelMeans(field.label, 'leader'))) {
      for (const value of values) {
        const [name = ''] = phrasesOf([value]);
        const last = name.split(' ').slice(-1);
        const isPerson =
          isName(name) && isTitleLike(name) && name.includes(' ') && !/^(the|an?) | of | and /i.test(name);
        if (!isPerson || kindOfNouns(last) || kindOfGroup(name) || find(name).length > 0) continue;
        const role = /head|by$/i.test(label) ? 'leader' : label.toLowerCase().replace(/s$/, '');
        add(entries, { ...blank(name, 'person'), role, living: !PAST.test(value), [kind]: led });
      }
    }
  }
}

/** A note of its own says more than a row or a list item in another's. */
const depthOf = ({ passages }: Subject): number =>
  passages.reduce((least, { headings }) => Math.min(least, headings.length), Number.MAX_SAFE_INTEGER);

/** It knows only the passages that it is given, so public passages make a public glossary. */
export function glossaryOf(passages: readonly StoredPassage[], isBoilerplate: (line: string) => boolean): Glossary {
  const subjects = subjectsOf(passages).sort((a, b) => depthOf(a) - depthOf(b));
  const entries: Entries = new Map();
  for (const subject of subjects) add(entries, describe(subject, isBoilerplate));
  addLeaders(entries, subjects);

  const described = new Set(subjects.flatMap((subject) => subject.passages));
  const known = [...entries.values()].flatMap(({ name, aliases }) => [name, ...aliases, ...name.split(' ')]);
  const loose = passages.filter((passage) => !described.has(passage));
  for (const entry of namesInProse(loose, new Set(known.map(keyOf)))) add(entries, entry);
  tie(entries, subjects);

  const find = finderOf(entries);
  const mentions = new Map<Description, number>();
  for (const passage of passages) {
    const named = new Set(find(`${passage.headings.at(-1)}. ${passage.text}`).map(({ named }) => named));
    for (const entry of named) mentions.set(entry, (mentions.get(entry) ?? 0) + 1);
  }
  return [...entries.values()]
    .map((entry) => ({ ...entry, mentions: mentions.get(entry) ?? 0 }))
    .sort((a, b) => b.mentions - a.mentions || byText(a.name, b.name));
}
