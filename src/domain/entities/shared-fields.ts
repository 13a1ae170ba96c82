import * as z from 'zod';
import { field, gameSymbol, symbol, week } from './definition/traits.ts';

/** In rising depth: a next step in the same aim; a new aim; a new role and personality too. */
export const MUTATION_LEVELS = ['minor', 'major', 'rewrite'] as const;
export type MutationLevel = (typeof MUTATION_LEVELS)[number];

/** The traits of an `id` or a `key`. */
export const IDENTIFIER = { shipped: true, bookkeeping: 'unfiled' } as const;
/** The traits of the name of a person, place or thing. */
export const NAME = { shipped: true, editable: true, mutation: 'never' } as const;

export const id = field(symbol, { ...IDENTIFIER, about: 'The same in every week.' });

export const gameKey = field(gameSymbol.nullable(), {
  shipped: true,
  editable: true,
  mutation: 'never',
  about: "The game's own name for it, such as a prefab's.",
});

export const mutationLevel = field(z.enum(MUTATION_LEVELS), {
  typeName: 'MutationLevel',
  editable: true,
  mutation: 'never',
});

export const changedInWeek = field(week, {
  shipped: true,
  bookkeeping: 'filed',
  about: 'The last week that changed it.',
});

/** Of the last season, and here only until its closing quests retire. */
export const departing = field(z.boolean(), { calendar: true });
