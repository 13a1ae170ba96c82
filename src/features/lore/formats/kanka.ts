import { z } from 'zod';
import { type Block, type LoreDocument, tidy } from '../document.ts';
import { lineOf } from '../fields.ts';
import { unreadable } from '../limits.ts';
import { cutAt } from '../not-lore/cut.ts';
import { TEMPLATE } from '../not-lore/templates.ts';
import { readHtml } from './html.ts';

const words = z.union([z.string(), z.number().transform(String)]).nullish();
const id = z.coerce.number().nullish();
/** Its database gives a flag as 0 or 1, and its API as a boolean. */
const flag = z.union([z.boolean(), z.coerce.number().transform(Boolean)]).nullish();
const part = z.object({
  name: words,
  entry: words,
  value: words,
  relation: words,
  role: words,
  is_private: flag,
  is_hidden: flag,
  visibility_id: id,
  /** What `visibility_id` was before it. */
  visibility: words,
  section_id: id,
  type_id: id,
  ...{ target_id: id, tag_id: id, location_id: id, race_id: id, family_id: id, organisation_id: id, character_id: id },
});
type Part = z.infer<typeof part>;
const parts = z.array(part).nullish();

const common = z.object({
  ...{ id, parent_id: id, type_id: id, status_id: id, name: words, type: words, entry: words, tooltip: words },
  ...{ is_private: flag, is_template: flag, is_attributes_private: flag },
  ...{
    posts: parts,
    entityAttributes: parts,
    attributes: parts,
    relationships: parts,
    entityTags: parts,
    entityLocations: parts,
    assets: parts,
  },
});
/** An export nests what all entries have under `entity`. The API, and the export of one entry, do not. */
const exported = common.extend({
  entity: common.nullish(),
  ...{
    entity_id: id,
    location_id: id,
    title: words,
    age: words,
    sex: words,
    pronouns: words,
    date: words,
    status: z.unknown().optional(),
  },
  ...{ is_dead: flag, is_destroyed: flag, is_defunct: flag, is_extinct: flag, is_personality_visible: flag },
  ...{
    characterTraits: parts,
    traits: parts,
    characterRaces: parts,
    characterFamilies: parts,
    organisationMemberships: parts,
  },
  ...{ members: parts, eras: parts, elements: parts },
  /** Added when a whole export is read: what the ids in this entry stand for. */
  names: z.record(z.string(), z.string()).default({}),
});
type Exported = z.infer<typeof exported>;

const KINDS = [
  '',
  'Character',
  'Family',
  'Location',
  'Organisation',
  'Item',
  'Note',
  'Event',
  'Calendar',
  'Race',
  'Quest',
  'Journal',
];
const [CHARACTER, CREATURE, ALIAS, PERSONALITY, EVERYONE] = [1, 20, 3, 2, 1];
/** Tags, dice rolls, templates of attributes and bookmarks. */
const NOT_LORE = [12, 13, 15, 19];
/** The ids that every Kanka gives its built-in statuses. */
const STATUSES: Record<number, string> = {
  2: 'Missing',
  3: 'Dead',
  4: 'Dead',
  5: 'Extinct',
  6: 'Destroyed',
  7: 'Extinct',
  12: 'Extinct',
  13: 'Defunct',
};
const MENTION = /\[([a-z_-]{3,30}):(\d{1,12})((?:\|[^\]]{0,300})?)\]/gi;
const UNNAMED = '\ue005';

/** A record of the export, as opposed to anything else in JSON. */
function recordOf(json: unknown): Exported | undefined {
  const inner = z.object({ data: z.looseObject({}) }).safeParse(json).data?.data ?? json;
  const shape = z.union([
    z.object({ entity: z.object({ name: z.string() }) }),
    z.object({ name: z.string(), entity_id: z.number() }),
  ]);
  if (!shape.safeParse(inner).success) return undefined;
  const { data, error } = exported.safeParse(inner);
  // Reading on without it could miss a secret mark.
  if (error) throw unreadable(`its "${error.issues[0]?.path.join('.')}" is not as Kanka writes it; export it again`);
  return data;
}

