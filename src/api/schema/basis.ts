import { builder } from '../builder.ts';

export const basisArgs = builder.args((t) => ({
  basis: t.id({
    description: 'The `basis` of the dry run that you read. If anything has changed since, you get STALE_VERSION.',
  }),
}));
