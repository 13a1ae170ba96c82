import { lexicographicSortSchema } from 'graphql';
import { unsortedSchema } from './unsorted.ts';

/** As people read it, in GraphiQL and in schema.graphql. */
export const schema = lexicographicSortSchema(unsortedSchema);
