import { LRUCache } from 'lru-cache';

/** Longer than a line is compared with new ones, and than a short preview. */
const WEEKS_KEPT = 10;

// lru-cache takes a time of 0 for none.
let weeksMade = 1;
const caches = new Set<WeakRef<{ purgeStale(): boolean }>>();

/**
 * A cache whose clock is the weeks that this process makes, and which forgets what they have stopped using. Its limit
 * must suit the largest cast, so by that alone a usual one would fill it with its past, and grow for years.
 */
export function weeklyCache<Value extends {}>(
  limits: LRUCache.Options<string, Value, unknown>,
): LRUCache<string, Value> {
  const perf = { now: () => weeksMade };
  const cache = new LRUCache({ ...limits, perf, ttl: WEEKS_KEPT, ttlResolution: 0, updateAgeOnGet: true });
  caches.add(new WeakRef(cache));
  return cache;
}

export function ageCaches(): void {
  weeksMade += 1;
  for (const held of caches) {
    const cache = held.deref();
    if (cache) cache.purgeStale();
    else caches.delete(held);
  }
}
