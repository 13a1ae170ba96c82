import { compilePhrases } from '../../domain/canon/phrases.ts';
import type { SecretLore, Usage } from '../../domain/canon/secret-lore.ts';
import type { Truth } from '../../domain/canon/truth.ts';
import { groupBy } from '../../domain/world/groups.ts';
import { weeklyCache } from '../../domain/world/weekly-cache.ts';
import { headingOf, type StoredPassage } from './document.ts';
import { fieldOf } from './fields.ts';
import { valuesOf } from './glossary/vocabulary.ts';
import { whatIsHidden } from './hidden-names.ts';
import type { Library } from './library.ts';
import { keyOf } from './names.ts';
import type { CitedPassage } from './passages.ts';
import { publicView } from './public-view.ts';
import { stemsOf } from './search/terms.ts';
import { toldLore } from './told-lore.ts';
import { BEYOND_CHANCE, echoesOf, indexWording, isMostOf, sentencesIn, sharedBy, type Wording } from './wording.ts';

/** What authors tell players in any case, and so is no secret. */
export interface Told {
  readonly statements: readonly string[];
  /** Writers are given the lore that told these. */
  readonly revealed: readonly Truth[];
}

interface Sentence {
  readonly wording: Wording;
  readonly heading: string;
}

/** These say who someone is. They are checked word for word, and not written again on suspicion. */
const TRAITS = ['name', 'role', 'culture', 'faction'];
/** How many words show that a text took from a passage that it cites, or from its owner's own note. */
const FROM_CITED = 2;
const FROM_OWN_NOTE = 3;

const has = (text: string, phrase: string): boolean => compilePhrases([[phrase, phrase]])(text).length > 0;

function compile({ passages, byId, languages }: Library, { statements: told, revealed }: Told) {
  const { subjects, hidden: all } = whatIsHidden(passages);
  const tellings = toldLore(passages, subjects, revealed).flatMap((lore) => lore.passages);
  const toldIds = new Set(tellings.map(({ id }) => id));
  const wordingOf = (text: string): Wording => stemsOf(text, languages[0] ?? 'eng');
  const sentencesOf = (passage: StoredPassage): Sentence[] =>
    sentencesIn(passage.text).map((text) => ({ wording: wordingOf(text), heading: headingOf(passage) }));
  const publicText = [
    ...passages.filter(({ secret }) => !secret).map(({ text }) => text),
    ...told,
    ...tellings.map(({ text }) => text),
  ];
  const open = indexWording(
    [...new Set(publicText.flatMap(sentencesIn))].map((text) => ({ wording: wordingOf(text) })),
  );
  const secrets = indexWording(passages.filter(({ secret }) => secret).flatMap(sentencesOf));
  const names = wordingOf(subjects.flatMap(({ name, secret }) => (secret ? [] : [name])).join(' '));

  const excepted = publicView(
    passages.filter((passage) => passage.excepted),
    subjects,
    all,
    [],
  );
  const said = [...told, ...excepted.map((passage) => `${headingOf(passage)}. ${passage.text}`)];
  const hidden = all.except(said.flatMap((text) => all.namedIn(text).map(({ named }) => named)));

  /** Two names meet in any text about those two, so names alone are no evidence. */
  function echoed(text: string, among: typeof secrets, fewest: number): Sentence | undefined {
    if (among.isEmpty) return undefined;
    return sentencesIn(text)
      .map(wordingOf)
      .flatMap((sentence) =>
        echoesOf(sentence, among, open, ({ wording }) => Math.min(fewest, Math.max(wording.size, 3))).filter(
          ({ wording }) => {
            const shared = sharedBy(sentence, wording);
            return shared.filter((stem) => !names.has(stem)).length >= (shared.length === wording.size ? 1 : fewest);
          },
        ),
      )[0];
  }

  const byName = groupBy(
    subjects.filter(({ secret }) => !secret),
    ({ name }) => keyOf(name),
  );
  const bySource = groupBy(passages, ({ sourceName }) => sourceName);
  /** What is kept from players of someone or somewhere that they know of. */
  function noteOn(name: string) {
    const own = (byName.get(keyOf(name)) ?? []).flatMap((subject) => {
      const [first] = subject.passages;
      const depth = Math.min(...subject.passages.map(({ headings }) => headings.length));
      const path = ({ headings }: StoredPassage): string => headings.slice(0, depth).join('\n');
      return first ? (bySource.get(first.sourceName) ?? []).filter((one) => path(one) === path(first)) : [];
    });
    const known = publicView(own, byName.get(keyOf(name)) ?? [], hidden, []).map(({ text }) => text);
    const fields = own.flatMap(({ text }) => text.split('\n').flatMap((line) => fieldOf(line) ?? []));
    const unknown = (value: string): boolean => ![...known, ...told].some((text) => has(text, value));
    return {
      sentences: indexWording(own.filter(({ secret }) => secret).flatMap(sentencesOf)),
      trades: compilePhrases(
        valuesOf(fields, 'role')
          .filter(unknown)
          .map((value) => [value, value] as const),
      ),
      factions: valuesOf(fields, 'faction').filter(unknown),
    };
  }

  /** The sentences of a cited passage that are secret now. One that has since been edited or moved is known by its words. */
  function secretPartOf(cited: CitedPassage | undefined, id: string): Sentence[] {
    const current = byId.get(id);
    if (current || !cited) return current?.secret && !toldIds.has(id) ? sentencesOf(current) : [];
    return sentencesIn(cited.text)
      .map((text) => ({ wording: wordingOf(text), heading: cited.heading }))
      .filter(({ wording }) =>
        cited.secretBecause
          ? wording.size > 0 && ![...open.overlaps(wording).values()].some((shared) => isMostOf(shared, wording.size))
          : echoesOf(wording, secrets, open, (secret) =>
              Math.max(FROM_CITED, Math.min(BEYOND_CHANCE, secret.wording.size)),
            ).length > 0,
      );
  }

  const notes = new Map<string, ReturnType<typeof noteOn>>();
  return {
    /** What the words alone show, which is the same wherever they stand. */
    readings: weeklyCache<{ names: ReturnType<typeof hidden.namedIn>; echo: Sentence | undefined }>({
      max: 50_000,
      memoMethod: (text) => ({
        // "The black market" is not the Black Market.
        names: hidden.namedIn(text).filter(({ start }) => !/\p{Ll}/u.test(text.charAt(start))),
        echo: echoed(text, secrets, BEYOND_CHANCE),
      }),
    }),
    noteOn: (name: string) => notes.get(name) ?? notes.set(name, noteOn(name)).get(name),
    isOnlyInSecrets: (name: string, cited: readonly Sentence[]): boolean => {
      const stems = [...wordingOf(name)];
      return !byName.has(keyOf(name)) && indexWording(cited).holds(stems) && !open.holds(stems);
    },
    echoed,
    secretPartOf,
  };
}

