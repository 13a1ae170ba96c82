import type { ArgBuilder } from '@pothos/core';
import { loadCanon } from '../../features/gate/canon-store.ts';
import { LIMITS } from '../../features/lore/limits.ts';
import type { View } from '../../features/lore/lore.ts';
import { asCited } from '../../features/lore/passages.ts';
import type { Found } from '../../features/lore/search/search.ts';
import { Failure } from '../../platform/failure.ts';
import { builder } from '../builder.ts';
import type { Context } from '../context.ts';
import { can } from '../permissions.ts';
import { LorePassage } from './lore-passage.ts';

const SearchMode = builder.enumType('LoreSearchMode', {
  description: 'How passages are matched.',
  values: {
    HYBRID: { value: 'hybrid', description: 'By words and meaning, or by words alone without an embedding model.' },
    KEYWORD: { value: 'keyword', description: 'By words.' },
    DENSE: { value: 'dense', description: 'By meaning. Needs an embedding model.' },
  } as const,
});

const LoreHit = builder.objectRef<Found>('LoreHit').implement({
  description: 'A passage that a search found.',
  fields: (t) => ({
    score: t.exposeFloat('score', { description: 'Higher is better. It compares only within one search.' }),
    passage: t.field({
      type: LorePassage,
      description: 'Without `secrets`, it lacks whatever would give one away.',
      resolve: ({ passage }) => asCited(passage),
    }),
  }),
});

export async function viewFor(
  { app, caller }: Context,
  { secrets, sourceNames }: { secrets: boolean; sourceNames?: string[] | null },
): Promise<View> {
  if (secrets && !can(caller, 'secrets')) {
    throw new Failure('FORBIDDEN', 'Your access role may not see secret lore: leave out `secrets`.');
  }
  return { secrets, sourceNames: sourceNames?.length ? sourceNames : undefined, canon: await loadCanon(app.db) };
}

export const viewArguments = (arg: ArgBuilder<typeof builder.$inferSchemaTypes>) => ({
  sourceNames: arg.stringList({ description: 'Only these lore sources, or folders of them. Default: all.' }),
  secrets: arg.boolean({
    required: true,
    defaultValue: false,
    description: 'Whether to include secret lore. Without it, you see exactly what a writer is given.',
  }),
});

builder.queryFields((t) => ({
  searchLore: t.field({
    type: [LoreHit],
    description: 'The passages that best answer a query, best first.',
    authScopes: { can: 'read' },
    args: {
      query: t.arg.string({ required: true, description: 'Words or a question.' }),
      ...viewArguments(t.arg),
      limit: t.arg.int({ required: true, defaultValue: 5, description: `How many, at most ${LIMITS.hits}.` }),
      tokens: t.arg.int({ description: 'The most model tokens that all the passages may take. Default: none.' }),
      mode: t.arg({ type: SearchMode, required: true, defaultValue: 'hybrid', description: 'How to match.' }),
    },
    async resolve(_root, { query, limit, tokens, mode, ...args }, context) {
      if (query.length > LIMITS.queryCharacters) {
        throw new Failure('BAD_INPUT', `A query holds at most ${LIMITS.queryCharacters} characters: shorten it.`);
      }
      if (limit < 1 || limit > LIMITS.hits) throw new Failure('BAD_INPUT', `Give a limit from 1 to ${LIMITS.hits}.`);
      if ((tokens ?? 1) < 1) throw new Failure('BAD_INPUT', 'Give a budget of at least 1 model token.');
      const options = { limit, mode, tokens: tokens ?? Number.POSITIVE_INFINITY };
      return (await context.app.lore.search([query], await viewFor(context, args), options)).flat();
    },
  }),
}));
