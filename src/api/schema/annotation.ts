import { identityOf } from '../../domain/entities/entity.ts';
import { comment, lock, markRead, type Place, resolveComment, unlock } from '../../features/review/annotations.ts';
import { ANNOTATED, OPENLY_ANNOTATED } from '../../features/snapshots/annotated.ts';
import { versionIdOf } from '../../features/snapshots/snapshots.ts';
import { REREAD } from '../../platform/events.ts';
import { batched } from '../batch.ts';
import { builder } from '../builder.ts';
import type { Context } from '../context.ts';
import { can } from '../permissions.ts';
import { workingViewOf } from '../scopes.ts';
import type { Seen } from '../view.ts';
import { subjectArgs, targetArgs } from './edit.ts';
import { Entity } from './entity.ts';
import { Season } from './season.ts';
import { entityIn, viewIn } from './world.ts';

export const Comment = builder.prismaObject('Comment', {
  description: 'A note from one person to the team. It never reaches a writer or a player.',
  authScopes: { can: 'advise' },
  include: { season: true },
  fields: (t) => ({
    id: t.exposeID('id', { description: 'Names the comment.' }),
    text: t.exposeString('text', { description: 'What they wrote.' }),
    entity: t.field({
      type: Entity,
      nullable: true,
      description: 'The entity that it is on, as that is now.',
      resolve: async ({ season, identity }, _args, context) => entityIn(await viewIn(context, season), identity),
    }),
    createdBy: t.exposeString('createdBy', { description: 'Who wrote it.' }),
    createdAt: t.expose('createdAt', { type: 'DateTime', description: 'When.' }),
    resolvedBy: t.exposeString('resolvedBy', { nullable: true, description: 'Who marked it as dealt with.' }),
  }),
});

/** One statement gives the rows of all the entities of a season that an operation shows. */
function rowsOn<Row extends { identity: string }>(load: (context: Context, seasonId: string) => Promise<Row[]>) {
  const ofEntity = batched(async (context, entities: readonly Seen[]) => {
    const rows = new Map<string, Row[]>();
    for (const row of await load(context, entities[0]?.view.seasonId ?? ''))
      rows.set(row.identity, [...(rows.get(row.identity) ?? []), row]);
    return entities.map(({ entity }) => rows.get(identityOf(entity)) ?? []);
  });
  return (context: Context, seen: Seen): Promise<Row[]> => ofEntity(context, seen, seen.view.seasonId);
}

const locksOn = rowsOn(({ app }, seasonId) =>
  app.db.fieldLock.findMany({ where: { seasonId }, orderBy: { field: 'asc' } }),
);
const marksOn = rowsOn(({ app, by }, seasonId) => app.db.readMark.findMany({ where: { seasonId, reader: by } }));
const commentsOn = rowsOn(({ app }, seasonId) =>
  app.db.comment.findMany({ where: { seasonId }, include: { season: true }, orderBy: { id: 'asc' } }),
);

builder.interfaceFields(Entity, (t) => ({
  lockedFields: t.stringList({
    description: 'The fields that no revision or week may change. `*` stands for all of them.',
    resolve: async (seen, _args, context) => (await locksOn(context, seen)).map(({ field }) => field),
  }),
  comments: t.field({
    type: [Comment],
    description: 'The comments on it, oldest first. Empty for an access role that cannot comment.',
    resolve: (seen, _args, context) => (can(context.caller, 'advise') ? commentsOn(context, seen) : []),
  }),
  read: t.boolean({
    description: 'Whether you have marked this version of it as read.',
    resolve: async (seen, _args, context) => (await marksOn(context, seen))[0]?.versionId === versionIdOf(seen.entity),
  }),
}));

builder.prismaObjectField('Season', 'comments', (t) =>
  t.relatedConnection(
    'comments',
    {
      cursor: 'id',
      totalCount: true,
      description: 'Its comments that have not been resolved, oldest first.',
      authScopes: { can: 'advise' },
      query: { where: { resolvedAt: null }, orderBy: { id: 'asc' } },
    },
    { name: 'CommentConnection' },
    { name: 'CommentEdge' },
  ),
);

const Marked = builder.objectRef<Place>('Marked').implement({
  description: 'A mark that was set or taken off. The content is as it was, so an approval stands.',
  fields: (t) => ({
    entity: t.field({
      type: Entity,
      nullable: true,
      description: 'What it is on.',
      resolve: async (place, _args, context) => entityIn(await workingViewOf(context, place), place.identity),
    }),
  }),
});

builder.mutationFields((t) => {
  const on = { ...targetArgs, ...subjectArgs };
  const field = t.arg.string({
    description: 'Such as `goal` or `locationId`, or `*` for the whole entity. Default: the whole entity.',
  });
  const withSeason = ({ app }: Context, id: string) =>
    app.db.comment.findUniqueOrThrow({ where: { id }, include: { season: true } });
  return {
    lock: t.field({
      type: Marked,
      description:
        'Sets a text lock, so that no writer changes the entity or field. People can still edit it, and new canon can still force a change.',
      authScopes: { can: 'advise' },
      args: { ...on, field },
      resolve: (_root, args, { app, by }) => lock(app, args, args.field, by),
    }),
    unlock: t.field({
      type: Marked,
      description:
        'Removes a text lock. Without `field`, it removes the one on the whole entity if there is one, and otherwise those on its fields.',
      authScopes: { can: 'advise' },
      args: { ...on, field },
      resolve: (_root, args, { app }) => unlock(app, args, args.field),
    }),
    markRead: t.field({
      type: Marked,
      description: 'Marks it as read by you, until it changes.',
      authScopes: (_root, { inHeldWeek }) => ({ can: inHeldWeek ? 'secrets' : 'read' }),
      args: {
        ...on,
        version: t.arg.id({
          description:
            'Its `version` as you read it. If it has changed since, you get STALE_VERSION. Default: the present one.',
        }),
        read: t.arg.boolean({ required: true, defaultValue: true, description: 'False takes the mark off.' }),
      },
      resolve: (_root, args, { app, by, caller }) =>
        markRead(app, { ...args, toldOnly: !can(caller, 'secrets') }, args.read, by),
    }),
    comment: t.field({
      type: Comment,
      description: 'Leaves a note on it for the team.',
      authScopes: { can: 'advise' },
      args: { ...on, text: t.arg.string({ required: true, description: 'At most 4,000 characters.' }) },
      resolve: async (_root, args, context) =>
        withSeason(context, (await comment(context.app, args, args.text, context.by)).id),
    }),
    resolveComment: t.field({
      type: Comment,
      description: 'Marks a comment as dealt with.',
      authScopes: { can: 'advise' },
      args: { id: t.arg.id({ required: true, description: 'The comment.' }) },
      resolve: async (_root, { id }, context) =>
        withSeason(context, (await resolveComment(context.app, id, context.by)).id),
    }),
  };
});

builder.subscriptionField('annotationChanged', (t) =>
  t.prismaField({
    type: Season,
    nullable: true,
    description:
      'A season, each time that one of its comments, text locks or NPC directions changes, if your access role can read that. Null means that some were missed.',
    authScopes: { can: 'read' },
    subscribe: (_root, _args, { app, caller }) =>
      app.events.subscribe(can(caller, 'secrets') ? ANNOTATED : OPENLY_ANNOTATED),
    resolve: (query, id, _args, { app }) =>
      id === REREAD ? null : app.db.season.findUnique({ ...query, where: { id: String(id) } }),
  }),
);