const compiled = new WeakMap<Library, { told: string; lore: ReturnType<typeof compile> }[]>();
/** A live season, its held week and a draft or two. */
const KEPT = 4;

function compiledFor(library: Library, given: Told): ReturnType<typeof compile> {
  const told = JSON.stringify(given);
  const kept = compiled.get(library) ?? [];
  const one = kept.find((other) => other.told === told) ?? { told, lore: compile(library, given) };
  compiled.set(library, [one, ...kept.filter((other) => other !== one)].slice(0, KEPT));
  return one.lore;
}

/** Tells which texts use lore that is secret. `past` are the cited passages that the library no longer has. */
export function secretLoreIn(library: Library, told: Told, past: readonly CitedPassage[] = []): SecretLore {
  if (!library.passages.some(({ secret }) => secret) && !past.some(({ secretBecause }) => secretBecause))
    return () => undefined;
  const { readings, noteOn, isOnlyInSecrets, echoed, secretPartOf } = compiledFor(library, told);
  const pastById = new Map(past.map((passage) => [passage.id, passage]));
  const parts = new Map<string, Sentence[]>();
  const secretIn = (id: string): Sentence[] =>
    parts.get(id) ?? parts.set(id, secretPartOf(pastById.get(id), id)).get(id) ?? [];
  const repeating = ({ heading }: Sentence) => ({ message: `It repeats the secret lore "${heading}".` });

  function byOwner({ field, text }: Usage, owner: string): ReturnType<SecretLore> {
    const note = noteOn(owner);
    if (!note || field === 'name') return undefined;
    const [trade] = note.trades(text);
    if (trade) return { message: `That ${owner} is "${trade.label}" is secret lore.`, span: trade.span };
    if (field === 'faction' && note.factions.some((faction) => keyOf(faction) === keyOf(text)))
      return { message: `That ${owner} belongs to ${text} is secret lore.` };
    const echo = echoed(text, note.sentences, FROM_OWN_NOTE);
    return echo && repeating(echo);
  }

  function byCitation({ field, text, provenance, isInGame }: Usage): ReturnType<SecretLore> {
    const cited = provenance?.cites.flatMap(secretIn) ?? [];
    const [first] = cited;
    if (!first) return undefined;
    if (field === 'name' || field === 'faction')
      return !isInGame?.(text) && isOnlyInSecrets(text, cited)
        ? { message: `Only secret lore names ${text}.` }
        : undefined;
    const echo = echoed(text, indexWording(cited), FROM_CITED);
    if (echo) return repeating(echo);
    // What a model took from a passage cannot be told from its words. The grammar only copies, and a person knows.
    if (provenance?.writer !== 'model' || TRAITS.includes(field)) return undefined;
    return { message: `A model wrote it from the secret lore "${first.heading}".` };
  }

  return (usage) => {
    const { text, owners = [], isInGame } = usage;
    const { names, echo } = readings.memo(text);
    const naming = names.find(({ named }) => !isInGame?.(named));
    if (naming) {
      const { start, end, named } = naming;
      return { message: `${named} is known only to secret lore.`, span: { start, end, text: text.slice(start, end) } };
    }
    if (echo) return repeating(echo);
    return owners.map((owner) => byOwner(usage, owner)).find(Boolean) ?? byCitation(usage);
  };
}
