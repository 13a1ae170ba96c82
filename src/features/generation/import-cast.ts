import { garblingIn, LOST } from '../../domain/canon/garbling.ts';
import { tagOf } from '../../domain/canon/languages.ts';
import { screenFor } from '../../domain/canon/screen.ts';
import { fingerprint } from '../../domain/canon/similarity.ts';
import { countsSchema } from '../../domain/entities/counts.ts';
import { KINDS } from '../../domain/entities/entity.ts';
import { loreId } from '../../domain/story/casting.ts';
import { type Brief, briefSchema } from '../../domain/world/brief.ts';
import type { GameProfile } from '../../domain/world/game-profile.ts';
import type { Job } from '../../platform/database/database.ts';
import { Failure } from '../../platform/failure.ts';
import { problemWith } from '../../platform/invalid-input.ts';
import { ambiguitiesIn } from '../../platform/text/ambiguity.ts';
import { decodeText, guessedCodePage } from '../../platform/text/decode.ts';
import { type Column, readRecords } from '../../platform/text/read-records.ts';
import { loadCanon } from '../gate/canon-store.ts';
import { refusal } from '../gate/refusal.ts';
import { commitChange } from '../lore/changes.ts';
import { importLore } from '../lore/import-lore.ts';
import type { LoreFile } from '../lore/read-files.ts';
import { removing } from '../lore/sources.ts';
import { inEnglish } from '../writing/writers/model/language.ts';
import type { WritingServices } from '../writing/writing-run.ts';
import { refuseSecretsIn } from './check-brief.ts';
import { generateSeason, profileOrLast } from './generate-season.ts';
import { homeNamed, type Newcomers, newcomersSchema } from './newcomers.ts';

const COLUMNS = {
  name: { required: true, also: ['npc', 'character', 'npc name', 'character name', 'full name'] },
  role: { also: ['occupation', 'job', 'profession'] },
  faction: {},
  culture: {},
  archetype: {},
  personality: {},
  voice: {},
  aim: {},
  goal: {},
  mood: {},
  location: { also: ['place', 'home'] },
  mutationLevel: { also: ['mutation'] },
  gameKey: { also: ['key', 'id'] },
} as const satisfies Record<string, Column>;

const DEFAULT_BRIEF = {
  theme: 'Everyday life goes on, and small quarrels grow',
  toneGuide: 'Plain and in character.',
  requiredTruths: [],
};

/** Each cell on one line. One with only a dash or a question mark is as good as empty. */
function filledIn<Cells extends Partial<Record<string, string>>>(cells: Cells): Cells {
  return Object.fromEntries(
    Object.entries(cells).flatMap(([column, cell = '']) =>
      /[\p{L}\p{N}]/u.test(cell) ? [[column, cell.replace(/\s+/g, ' ')]] : [],
    ),
  ) as Cells;
}

/** A name becomes an id, and a table of names has too little prose to tell its code page by. */
function garblingOf(cells: Partial<Record<string, string>>, ambiguities?: Map<string, string>): string | undefined {
  const lost = /\S*(?:\p{L}\?|\?\p{L})\S*/u.exec(cells.name ?? '');
  const found = garblingIn(Object.values(cells).join('\n')) ?? (lost && { word: lost[0], cause: LOST });
  const [ambiguity] = Object.values(cells).flatMap((cell = '') => ambiguities?.get(cell) ?? []);
  const cause = found ? `"${found.word}" ${found.cause}` : ambiguity;
  return cause && `${cause}; save the original as CSV UTF-8 or .xlsx`;
}

/** English is the default, and says nothing of where the table was saved. */
const localeFor = (language = 'en'): string | undefined => (inEnglish({ language }) ? undefined : tagOf(language));

/** The lore is read with no language to go by, so it gets the text that the cast was read from. */
const inUnicode = (file: LoreFile, locale?: string): LoreFile =>
  guessedCodePage(file.bytes, locale) ? { ...file, bytes: Buffer.from(decodeText(file.bytes, locale)) } : file;

