import { builder } from '../builder.ts';

export const basisArgs = builder.args((t) => ({
  basis: t.id({ description: 'The `basis` of the effect that you saw. If that has moved, you get STALE_VERSION.' }),
}));
