/** Listed for users in docs/operations.md. */
export const LIMITS = {
  bodyBytes: 64 * 2 ** 20,
  /** Also the limit of one WebSocket message. */
  anonymousBodyBytes: 128 * 2 ** 10,
  documentTokens: 2000,
  depth: 15,
  aliases: 30,
  pageSize: 500,
  defaultPageSize: 100,
  operationsPerSocket: 20,
  /** A socket with more than this unread is dropped. */
  backlogBytes: 64 * 2 ** 20,
  anonymousBacklogBytes: 256 * 2 ** 10,
  /** A socket is pinged this often, and dropped if it has not answered by the next time. */
  heartbeatMs: 20_000,
};
