import * as z from 'zod';

/** How large a season is meant to be. */
export const countsSchema = z.strictObject({
  npcs: z.int().min(3).max(1000).default(40),
  vassalsPerClass: z.int().min(0).max(200).default(12),
  chapters: z.int().min(0).max(52).default(10),
  locations: z.int().min(2).max(100).default(8),
});
export type Counts = z.infer<typeof countsSchema>;
