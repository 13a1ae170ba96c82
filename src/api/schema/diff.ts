import { ENTITY_TYPES, type EntityType, typeNameOf } from '../../domain/entities/entity.ts';
import { npcsIn, speakersOf } from '../../domain/world/npcs-in.ts';
import type { World } from '../../domain/world/world.ts';
import {
  type EntityChange as ChangeShape,
  changesBetween,
  type FieldChange as FieldShape,
} from '../../features/analytics/changes.ts';
import { changesCsv } from '../../features/analytics/tables.ts';
import { findLatestPackage } from '../../features/publishing/version.ts';
import { loadWorld } from '../../features/snapshots/snapshots.ts';
import { Failure } from '../../platform/failure.ts';
import { builder } from '../builder.ts';
import type { Context } from '../context.ts';
import { FACTION_ARGUMENT, type NpcAsk, npcFilter } from '../npc-filter.ts';
import { can } from '../permissions.ts';
import { sightOf } from '../view.ts';

const FieldChange = builder.objectRef<FieldShape>('FieldChange').implement({
  description: 'One field that differs, as text with names in place of ids.',
  fields: (t) => ({
    field: t.exposeString('field', { description: 'Its name.' }),
    before: t.exposeString('before', { description: 'What it was.' }),
    after: t.exposeString('after', { description: 'What it is.' }),
  }),
});

const ChangeKind = builder.enumType('ChangeKind', {
  description: 'How an entity differs between two snapshots.',
  values: {
    ADDED: { value: 'added', description: 'Only the second has it.' },
    REMOVED: { value: 'removed', description: 'Only the first has it.' },
    CHANGED: { value: 'changed', description: 'Some fields differ.' },
  },
});

const EntityChange = builder.objectRef<ChangeShape>('EntityChange').implement({
  description: 'One entity that differs.',
  fields: (t) => ({
    identity: t.exposeID('identity', { description: 'Its id, or the key of a line or quest.' }),
    type: t.string({ description: 'Its GraphQL type, such as `Npc`.', resolve: ({ type }) => typeNameOf(type) }),
    label: t.exposeString('label', { description: 'What to call it.' }),
    kind: t.expose('kind', { type: ChangeKind, description: 'How it differs.' }),
    fields: t.expose('fields', { type: [FieldChange], description: 'The fields, if it is in both.' }),
    conversationKey: t.string({
      nullable: true,
      description:
        'For a remark, its conversation. If a whole conversation is added, removed or reshaped, its remarks are not listed separately.',
      resolve: ({ partOf }) => partOf?.identity,
    }),
    conversationLabel: t.string({
      nullable: true,
      description: 'What to call that conversation.',
      resolve: ({ partOf }) => partOf?.label,
    }),
    script: t.exposeString('script', { nullable: true, description: 'For a new conversation, all of it as text.' }),
  }),
});

const EntityTypeEnum = builder.enumType('EntityType', {
  description: 'A kind of entity.',
  values: Object.fromEntries(
    ENTITY_TYPES.map((value) => [
      value.toUpperCase(),
      { value, description: `Has the type \`${typeNameOf(value)}\`.` },
    ]),
  ),
});

const filterArgs = builder.args((t) => ({
  types: t.field({ type: [EntityTypeEnum], description: 'Only entities of these types.' }),
  kinds: t.field({ type: [ChangeKind], description: 'Only these kinds of change.' }),
  speaker: t.string({ description: 'Only what this NPC says or said, by name or id.' }),
  npc: t.string({ description: 'Only this NPC and what refers to them, by name or id.' }),
  faction: t.string({
    description: `Only its members, before or after, and what refers to them. ${FACTION_ARGUMENT}`,
  }),
}));

interface Filter {
  readonly types?: readonly EntityType[] | null;
  readonly kinds?: readonly ChangeShape['kind'][] | null;
  readonly speaker?: string | null;
  readonly npc?: string | null;
  readonly faction?: string | null;
}

interface DiffShape {
  readonly changes: ChangeShape[];
  /** Those that the changed entities are in. */
  readonly worlds: readonly World[];
}

async function changesIn({ changes, worlds }: DiffShape, filter: Filter, context: Context): Promise<ChangeShape[]> {
  const { types, kinds, speaker, npc, faction } = filter;
  const ofType = changes.filter(({ type, kind }) => (types?.includes(type) ?? true) && (kinds?.includes(kind) ?? true));
  const having = async (ask: NpcAsk, people: typeof npcsIn) => {
    const isWanted = await npcFilter(context, worlds, ask);
    return ({ identity }: ChangeShape): boolean =>
      !(ask.npc || ask.faction) || worlds.some((world) => people(world, identity).some(isWanted));
  };
  return ofType
    .filter(await having({ npc: speaker }, speakersOf))
    .filter(await having({ npc }, npcsIn))
    .filter(await having({ faction }, npcsIn));
}

export const Diff = builder.objectRef<DiffShape>('Diff').implement({
  description: 'The field-level difference of two snapshots.',
  fields: (t) => ({
    changes: t.field({
      type: [EntityChange],
      description: 'Each entity that differs.',
      args: filterArgs,
      resolve: changesIn,
    }),
    csv: t.string({
      description: 'The same, a row a field.',
      args: filterArgs,
      resolve: async (diff, filter, context) => changesCsv(await changesIn(diff, filter, context)),
    }),
  }),
});

export function diffOf(context: Context, from: World, to: World): DiffShape {
  const [before, after] = [sightOf(context, from).world, sightOf(context, to).world];
  return { changes: changesBetween(before, after, can(context.caller, 'secrets')), worlds: [before, after] };
}

export async function diffSnapshots(context: Context, from: string, to: string) {
  return diffOf(context, await loadWorld(context.app.db, from), await loadWorld(context.app.db, to));
}

builder.prismaObjectField('Approval', 'diff', (t) =>
  t.field({
    type: Diff,
    description: 'What this revision has that another of its season has not.',
    args: { fromRevision: t.arg.int({ description: 'Default: the one before.' }) },
    async resolve({ seasonId, revision, snapshotId }, { fromRevision }, context) {
      const from = await context.app.db.approval.findFirst({
        where: { seasonId, revision: fromRevision ?? Math.max(1, revision - 1) },
      });
      if (!from) throw new Failure('NOT_FOUND', `The season has no revision ${fromRevision}: list its approvals.`);
      return diffSnapshots(context, from.snapshotId, snapshotId);
    },
  }),
);

builder.prismaObjectField('Week', 'diff', (t) =>
  t.field({
    type: Diff,
    description: 'What this week changed.',
    resolve: ({ baseId, snapshotId }, _args, context) => diffSnapshots(context, baseId, snapshotId),
  }),
);

builder.prismaObjectField('Season', 'pendingEdits', (t) =>
  t.field({
    type: Diff,
    description: 'For the live season, the passed edits that players have yet to get.',
    async resolve({ status, headId }, _args, context) {
      const released = status === 'LIVE' ? await findLatestPackage(context.app.db) : null;
      return released && headId ? diffSnapshots(context, released.snapshotId, headId) : { changes: [], worlds: [] };
    },
  }),
);
