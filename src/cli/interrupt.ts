/** Under npm one Ctrl-C arrives twice: from the terminal, and passed on by npm. */
const ECHO_MS = 1000;
const INTERRUPTED = 130;

/** Calls `stop` on SIGINT or SIGTERM. Asked again, the process ends at once. Returns the function that stops listening. */
export function onInterrupt(stop: () => Promise<unknown>): () => void {
  let askedAt: number | undefined;
  function listener(): void {
    if (askedAt === undefined) {
      askedAt = Date.now();
      stop().catch(() => process.exit(INTERRUPTED));
    } else if (Date.now() - askedAt > ECHO_MS) process.exit(INTERRUPTED);
  }
  process.on('SIGINT', listener).on('SIGTERM', listener);
  return () => {
    if (askedAt === undefined) process.off('SIGINT', listener).off('SIGTERM', listener);
  };
}
