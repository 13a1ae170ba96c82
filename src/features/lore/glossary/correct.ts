// What an author can do to the glossary. Each act rewrites the corrections of the names that it touches.
import type { Kind } from '../../../domain/world/glossary.ts';
import { Failure } from '../../../platform/failure.ts';
import type { Platform } from '../../../platform/platform.ts';
import { tidy } from '../document.ts';
import { selectSources } from '../library.ts';
import { compileNames, keyOf } from '../names.ts';
import type { LoreView } from '../views.ts';
import { rewriteCorrections } from './annotations.ts';
import type { AuthorsEntry } from './authors-glossary.ts';
import { blankCorrection, type Claim, type Correction, isBlank, isSameClaim } from './corrections.ts';
import { traitsOf } from './gather.ts';

/** Who is editing, and the whole lore as it stands. */
export interface Editing {
  readonly platform: Pick<Platform, 'db' | 'now'>;
  readonly by: string;
  readonly view: LoreView;
}

/** Whatever is left out stays as it is. */
export interface Changes {
  readonly kind?: Kind | null;
  readonly living?: boolean | null;
  readonly summary?: string | null;
  readonly add?: readonly (Claim & { readonly hidden?: boolean | null })[] | null;
  readonly remove?: readonly Claim[] | null;
  readonly addAliases?: readonly string[] | null;
  readonly removeAliases?: readonly string[] | null;
}

const LIMITS = { name: 120, summary: 600, statements: 50 };

const bad = (message: string): Failure => new Failure('BAD_INPUT', message);

function checked(text: string, what: string, longest = LIMITS.name): string {
  const clean = tidy(text.normalize('NFC'));
  if (keyOf(clean) === '') throw bad(`${what} has no letters: fill it in.`);
  if (clean.length > longest) throw bad(`${what} holds at most ${longest} characters: shorten it.`);
  return clean;
}

function sourcesNaming({ view }: Editing, name: string): string[] {
  const find = compileNames([[name, name]]);
  const naming = view.chosen.filter(({ headings, text }) => find([...headings, text].join('\n')).length > 0);
  return [...new Set(naming.map(({ sourceName }) => sourceName))];
}

const findEntry = ({ view }: Editing, name: string): AuthorsEntry | undefined =>
  view.authors().find((entry) => keyOf(entry.name) === keyOf(name));

function entryOf(editing: Editing, name: string): AuthorsEntry {
  const entry = findEntry(editing, name);
  if (entry) return entry;
  const owner = editing.view.authors().find(({ aliases }) => aliases.some((alias) => keyOf(alias) === keyOf(name)));
  const fix = owner ? `it is another name of ${owner.name}, so use that` : 'check the name';
  throw new Failure('UNKNOWN_GLOSSARY_ENTRY', `The glossary has no entry named ${JSON.stringify(name)}: ${fix}.`);
}

/** `change` gives the new corrections, from the function that finds the old. */
function rewrite(
  { platform: { db, now }, by }: Editing,
  change: (of: (name: string) => Correction) => Correction[],
): Promise<void> {
  return db.$transaction((tx) =>
    rewriteCorrections(tx, (stored) => change((name) => stored.get(keyOf(name)) ?? blankCorrection(name)), {
      by,
      at: now(),
    }),
  );
}

const without = (names: readonly string[], gone: readonly string[]): string[] =>
  names.filter((name) => !gone.some((other) => keyOf(other) === keyOf(name)));
const withoutClaims = <C extends Claim>(claims: readonly C[], gone: readonly Claim[]): C[] =>
  claims.filter((claim) => !gone.some((other) => isSameClaim(claim, other)));

function additionsTo(entry: AuthorsEntry | undefined, kind: Kind, { add }: Changes): Correction['added'] {
  return (add ?? []).map(({ trait, value: given, hidden }) => {
    const value = checked(given, `A ${trait}`);
    if (trait === 'life') throw bad('Life is no statement to add: mark the entry as living or dead.');
    if (!traitsOf(kind).includes(trait)) throw bad(`A ${kind} has no ${trait}: change its kind, or use another trait.`);
    const now = entry?.sheet.find((statement) => isSameClaim(statement, { trait, value }));
    if (hidden && now?.passageId && !now.hidden) {
      throw bad(`Public lore says "${value}", so writers would read it there: make that passage secret.`);
    }
    return { trait, value, hidden: hidden ?? now?.hidden ?? false };
  });
}

