/** From half of `ms` to all of it, so that games which started or lost the server together drift apart. */
export function jitter(ms: number): number {
  return ms * (0.5 + Math.random() / 2);
}

/** The wait after some failures in a row: it doubles from `firstMs` up to `longestMs`. */
export function backoff(failures: number, firstMs: number, longestMs: number): number {
  return jitter(Math.min(longestMs, firstMs * 2 ** Math.max(0, failures - 1)));
}
