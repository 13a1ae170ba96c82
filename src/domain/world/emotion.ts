import { z } from 'zod';

export const FEELINGS = ['hope', 'fear', 'joy', 'distress'] as const;
export const emotionSchema = z.record(z.enum(FEELINGS), z.number());
export type Emotion = z.infer<typeof emotionSchema>;

const level = z.number().min(0).max(1).default(0);

/** The weeks at which the author fixes how the season should feel. */
export const curveSchema = z
  .array(z.strictObject({ week: z.int().min(0).max(520), hope: level, fear: level, joy: level, distress: level }))
  .min(1)
  .max(521)
  .refine((points) => new Set(points.map(({ week }) => week)).size === points.length, 'must give each week only once');
