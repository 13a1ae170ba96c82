import type { Brief } from '../../world/brief.ts';
import { type Emotion, FEELINGS } from '../../world/emotion.ts';

/** By the share of the season gone: a hopeful start, trouble, a false dawn, the darkest hour, and a way out. */
const DEFAULT_ARC: readonly (Emotion & { readonly at: number })[] = [
  { at: 0, hope: 0.55, fear: 0.25, joy: 0.2, distress: 0 },
  { at: 0.25, hope: 0.3, fear: 0.5, joy: 0.05, distress: 0.15 },
  { at: 0.45, hope: 0.5, fear: 0.2, joy: 0.3, distress: 0 },
  { at: 0.7, hope: 0.1, fear: 0.5, joy: 0, distress: 0.4 },
  { at: 0.85, hope: 0.4, fear: 0.4, joy: 0.1, distress: 0.1 },
  { at: 1, hope: 0.3, fear: 0.1, joy: 0.6, distress: 0 },
];

export function emotionOf(level: (feeling: keyof Emotion) => number): Emotion {
  return { hope: level('hope'), fear: level('fear'), joy: level('joy'), distress: level('distress') };
}

export function distanceBetween(a: Emotion, b: Emotion): number {
  return Math.sqrt(FEELINGS.reduce((sum, feeling) => sum + (a[feeling] - b[feeling]) ** 2, 0));
}

/** The curve at a week. It runs straight between its points, and starts over once they and the season's weeks are past. */
export function targetAt({ pacing, weeks }: Pick<Brief, 'pacing' | 'weeks'>, week: number): Emotion {
  const points =
    pacing?.toSorted((a, b) => a.week - b.week) ?? DEFAULT_ARC.map((point) => ({ ...point, week: point.at * weeks }));
  const period = Math.max(weeks, ...points.map((point) => point.week));
  const at = week > period ? ((week - 1) % period) + 1 : week;
  const next = points.find((point) => point.week >= at) ?? points.at(-1);
  const last = points.findLast((point) => point.week <= at) ?? next;
  if (!last || !next) throw new RangeError('A curve needs a point.');
  const along = next.week === last.week ? 0 : (at - last.week) / (next.week - last.week);
  return emotionOf((feeling) => last[feeling] + along * (next[feeling] - last[feeling]));
}
