/** Listed for users in docs/limits.md, beside the limits that are settings. */
export const LIMITS = {
  bodyBytes: 64 * 2 ** 20,
  /** Also the limit of one WebSocket message. */
  anonymousBodyBytes: 128 * 2 ** 10,
  documentTokens: 2000,
  /** Validation takes time with the square of this. Introspection needs under 200. */
  anonymousDocumentTokens: 300,
  depth: 15,
  aliases: 30,
  pageSize: 500,
  defaultPageSize: 100,
  /** What the pages of an operation could hold if all were full. Three nested pages of the default size fit. */
  pagedItems: 2_000_000,
  /** The values in one answer. */
  cost: 500_000,
  /** Towards the rate limit, an operation counts once more for each this many values. */
  costOfOneRequest: 1000,
  /** A query is compiled once it has given this many values for each of its fields. */
  valuesToCompileAField: 1000,
  /** The fields of one compiled query, and of all that are kept. */
  compiledFieldsEach: 500,
  compiledFields: 5000,
  operationsPerSocket: 20,
  /** This machine itself may hold any number. */
  socketsPerAddress: 1000,
  /** A socket with more than this unread is dropped. */
  backlogBytes: 64 * 2 ** 20,
  anonymousBacklogBytes: 256 * 2 ** 10,
  /** A socket is pinged this often, and dropped if it has not answered by the next time. */
  heartbeatMs: 20_000,
};
