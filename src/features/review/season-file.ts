import { stringify } from 'yaml';
import { z } from 'zod';
import {
  type Entity,
  type EntityType,
  entitySchemas,
  identityOf,
  type Provenance,
} from '../../domain/entities/entity.ts';
import { lineId } from '../../domain/story/dialogue.ts';
import { briefSchema } from '../../domain/world/brief.ts';
import { gameProfileSchema } from '../../domain/world/game-profile.ts';
import { entitiesOf, type World, worldOf } from '../../domain/world/world.ts';
import { Failure } from '../../platform/failure.ts';
import { readYaml } from '../../platform/text/read-yaml.ts';
import type { Season } from '../snapshots/season.ts';

const FORMAT = 1;
const LARGEST_FILE = 8_000_000;
/** Derived from the key or the text, or kept by the engine. */
const LEFT_OUT = ['type', 'id', 'key', 'provenance', 'spots', 'narrator', 'turns'];

const TYPES = Object.keys(entitySchemas) as EntityType[];
const sectionOf = (type: EntityType): string => (type === 'story' ? type : `${type}s`);

/**
 * The schema with unknown keys refused at every depth, and with null as the default wherever null is allowed. Text is
 * trimmed, since a block (`>` or `|`) ends in a line break.
 */
function asWritten(schema: z.ZodType): z.ZodType {
  if (schema instanceof z.ZodString) return z.string().trim().pipe(schema);
  if (schema instanceof z.ZodNullable)
    return asWritten(schema.unwrap() as z.ZodType)
      .nullable()
      .default(null);
  if (schema instanceof z.ZodArray) return z.array(asWritten(schema.element as z.ZodType));
  if (!(schema instanceof z.ZodObject)) return schema;
  return z.strictObject(
    Object.fromEntries(Object.entries(schema.shape).map(([field, inner]) => [field, asWritten(inner)])),
  );
}

const written = <T>(fields: Record<string, T>): Record<string, T> =>
  Object.fromEntries(Object.entries(fields).filter(([field]) => !LEFT_OUT.includes(field)));

const headSchema = z.object({
  format: z.int().refine((format) => format === FORMAT, `must be ${FORMAT}; a higher one needs a newer World Forge`),
  season: z.string(),
  /** The snapshot that was exported, so that an import changes only what the file's editor changed. */
  basedOn: z.string(),
  seed: z.int(),
  stream: z.string(),
  model: z.string().nullable().default(null),
  brief: briefSchema,
  profile: gameProfileSchema,
});

const sections = TYPES.map((type) => {
  const entities = z.record(
    z.string().regex(/^[\w-]{1,80}$/),
    asWritten(z.object(written<z.ZodType>(entitySchemas[type].shape))),
  );
  return [
    sectionOf(type),
    type === 'story'
      ? entities.refine((one) => Object.keys(one).length === 1, 'must hold one entry')
      : entities.default({}),
  ];
});
const fileSchema = z.strictObject({ ...headSchema.shape, ...Object.fromEntries(sections) });

export type SeasonFile = z.infer<typeof headSchema> & { readonly world: World };

/** Every entity under its identity, in the world's order, one field a line. The same snapshot gives the same text. */
export function writeSeasonFile(season: Season, basedOn: string, world: World): string {
  const { id, seed, stream, model, brief, profile } = season;
  const parts = TYPES.map((type) => {
    const entities = entitiesOf(world).filter((entity) => entity.type === type);
    return [
      sectionOf(type),
      Object.fromEntries(
        entities.map((entity) => [identityOf(entity), written<unknown>(entitySchemas[type].parse(entity))]),
      ),
    ];
  });
  const file = {
    format: FORMAT,
    season: id,
    basedOn,
    seed,
    stream,
    model,
    brief,
    profile,
    ...Object.fromEntries(parts),
  };
  return stringify(file, (_key, value) => value ?? undefined, { lineWidth: 0, aliasDuplicateObjects: false });
}

export function readSeasonFile(text: string, provenance: Provenance): SeasonFile {
  const file = readYaml<Record<string, unknown>>(text, fileSchema, 'the season file', LARGEST_FILE);
  const entities = TYPES.flatMap((type) =>
    Object.entries(file[sectionOf(type)] as Record<string, { text?: string }>).map(([identity, fields]) => {
      const keyed =
        type === 'line'
          ? { key: identity, id: lineId(fields.text ?? '') }
          : { [type === 'quest' ? 'key' : 'id']: identity };
      return { type, ...keyed, ...fields, ...('provenance' in entitySchemas[type].shape && { provenance }) } as Entity;
    }),
  );
  const seen = new Set<string>();
  const twice = entities.map(identityOf).find((identity) => seen.size === seen.add(identity).size);
  if (twice) throw new Failure('INVALID_FILE', `Two sections of the season file have ${twice}: give one another id.`);
  return { ...headSchema.parse(file), world: worldOf(entities) };
}
