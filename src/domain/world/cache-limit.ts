/** A large limit on a cache's entries. Given as `max`, lru-cache would set aside room for all of them at once. */
export const upTo = (entries: number): { maxSize: number; sizeCalculation(): number } => ({
  maxSize: entries,
  sizeCalculation: () => 1,
});
