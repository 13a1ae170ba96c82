import * as z from 'zod';
import { field, symbol, week } from './definition/traits.ts';

const provenanceSchema = z.object({
  writer: z.enum(['procedural', 'model', 'person']),
  /** The model's name, or the person's. */
  by: symbol.nullable(),
  promptVersion: symbol.nullable(),
  /** Ids of the lore passages that the writer was given. */
  cites: z.array(symbol),
  week,
});
export type Provenance = z.infer<typeof provenanceSchema>;

export const provenance = field(provenanceSchema, { bookkeeping: 'unfiled' });