/** Also makes an entry of a name that the lore holds and the rules missed, given its kind. Returns the entry's name. */
export async function correctEntry(editing: Editing, given: string, changes: Changes): Promise<string> {
  const isNew =
    !findEntry(editing, given) &&
    changes.kind &&
    !editing.view.authors().some(({ aliases }) => without(aliases, [given]).length < aliases.length);
  const entry = isNew ? undefined : entryOf(editing, given);
  const name = entry?.name ?? checked(given, 'A name');
  if (!entry && sourcesNaming(editing, name).length === 0) {
    throw new Failure(
      'UNKNOWN_GLOSSARY_ENTRY',
      `The lore never names ${JSON.stringify(name)}: correct the spelling, or import a note on it.`,
    );
  }
  const added = additionsTo(entry, changes.kind ?? entry?.kind ?? 'topic', changes);
  const removed = changes.remove ?? [];
  const absent = withoutClaims(removed, entry?.sheet ?? [])[0];
  if (absent) throw bad(`The sheet of ${name} has no ${absent.trait} "${absent.value}" to remove.`);
  if (removed.some(({ trait }) => trait === 'life'))
    throw bad('Life is no statement to remove: mark the entry as living or dead.');
  const aliases = (changes.addAliases ?? []).map((alias) => checked(alias, 'An alias'));
  const taken = aliases.find((alias) => findEntry(editing, alias));
  if (taken) throw bad(`${taken} is an entry of its own: merge the two instead.`);
  const dropped = changes.removeAliases ?? [];
  const summary = changes.summary?.trim()
    ? checked(changes.summary, 'A summary', LIMITS.summary)
    : changes.summary?.trim();

  await rewrite(editing, (of) => {
    const old = of(name);
    const merged = dropped.find((alias) => keyOf(of(alias).mergedInto ?? '') === keyOf(name));
    if (merged) throw bad(`${merged} was merged into ${name}: split it off instead.`);
    const next = {
      ...old,
      kind: changes.kind ?? old.kind,
      living: changes.living ?? old.living,
      summary: summary ?? old.summary,
      added: [...added, ...withoutClaims(old.added, [...added, ...removed])],
      struck: [...withoutClaims(old.struck, [...added, ...removed]), ...withoutClaims(removed, added)],
      addedAliases: [...without(old.addedAliases, [...aliases, ...dropped]), ...aliases],
      struckAliases: [...without(old.struckAliases, [...aliases, ...dropped]), ...without(dropped, aliases)],
    };
    if (next.added.length + next.addedAliases.length > LIMITS.statements) {
      throw bad(
        `An entry takes at most ${LIMITS.statements} statements and aliases of an author's: put the rest in a note.`,
      );
    }
    return [next];
  });
  return name;
}

export async function excludeEntry(editing: Editing, given: string, excluded: boolean): Promise<string> {
  const { name } = entryOf(editing, given);
  await rewrite(editing, (of) => [{ ...of(name), excluded }]);
  return name;
}

/** Makes one entry of two. The first's name becomes an alias of the second. */
export async function mergeEntries(editing: Editing, given: string, into: string): Promise<string> {
  const [entry, target] = [entryOf(editing, given), entryOf(editing, into)];
  if (entry === target) throw bad(`${entry.name} cannot be merged into itself: name another entry.`);
  if (target.secret && !entry.secret) {
    throw bad(
      `Writers know of ${entry.name} and not of ${target.name}: merge ${target.name} into ${entry.name} instead.`,
    );
  }
  await rewrite(editing, (of) => [
    { ...of(entry.name), mergedInto: target.name },
    // It may itself have been merged into a name that has since left the lore.
    { ...of(target.name), mergedInto: null, struckAliases: without(of(target.name).struckAliases, [entry.name]) },
  ]);
  return target.name;
}

/** Takes an alias out of an entry, or what some sources say under its name, as an entry of its own. */
export async function splitEntry(
  editing: Editing,
  given: string,
  newName: string,
  wanted: readonly string[],
): Promise<string> {
  const entry = entryOf(editing, given);
  const typed = checked(newName, 'The new name');
  if (findEntry(editing, typed)) throw bad(`${typed} is an entry already: give the new one another name.`);
  const alias = entry.aliases.find((form) => keyOf(form) === keyOf(typed));
  const naming = sourcesNaming(editing, entry.name);
  const sourceNames = [...selectSources(naming, wanted)];
  if (!alias && sourceNames.length === 0) {
    throw bad(
      `${typed} is no alias of ${entry.name}: give one of its aliases, or the lore sources that are about ${typed}.`,
    );
  }
  if (sourceNames.length === naming.length)
    throw bad(`That would leave nothing of ${entry.name}: keep at least one lore source.`);
  const name = alias ?? typed;
  await rewrite(editing, (of) => {
    const [from, part] = [of(entry.name), of(name)];
    const kind = part.kind ?? (part.mergedInto === null && sourceNames.length === 0 ? entry.kind : null);
    return [
      {
        ...from,
        addedAliases: without(from.addedAliases, [name]),
        struckAliases: [...without(from.struckAliases, [name]), name],
      },
      {
        ...part,
        kind,
        mergedInto: null,
        splitFrom: sourceNames.length > 0 ? { name: entry.name, sourceNames } : part.splitFrom,
      },
    ];
  });
  return name;
}

/** Forgets all that authors have said of a name, even one that has left the lore. */
export async function resetEntry(editing: Editing, name: string): Promise<string> {
  await rewrite(editing, (of) => {
    if (isBlank(of(name))) entryOf(editing, name);
    return [blankCorrection(name)];
  });
  return name;
}
