import { stringify } from 'yaml';
import { z } from 'zod';
import { fieldsOf, reshape, withoutLimits } from '../../domain/entities/definition/reshape.ts';
import { ENTITY_TYPES, type Entity, type EntityType, identityOf, KINDS } from '../../domain/entities/entity.ts';
import type { Provenance } from '../../domain/entities/provenance.ts';
import { lineId } from '../../domain/story/dialogue.ts';
import { briefSchema } from '../../domain/world/brief.ts';
import { gameProfileSchema } from '../../domain/world/game-profile.ts';
import { entitiesOf, findEntity, type World, worldOf } from '../../domain/world/world.ts';
import { Failure, say } from '../../platform/failure.ts';
import { type LineOf, readYamlWithLines } from '../../platform/text/read-yaml.ts';
import { outlineAsWritten } from '../generation/outline/write-outline.ts';
import type { Season } from '../snapshots/season.ts';
import { STORED_KINDS } from '../snapshots/stored-entities.ts';
import type { FaultyEdit } from './edit-faults.ts';

const FORMAT = 1;
const LARGEST_FILE = 8_000_000;
const MOST_FAULTS = 20;
const sectionOf = (type: EntityType): string => (type === 'story' ? type : `${type}s`);

/**
 * The schema with unknown keys refused at every depth, and with null as the default wherever null is allowed. Text is
 * trimmed, since a block (`>` or `|`) ends in a line break.
 */
function asWritten(part: z.ZodType): z.ZodType {
  if (part instanceof z.ZodString) return z.string().trim().pipe(part);
  if (part instanceof z.ZodNullable) return part.default(null);
  return part instanceof z.ZodObject ? part.strict() : part;
}

/** Without what is derived from the key or the text, or kept by the engine alone. */
const filedPartOf = (type: EntityType): z.ZodObject =>
  z.object(
    Object.fromEntries(
      fieldsOf(KINDS[type].schema).filter(([name]) => KINDS[type].traits.get(name)?.bookkeeping !== 'unfiled'),
    ),
  );

const headSchema = z.object({
  format: z.int().positive(),
  /** The version of each kind's entries. Default: 1. */
  versions: z.record(z.string(), z.int().positive()).default({}),
  season: z.string(),
  /** The snapshot that was exported, so that an import changes only what the file's editor changed. */
  basedOn: z.string(),
  seed: z.int(),
  stream: z.string(),
  model: z.string().nullable().default(null),
  brief: briefSchema,
  profile: gameProfileSchema,
});

const entries = <Entry extends z.ZodType>(entry: Entry) => z.record(z.string().regex(/^[\w-]{1,80}$/), entry);

const sections = ENTITY_TYPES.map((type) => {
  const entities = entries(reshape(filedPartOf(type), asWritten));
  return [
    sectionOf(type),
    type === 'story'
      ? entities.refine((one) => Object.keys(one).length === 1, 'must hold one entity')
      : entities.default({}),
  ];
});

/** The file with each section in its kind's present version. What is malformed is left for the schema to name. */
function upgraded(json: unknown): unknown {
  const file = z.looseObject({ format: z.int(), versions: headSchema.shape.versions }).safeParse(json).data;
  if (!file) return json;
  const { format, versions } = file;
  const unknown = Object.keys(versions).find((type) => !(type in KINDS));
  if (format > FORMAT || unknown)
    throw new Failure('DATA_FROM_OTHER_VERSION', 'A newer World Forge wrote this season file: upgrade World Forge.');
  const current = ENTITY_TYPES.flatMap((type) => {
    const section = entries(z.looseObject({})).safeParse(file[sectionOf(type)]).data;
    const upgrade = ([identity, fields]: [string, Record<string, unknown>]) => [
      identity,
      STORED_KINDS[type].upgrade(fields, versions[type] ?? 1),
    ];
    return section ? [[sectionOf(type), Object.fromEntries(Object.entries(section).map(upgrade))]] : [];
  });
  return { ...file, ...Object.fromEntries(current) };
}

const fileSchema = z.preprocess(upgraded, z.strictObject({ ...headSchema.shape, ...Object.fromEntries(sections) }));

export type SeasonFile = z.infer<typeof headSchema> & { readonly world: World; readonly lineOf: LineOf };

/** Every entity under its identity, in the world's order, one field a line. The same snapshot gives the same text. */
export function writeSeasonFile(season: Season, basedOn: string, world: World): string {
  const { id, seed, stream, model, brief, profile } = season;
  const parts = ENTITY_TYPES.map((type) => {
    const filed = withoutLimits(filedPartOf(type));
    const entities = entitiesOf(world).filter((entity) => entity.type === type);
    return [sectionOf(type), Object.fromEntries(entities.map((entity) => [identityOf(entity), filed.parse(entity)]))];
  });
  const file = {
    format: FORMAT,
    versions: Object.fromEntries(Object.values(STORED_KINDS).map(({ name, version }) => [name, version])),
    season: id,
    basedOn,
    seed,
    stream,
    model,
    brief: { ...brief, outline: brief.outline && outlineAsWritten(brief.outline) },
    profile,
    ...Object.fromEntries(parts),
  };
  return stringify(file, (_key, value) => value ?? undefined, { lineWidth: 0, aliasDuplicateObjects: false });
}

export function readSeasonFile(text: string, provenance: Provenance): SeasonFile {
  const reading = { mostCharacters: LARGEST_FILE, mostFaults: MOST_FAULTS };
  const { value: file, lineOf } = readYamlWithLines<Record<string, unknown>>(
    text,
    fileSchema,
    'the season file',
    reading,
  );
  const entities = ENTITY_TYPES.flatMap((type) =>
    Object.entries(file[sectionOf(type)] as Record<string, { text?: string }>).map(([identity, fields]) => {
      const keyed =
        type === 'line'
          ? { key: identity, id: lineId(fields.text ?? '') }
          : { [KINDS[type].traits.has('key') ? 'key' : 'id']: identity };
      return { type, ...keyed, ...fields, ...(KINDS[type].traits.has('provenance') && { provenance }) } as Entity;
    }),
  );
  const seen = new Set<string>();
  const twice = entities.map(identityOf).find((identity) => seen.size === seen.add(identity).size);
  if (twice) throw new Failure('INVALID_FILE', `Two sections of the season file have ${twice}: give one another id.`);
  return { ...headSchema.parse(file), world: worldOf(entities), lineOf };
}

/** The refusal with each of its faults, by the line of the file that has it. */
export function byLine({ world, lineOf }: SeasonFile, { code, faults, remedy }: FaultyEdit): Failure {
  const placed = faults.map(({ identity, field, words }) => {
    const entity = findEntity(world, identity ?? '');
    const path = entity ? [sectionOf(entity.type), identityOf(entity), ...(field?.match(/\w+/) ?? [])] : [];
    const line = lineOf(path);
    // What follows from the file, such as a reference to something that it has taken out, may be on no line of it.
    const where = line ? `Line ${line} (${path.join('.')}): ` : identity ? `In ${identity}: ` : '';
    return { line: line ?? 0, sentence: say` ${where}${words}` };
  });
  const shown = placed.toSorted((a, b) => a.line - b.line).slice(0, MOST_FAULTS);
  const count = faults.length > 1 ? `${faults.length} faults` : 'a fault';
  const more = faults.length > shown.length ? ` These are the first ${shown.length}.` : '';
  const list = shown.flatMap(({ sentence }) => sentence);
  return new Failure(code, say`The season file has ${count}, so nothing was imported.${more}${list}`, { remedy });
}
