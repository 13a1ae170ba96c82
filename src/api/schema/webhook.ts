import { addWebhook, removeWebhook } from '../../features/publishing/webhooks.ts';
import type { Webhook as WebhookRow } from '../../platform/database/database.ts';
import { builder } from '../builder.ts';

const Webhook = builder.prismaObject('Webhook', {
  description: 'An address that is told of each published, held or failed week.',
  authScopes: { can: 'administer' },
  fields: (t) => ({
    id: t.exposeID('id', { description: 'Names the webhook.' }),
    url: t.exposeString('url', { description: 'Where the POST goes.' }),
    problem: t.exposeString('problem', { nullable: true, description: 'Why the last call failed, if it did.' }),
    createdBy: t.exposeString('createdBy', { description: 'Who added it.' }),
  }),
});

const NewWebhook = builder.objectRef<WebhookRow>('NewWebhook').implement({
  description: 'A webhook that has just been added.',
  authScopes: { can: 'administer' },
  fields: (t) => ({
    webhook: t.field({ type: Webhook, description: 'The webhook.', resolve: (row) => row }),
    secret: t.exposeString('secret', {
      description: 'Checks its signatures, with any Standard Webhooks library. It is shown only now.',
    }),
  }),
});

builder.queryField('webhooks', (t) =>
  t.prismaField({
    type: [Webhook],
    description: 'The webhooks, of which there are at most 20.',
    authScopes: { can: 'administer' },
    resolve: (query, _root, _args, { app }) => app.db.webhook.findMany({ ...query, orderBy: { id: 'asc' } }),
  }),
);

builder.mutationFields((t) => ({
  addWebhook: t.field({
    type: NewWebhook,
    description: 'Has an address told of each published, held or failed week.',
    authScopes: { can: 'administer' },
    args: { url: t.arg.string({ required: true, description: 'An http:// or https:// address.' }) },
    resolve: (_root, { url }, { app, by }) => addWebhook(app, url, by),
  }),
  removeWebhook: t.field({
    type: Webhook,
    description: 'Stops calling it, retries included.',
    authScopes: { can: 'administer' },
    args: { id: t.arg.id({ required: true, description: 'The webhook.' }) },
    resolve: (_root, { id }, { app }) => removeWebhook(app, id),
  }),
}));
