import type { ImplementableObjectRef } from '@pothos/core';
import type { Entity as EntityShape } from '../../domain/entities/entity.ts';
import { type EntityOf, type EntityType, identityOf, KINDS, typeNameOf } from '../../domain/entities/entity.ts';
import type { Provenance as Origin } from '../../domain/entities/provenance.ts';
import { labelOf } from '../../domain/world/label.ts';
import { proseOf } from '../../domain/world/prose.ts';
import { isVisibleIn } from '../../domain/world/visible.ts';
import { loadVerdicts } from '../../features/gate/verdicts.ts';
import { versionIdOf } from '../../features/snapshots/snapshots.ts';
import { batched } from '../batch.ts';
import { builder } from '../builder.ts';
import type { Seen } from '../view.ts';
import { exposeValues } from './entity-fields.ts';
import { citedPassages, LorePassage } from './lore-passage.ts';
import { Node } from './node.ts';
import { Verdict } from './verdict.ts';

type Types = typeof builder.$inferSchemaTypes;

const plainIdOf = (entity: EntityShape): string => ('id' in entity ? entity.id : entity.key);

/** An entity's type, with those of its fields that are plain values. */
function ref<Type extends EntityType>(type: Type): ImplementableObjectRef<Types, Seen<EntityOf<Type>>> {
  const object = builder.objectRef<Seen<EntityOf<Type>>>(typeNameOf(type));
  exposeValues(object, KINDS[type].schema);
  if (KINDS[type].traits.has('key') && KINDS[type].traits.has('id')) {
    builder.objectField(object, 'textId', (t) =>
      t.id({
        description: 'Its `id` in a package, which means this exact text.',
        resolve: ({ entity }) => plainIdOf(entity),
      }),
    );
  }
  return object;
}

// Declared together, since they all link to each other. Each noun's file gives its links, and what is worked out.
export const Story = ref('story');
export const Npc = ref('npc');
export const Vassal = ref('vassal');
export const Location = ref('location');
export const Chapter = ref('chapter');
export const Decision = ref('decision');
export const Beat = ref('beat');
export const Relationship = ref('relationship');
export const Subplot = ref('subplot');
export const Quest = ref('quest');
export const Item = ref('item');
export const Lock = ref('lock');
export const Fact = ref('fact');
export const Line = ref('line');
export const Conversation = ref('conversation');
export const Remark = ref('remark');

const WriterKind = builder.enumType('WriterKind', {
  description: 'Who or what writes.',
  values: {
    PROCEDURAL: { value: 'procedural', description: "A seeded grammar over the lore's names." },
    MODEL: { value: 'model', description: 'A language model.' },
    PERSON: { value: 'person', description: 'Someone on the team.' },
  },
});

const Provenance = builder.objectRef<Origin>('Provenance').implement({
  description: 'Where a text came from.',
  fields: (t) => ({
    writer: t.expose('writer', { type: WriterKind, description: 'Who or what last wrote it.' }),
    by: t.exposeString('by', { nullable: true, description: "The model's name, or the person's." }),
    promptVersion: t.exposeString('promptVersion', {
      nullable: true,
      description: 'The prompt that a model was given.',
    }),
    week: t.exposeInt('week', { description: 'The week that it was written for.' }),
    cites: t.field({
      type: [LorePassage],
      description:
        'The lore that it was written from, as that read then. Empty for an access role that sees no secrets.',
      resolve: ({ cites }, _args, context) => citedPassages(context, cites),
    }),
  }),
});

export const verdictOn = batched(({ app }, texts: readonly string[]) => loadVerdicts(app.db, texts));

const Text = builder.objectRef<{ field: string; text: string }>('Text').implement({
  description: "One of an entity's texts.",
  fields: (t) => ({
    field: t.exposeString('field', { description: 'The field that holds it.' }),
    text: t.exposeString('text', { description: 'The words.' }),
    verdict: t.field({
      type: Verdict,
      nullable: true,
      description: "The firewall's latest verdict on it.",
      resolve: ({ text }, _args, context) => verdictOn(context, text),
    }),
  }),
});

export const Entity = builder.interfaceRef<Seen>('Entity').implement({
  description: 'One piece of a season, as one snapshot has it.',
  interfaces: [Node],
  resolveType: ({ type }) => typeNameOf(type),
  fields: (t) => ({
    id: t.id({
      description:
        'Identifies it in this snapshot. In the live season this is its id in packages. Elsewhere a scope is added to that id. Arguments take either form.',
      resolve: ({ entity }) => plainIdOf(entity),
    }),
    identity: t.id({
      description: 'Its id in every snapshot: the `key` of a line or quest, or else its `id` in packages.',
      resolve: ({ entity }) => identityOf(entity),
    }),
    label: t.string({
      description: 'What to call it in a list.',
      resolve: ({ view, entity }) => labelOf(view.world, entity),
    }),
    inPackage: t.boolean({
      description:
        'Whether a package of this snapshot has it. A chapter that has yet to open is left out, with its quest, lines and props.',
      resolve: ({ view, entity }) => isVisibleIn(view.world, identityOf(entity)),
    }),
    version: t.id({
      description: 'Names this exact state. An edit sends it back, so that it cannot overwrite another.',
      resolve: ({ entity }) => versionIdOf(entity),
    }),
    provenance: t.field({
      type: Provenance,
      nullable: true,
      description: 'Where it came from. Null for an item, quest lock or fact, which is written with its quest.',
      resolve: ({ entity }) => ('provenance' in entity ? entity.provenance : null),
    }),
    texts: t.field({
      type: [Text],
      description: 'Its texts and their verdicts.',
      resolve: ({ entity }) => proseOf(entity),
    }),
  }),
});