async function readCast(
  { name: fileName, bytes }: LoreFile,
  profile: GameProfile,
  locale: string | undefined,
): Promise<Newcomers['people']> {
  const rows = new Map<string, number>();
  const codePage = guessedCodePage(bytes, locale);
  const records = await readRecords(fileName, bytes, COLUMNS, { locale });
  const texts = records.flatMap(({ values }) => Object.values(values));
  const ambiguities = codePage ? ambiguitiesIn(texts, codePage, locale) : undefined;
  return records.map(({ row, values, hidden }) => {
    const { location, ...cells } = filledIn(values);
    const refuse = (problem: string): Failure =>
      new Failure('INVALID_FILE', `Cannot read ${fileName}, row ${row}: ${problem}.`);
    const choice = (column: 'mood' | 'archetype', allowed: readonly string[]): string | undefined => {
      const cell = cells[column];
      const match = allowed.find((name) => name.toLowerCase() === cell?.toLowerCase());
      if (cell && !match)
        throw refuse(`the ${column} "${cell}" is not in the game profile; use one of ${allowed.join(', ')}`);
      return match;
    };
    const refuseTwin = (key: string, what: string): void => {
      const twin = rows.get(key);
      if (twin) throw refuse(`${what} is already in row ${twin}; keep one`);
      rows.set(key, row);
    };
    const secret = hidden.find((column) => column !== 'gameKey' && column !== 'mutationLevel');
    if (secret) throw refuse(`its ${secret} is hidden or filtered out, and may be a secret; show it, or remove it`);
    const garbling = garblingOf(values, ambiguities);
    if (garbling) throw refuse(garbling);
    const { name, gameKey } = cells;
    if (!name) throw refuse('it has no name; add one, or remove the row');
    refuseTwin(`name ${fingerprint(name)}`, name);
    if (gameKey) refuseTwin(`key ${gameKey}`, `the game key ${gameKey}`);
    const misnamed = location && KINDS.location.schema.shape.name.safeParse(location, { error: problemWith }).error;
    if (misnamed) throw refuse(`location: ${misnamed.issues[0]?.message}`);

    const filled = Object.entries({
      ...cells,
      id: loreId('npc', name),
      aim: cells.aim ?? cells.goal,
      mood: choice('mood', profile.moods),
      archetype: choice('archetype', profile.archetypes),
      mutationLevel: cells.mutationLevel?.toLowerCase(),
      fromLore: true,
    }).filter(([, value]) => value !== undefined);
    const person = { given: Object.fromEntries(filled), home: location ? homeNamed(location) : null };
    const { data, error } = newcomersSchema.shape.people.element.safeParse(person, { error: problemWith });
    if (error) throw refuse(`${String(error.issues[0]?.path.at(-1))}: ${error.issues[0]?.message}`);
    return data;
  });
}

/** A writer needs some lore, and without any the table is all that is known of the world. A refusal leaves none. */
async function withSomeLore(services: WritingServices, table: LoreFile, start: () => Promise<Job>): Promise<Job> {
  if ((await services.db.loreSource.count({ where: { removed: false } })) > 0) return start();
  const [source] = await importLore(services, [table]);
  if (source?.problem) throw new Failure('INVALID_FILE', `Cannot read ${table.name}: ${source.problem}.`);
  try {
    return await start();
  } catch (error) {
    if (source?.outcome === 'ADDED') await commitChange(services.db, removing([source.name]));
    throw error;
  }
}

export interface CastRequest {
  readonly file: LoreFile;
  /** Its counts and cast are not used. */
  readonly brief?: Brief;
  readonly profile?: GameProfile;
  readonly seed?: number | null;
  readonly by: string;
}

/** Starts a draft of the game's own people, with no chapters or vassals: just what the weekly cycle needs. */
export async function importCast(services: WritingServices, { file, seed, by, ...request }: CastRequest): Promise<Job> {
  const { db } = services;
  const profile = await profileOrLast(db, request.profile);
  const locale = localeFor(request.brief?.language);
  const people = await readCast(file, profile, locale);
  const homes = new Set(people.flatMap(({ home }) => home?.id ?? [])).size;
  const locations = homes > 0 ? Math.max(2, homes) : Math.max(2, Math.min(8, Math.ceil(people.length / 5)));
  const counts = countsSchema.safeParse({ npcs: people.length, vassalsPerClass: 0, chapters: 0, locations }).data;
  if (!counts) {
    const found = `it has ${people.length} people in ${homes} locations`;
    throw new Failure('INVALID_FILE', `Cannot use ${file.name}: ${found}; a cast is 3 to 1,000 people in at most 100.`);
  }
  const canon = await loadCanon(db);
  const screen = screenFor({ truths: canon.truths, bannedWords: request.brief?.bannedWords ?? [] });
  for (const {
    given: { id, gameKey, ...given },
    home,
  } of people) {
    const texts = [...Object.values(given), home?.name].filter((value) => typeof value === 'string');
    const violations = texts.flatMap((text) => screen.read(text).violations);
    if (violations.length > 0) throw refusal(violations, `Correct the row of ${given.name} in ${file.name}.`);
    refuseSecretsIn(texts.join('\n'), `the row of ${given.name}`, canon);
  }
  const brief = briefSchema.parse({ ...(request.brief ?? DEFAULT_BRIEF), counts, cast: {}, outline: undefined });
  return withSomeLore(services, inUnicode(file, locale), () =>
    generateSeason(services, { brief, profile, seed, by, newcomers: { people, ties: [] } }),
  );
}
