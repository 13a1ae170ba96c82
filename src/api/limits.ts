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
};