const kindOf = (type: number | null | undefined): string | undefined =>
  type === CREATURE ? 'Creature' : KINDS[type ?? 0];

/** The keys by which other entries of its export refer to this one, each with its name. */
export function kankaNames(json: unknown): [key: string, name: string][] {
  const { id: own, entity } = recordOf(json) ?? {};
  const kind = entity?.type_id === 12 ? 'tag' : kindOf(entity?.type_id)?.toLowerCase();
  return entity?.name
    ? [
        [`entity:${entity.id}`, entity.name],
        [`${kind}:${own}`, entity.name],
      ]
    : [];
}

/** The keys of all that an entry refers to. */
export function kankaKeysIn(text: string): string[] {
  const mentioned = [...text.matchAll(MENTION)].map(([, , number]) => `entity:${number}`);
  const referred = [
    ...text.matchAll(/"(target|parent|tag|location|race|family|organisation|character)_id": ?"?(\d+)/g),
  ];
  return [
    ...mentioned,
    ...referred.map(([, kind = '', number]) => `${/target|parent/.test(kind) ? 'entity' : kind}:${number}`),
  ];
}

function markOf({ is_private, is_hidden, visibility_id, visibility }: Part, what: string): string | undefined {
  const isLimited = visibility_id ? visibility_id !== EVERYONE : visibility && visibility !== 'all';
  return is_private || is_hidden || isLimited ? `private ${what} in Kanka` : undefined;
}

function statusOf(record: Exported): string | undefined {
  if (record.entity?.status_id) return STATUSES[record.entity.status_id];
  // For a while, a character had a status of its own, in which 1 was dead and 2 missing.
  const own = record.entity?.type_id === CHARACTER ? Number(record.status_id ?? record.status) : 0;
  const said = z.object({ key: z.string() }).safeParse(record.status).data?.key;
  const flags = {
    Dead: record.is_dead || own === 1 || said === 'dead',
    Missing: own === 2,
    Destroyed: record.is_destroyed,
    Defunct: record.is_defunct,
    Extinct: record.is_extinct,
  };
  return (
    Object.entries(flags).find(([, isSet]) => isSet)?.[0] ??
    (record.entity ? undefined : STATUSES[record.status_id ?? 0])
  );
}

function documentOf(record: Exported): LoreDocument {
  const entity = record.entity ?? record;
  const title = tidy(entity.name ?? '');
  if (entity.is_template) return { title, blocks: [], leftOut: TEMPLATE };
  if (NOT_LORE.includes(entity.type_id ?? 0) && !entity.entry)
    return { title, blocks: [], leftOut: "Kanka's own settings" };

  const prose = (html: string | null | undefined, above: (string | null | undefined)[], secret?: string): Block[] => {
    const linked = (html ?? '')
      .replace(/\{attribute:\d+\}/g, UNNAMED)
      .replace(MENTION, (_, _kind, number: string, options: string) => {
        const name = record.names[`entity:${number}`];
        const label = options.split('|').find((option) => option && !option.includes(':')) ?? name;
        return label && name
          ? `<a href="${encodeURIComponent(name)}">${label.replaceAll('<', '&lt;')}</a>`
          : (label ?? UNNAMED);
      });
    return readHtml(linked)
      .blocks.flatMap((block) =>
        cutAt(block, (text) => text.includes(UNNAMED), { leftOut: 'mentions of what was not exported with it' }),
      )
      .map((block) => ({
        ...block,
        text: block.text.replaceAll(UNNAMED, '…'),
        headings: [...above, ...block.headings]
          .map((heading) => tidy(heading?.replaceAll(UNNAMED, '') ?? ''))
          .filter(Boolean),
        secret: secret ?? block.secret,
      }));
  };
  const field = (
    label: string | null | undefined,
    given: (string | null | undefined)[],
    secret?: string,
    above: string[] = [],
  ): Block[] => {
    const values = [...new Set(given)].flatMap((value) => value || []);
    return label && values.length > 0 ? prose(lineOf({ label, values }), above, secret) : [];
  };
  const named = (kind: string, number: number | null | undefined): string | undefined =>
    record.names[`${kind}:${number}`] && (kind === 'entity' ? `[entity:${number}]` : record.names[`${kind}:${number}`]);
  const each = (
    list: Part[] | null | undefined,
    label: string,
    kind: 'tag' | 'location' | 'race' | 'family' | 'organisation',
  ): Block[] =>
    (list ?? []).flatMap((one) =>
      field(label, [named(kind, one[`${kind}_id`])], markOf(one, kind === 'organisation' ? 'membership' : kind)),
    );

  const hiddenTraits = record.is_personality_visible === false ? 'hidden personality in Kanka' : undefined;
  const hiddenAttributes = entity.is_attributes_private ? 'private attribute in Kanka' : undefined;
  const isPerson = entity.type_id === CHARACTER || record.is_dead != null;
  const blocks = [
    field('Type', [kindOf(entity.type_id) || (isPerson ? 'Character' : undefined), entity.type]),
    field('Status', [statusOf(record)]),
    (['title', 'age', 'sex', 'pronouns', 'date'] as const).flatMap((key) =>
      field(
        key.replace(/^./, (first) => first.toUpperCase()),
        [record[key]],
      ),
    ),
    field('Part of', [named('entity', entity.parent_id)]),
    each(
      [record, ...(entity.entityLocations ?? [])].map(({ location_id }) => ({ location_id })),
      'Location',
      'location',
    ),
    each(record.characterRaces, 'Race', 'race'),
    each(record.characterFamilies, 'Family', 'family'),
    each(record.organisationMemberships, 'Faction', 'organisation'),
    (record.organisationMemberships ?? []).flatMap((one) => {
      const faction = named('organisation', one.organisation_id);
      return field('Rank', [faction && one.role && `${one.role} of ${faction}`], markOf(one, 'membership'));
    }),
    each(entity.entityTags, 'Tags', 'tag'),
    (entity.assets ?? []).flatMap((one) =>
      one.type_id === ALIAS ? field('Aliases', [one.name], markOf(one, 'alias')) : [],
    ),
    (entity.entityAttributes ?? entity.attributes ?? []).flatMap((one) =>
      field(one.name, [one.value], hiddenAttributes ?? markOf(one, 'attribute')),
    ),
    prose(entity.entry ?? record.entry ?? entity.tooltip, []),
    (record.characterTraits ?? record.traits ?? []).flatMap((one) => {
      const isInner = one.section_id === PERSONALITY;
      return field(one.name, [one.entry], markOf(one, 'trait') ?? (isInner ? hiddenTraits : undefined), [
        isInner ? 'Personality' : 'Appearance',
      ]);
    }),
    (entity.relationships ?? []).flatMap((one) =>
      field(one.relation, [named('entity', one.target_id)], markOf(one, 'relation'), ['Relationships']),
    ),
    (record.members ?? []).flatMap((one) => {
      const name = named('character', one.character_id);
      return name ? prose(`<li>${name}${one.role ? `: ${one.role}` : ''}`, ['Members'], markOf(one, 'membership')) : [];
    }),
    [...(record.eras ?? []), ...(record.elements ?? []), ...(entity.posts ?? [])].flatMap((one) =>
      prose(one.entry, [one.name], markOf(one, 'post')),
    ),
  ].flat();
  return {
    title,
    entries: true,
    secret: record.is_private || entity.is_private ? 'private in Kanka' : undefined,
    blocks,
  };
}

/** One file of a Kanka export. Undefined if it is not. */
export function readKanka(json: unknown): LoreDocument | undefined {
  const record = recordOf(json);
  if (record) return documentOf(record);
  const campaign = z.object({ name: z.string(), entry: z.string().nullable(), id: z.number() }).safeParse(json).data;
  return (
    campaign &&
    documentOf(
      exported.parse({
        ...z.object({ names: z.unknown().optional() }).parse(json),
        name: campaign.name,
        entry: campaign.entry,
      }),
    )
  );
}
