import { acceptSoftLock, SOFT_LOCK_ACCEPTED, type StandingSoftLock } from '../../features/gate/proof/soft-locks.ts';
import { loadOpening } from '../../features/generation/opening.ts';
import { softLocksOf } from '../../features/publishing/build.ts';
import { REREAD } from '../../platform/events.ts';
import { builder } from '../builder.ts';
import type { Context } from '../context.ts';
import { FOUND, joinId, splitId } from '../ids.ts';
import { PARTS, RECORDS } from '../nodes.ts';
import { nullWithoutSecrets } from '../permissions.ts';
import type { View } from '../view.ts';
import { sightOf } from '../view.ts';
import { viewIn, World } from './world.ts';

type Shown = Omit<StandingSoftLock, 'shipped'> & { shipped?: boolean; view?: View };

const SoftLock = builder.objectRef<Shown>('SoftLock').implement({
  description: 'A way for a player to get stuck. It blocks a release until it is mended or accepted.',
  fields: (t) => ({
    id: t.id({
      description: 'Its `identity`, with a scope outside the live season. Any argument takes either.',
      resolve: ({ id, view }) => (view ? id : joinId({ plain: id, scope: FOUND })),
    }),
    identity: t.exposeID('id', {
      description: 'Stays the same while the quest, the steps that strand the player and the kind of harm do.',
    }),
    questKey: t.exposeID('questKey', { description: 'The quest that can no longer be finished.' }),
    questTitle: t.exposeString('questTitle', { description: 'Its title.' }),
    summary: t.exposeString('summary', {
      description: "What the player does and why they are stuck, in the story's terms.",
    }),
    steps: t.exposeStringList('steps', { description: 'The whole way in, a sentence a step.' }),
    shipped: t.exposeBoolean('shipped', {
      nullable: true,
      description:
        'Whether the newest package has it too, and so it blocks nothing. Null when it is not read from a snapshot.',
    }),
    acceptedBy: t.exposeString('acceptedBy', { nullable: true, description: 'Who accepted it.' }),
    acceptedAt: t.expose('acceptedAt', { type: 'DateTime', nullable: true, description: 'When.' }),
    reason: t.exposeString('reason', {
      nullable: true,
      ...nullWithoutSecrets,
      description: 'Why. Null for an access role that sees no secrets.',
    }),
  }),
});

async function softLocksIn(context: Context, view: View): Promise<Shown[]> {
  const { app } = context;
  const drafted = await app.db.season.count({ where: { id: view.seasonId, status: 'DRAFT' } });
  const world = drafted ? sightOf(context, (await loadOpening(app.db, view)).world).world : view.world;
  return (await softLocksOf(app, world)).map((lock) => ({ ...lock, view }));
}

// Only the id of one that has been found is worth a search.
PARTS.set('SoftLock', async (view, id, context) =>
  (await context.app.db.softLock.count({ where: { id } }))
    ? (await softLocksIn(context, view)).find((lock) => lock.id === id)
    : null,
);

RECORDS.set('SoftLock', {
  can: 'secrets',
  async find({ app }, id) {
    const { plain, scope } = splitId(id);
    return scope === FOUND ? app.db.softLock.findUnique({ where: { id: plain } }) : null;
  },
});

builder.interfaceField(World, 'softLocks', (t) =>
  t.field({
    type: [SoftLock],
    description: "Each way for a player to get stuck. A draft's include those of the quests that it would carry over.",
    resolve: async (holder, _args, context) => softLocksIn(context, await viewIn(context, holder)),
  }),
);

builder.queryField('softLock', (t) =>
  t.field({
    type: SoftLock,
    nullable: true,
    description: 'One that has been found, as it was then.',
    authScopes: { can: 'secrets' },
    args: { id: t.arg.id({ required: true, description: 'The soft lock.' }) },
    resolve: (_root, { id }, { app }) => app.db.softLock.findUnique({ where: { id } }),
  }),
);

builder.mutationField('acceptSoftLock', (t) =>
  t.field({
    type: SoftLock,
    description: 'Lets releases carry one soft lock, on the record. If it changes, it blocks them again.',
    authScopes: { can: 'review' },
    args: {
      id: t.arg.id({ required: true, description: 'The soft lock.' }),
      reason: t.arg.string({ required: true, description: 'Why players may meet it.' }),
    },
    resolve: (_root, { id, reason }, { app, by }) => acceptSoftLock(app, id, reason, by),
  }),
);

builder.subscriptionField('softLockAccepted', (t) =>
  t.id({
    nullable: true,
    description: 'The id of each soft lock as it is accepted. Null means that some were missed.',
    authScopes: { can: 'read' },
    subscribe: (_root, _args, { app }) => app.events.subscribe(SOFT_LOCK_ACCEPTED),
    resolve: (id) => (id === REREAD ? null : String(id)),
  }),
);
