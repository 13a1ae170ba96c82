// As a namespace, so that a game's bundler can leave out the rest of zod.
import * as z from 'zod';

/** A tree is a flat list of these, root first, children by index. Composites have an empty name. */
export const behaviorNodeSchema = z.object({
  type: z.enum(['selector', 'sequence', 'condition', 'action']),
  name: z.string(),
  args: z.array(z.string()),
  children: z.array(z.int().nonnegative()),
});
export type BehaviorNode = z.infer<typeof behaviorNodeSchema>;
