export const median = (values: number[]): number => values.toSorted((a, b) => a - b)[values.length >> 1] as number;

/** The median of each round's ratio, so that a busy moment weighs on both sides. */
export const medianRatio = (ours: number[], theirs: number[]): number =>
  median(ours.map((value, round) => value / (theirs[round] as number)));
