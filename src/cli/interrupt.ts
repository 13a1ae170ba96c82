/** Under npm one Ctrl-C arrives twice: from the terminal, and passed on by npm. */
const ECHO_MS = 1000;
const INTERRUPTED = 130;
/** SIGBREAK is Windows' Ctrl-Break. */
const SIGNALS = ['SIGINT', 'SIGTERM', 'SIGBREAK'] as const;

/**
 * Calls `stop` when the process is asked to end, or gets a signal in `also`. Asked again, it ends at once. Returns the
 * function that stops listening.
 */
export function onInterrupt(stop: () => Promise<unknown>, also: readonly NodeJS.Signals[] = []): () => void {
  const signals = [...SIGNALS, ...also];
  let askedAt: number | undefined;
  function listener(): void {
    if (askedAt === undefined) {
      askedAt = Date.now();
      stop().catch(() => process.exit(INTERRUPTED));
    } else if (Date.now() - askedAt > ECHO_MS) process.exit(INTERRUPTED);
  }
  for (const signal of signals) process.on(signal, listener);
  return () => {
    if (askedAt === undefined) for (const signal of signals) process.off(signal, listener);
  };
}
