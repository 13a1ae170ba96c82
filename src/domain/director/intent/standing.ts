import type { Landmark } from './landmarks.ts';

/** How likely a player is to be making for the landmark after the next, whose report may have been lost, beside the next. */
const ONE_FURTHER = 0.25;
/** The same for one that they seem to have skipped. */
const SKIPPED = 0.3;

/** What one player's events show of one quest. */
export interface Standing {
  readonly landmarks: readonly Landmark[];
  readonly seen: readonly Landmark[];
  /** By landmark, the chance that it is the one that they would make for next. */
  readonly heading: readonly number[];
  /** The index of the step after the furthest that they have been seen to take. */
  readonly next: number;
}

export function standingAfter(landmarks: readonly Landmark[], seen: readonly Landmark[]): Standing {
  const furthest = landmarks.findLast((landmark) => seen.includes(landmark));
  const weights = landmarks.map((landmark) => {
    const ahead = landmark.order - (furthest?.order ?? -1) - 1;
    if (seen.includes(landmark)) return 0;
    return ahead < 0 ? SKIPPED : ONE_FURTHER ** ahead;
  });
  const total = weights.reduce((sum, weight) => sum + weight, 0) || 1;
  return { landmarks, seen, heading: weights.map((weight) => weight / total), next: (furthest?.step ?? -1) + 1 };
}

/** How many times likelier it is that someone on the quest goes this way than someone who picks a road at random. */
export function pullOf({ landmarks, heading }: Standing, from: number, to: number): number {
  let pull = 0;
  for (const { order, roads, narrowing } of landmarks) {
    if ((roads[to] ?? 0) < (roads[from] ?? 0)) pull += (heading[order] ?? 0) * (narrowing[from] ?? 1);
  }
  return pull;
}
