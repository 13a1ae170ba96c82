import { z } from 'zod';

/** Words of a text, by UTF-16 offsets into the text as it was given. */
const spanSchema = z.object({ start: z.int(), end: z.int(), text: z.string() });
export type Span = z.infer<typeof spanSchema>;

export const violationSchema = z.object({
  /** The rule's stable code, such as FORBIDDEN_PHRASE. */
  code: z.string(),
  /** For people. It may quote a secret. */
  message: z.string(),
  /** For the writer's next attempt. It never quotes a secret. */
  advice: z.string(),
  /** The entity and field at fault, where the text belongs to one. */
  identity: z.string().nullable(),
  field: z.string().nullable(),
  truthKey: z.string().nullable(),
  /** The offending words. */
  span: spanSchema.nullable(),
});
export type Violation = z.infer<typeof violationSchema>;
