import { type PassUsage, type Usage, type UsageReport, usageOf } from '../../platform/model/usage.ts';
import { builder } from '../builder.ts';

const TokenUsage = builder.objectRef<Usage>('TokenUsage').implement({
  description: 'Calls to a model, and what they took.',
  fields: (t) => ({
    calls: t.exposeInt('calls', { description: 'Calls that were paid for.' }),
    unusableCalls: t.exposeInt('unusableCalls', {
      description: 'Of those, the ones that were declined, cut off or not in the form asked for.',
    }),
    reusedCalls: t.exposeInt('reusedCalls', { description: 'Calls answered for nothing, from stored ones.' }),
    // A long season can pass GraphQL's largest Int.
    inputTokens: t.exposeFloat('inputTokens', { description: 'Model tokens sent.' }),
    cachedTokens: t.exposeFloat('cachedTokens', { description: 'Of those, the ones that the service had cached.' }),
    outputTokens: t.exposeFloat('outputTokens', { description: 'Model tokens received, with any hidden reasoning.' }),
    cost: t.exposeFloat('cost', {
      nullable: true,
      description: 'At the prices now in WORLDFORGE_MODEL_PRICES. Null if a model has none.',
    }),
  }),
});

const PassTokenUsage = builder.objectRef<PassUsage>('PassTokenUsage').implement({
  description: 'What one model took for one model pass, which is one kind of request.',
  fields: (t) => ({
    pass: t.exposeString('pass', { description: 'Such as `cast`, `line` or `judge`.' }),
    model: t.exposeString('model', { description: 'The model that was asked.' }),
    usage: t.field({ type: TokenUsage, description: 'Its calls, model tokens and cost.', resolve: (pass) => pass }),
  }),
});

const ModelUsage = builder.objectRef<UsageReport>('ModelUsage').implement({
  description: 'What writing and judging took. The procedural writer takes nothing.',
  fields: (t) => ({
    total: t.expose('total', { type: TokenUsage, description: 'All model passes together.' }),
    passes: t.expose('passes', { type: [PassTokenUsage], description: 'By model pass and model.' }),
  }),
});

builder.prismaObjectField('Job', 'modelUsage', (t) =>
  t.field({
    type: ModelUsage,
    description: 'The model tokens that it has used so far.',
    resolve: ({ id }, _args, { app }) => usageOf(app, { jobId: id }),
  }),
);

builder.prismaObjectField('Season', 'modelUsage', (t) =>
  t.field({
    type: ModelUsage,
    description: 'The model tokens that its drafts and weeks have used, which count against its budget.',
    resolve: ({ id }, _args, { app }) => usageOf(app, { seasonId: id }),
  }),
);
