/** How pg, PostgreSQL and Prisma say that the database went away. pg gives most of these no code. */
const SIGNS =
  /connection terminated|terminating connection|connection error and is not queryable|server has closed the connection|database system is (starting|shutting|in recovery|not yet)|can't reach database server|ECONNREFUSED|ECONNRESET|EPIPE|connect ENOENT/i;

/** Whether work failed because its database was lost, so that the same work may succeed once it is back. */
export function isOutage(error: unknown): boolean {
  if (!(error instanceof Error)) return false;
  const { code = '', message, cause } = error as NodeJS.ErrnoException;
  return SIGNS.test(`${code} ${message}`) || isOutage(cause);
}
