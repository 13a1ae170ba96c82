import DataLoader from 'dataloader';
import type { Context } from './context.ts';

/**
 * Makes one call of `load` serve all that an operation asks for in one tick, so statements do not grow with the cast.
 * Keys of different `group`s are loaded apart. Nothing is kept between ticks, since a subscription's context lives on.
 */
export function batched<Key, Value>(
  load: (context: Context, keys: readonly Key[]) => Promise<readonly Value[]>,
): (context: Context, key: Key, group?: string) => Promise<Value> {
  const loaders = new WeakMap<Context, Map<string, DataLoader<Key, Value>>>();
  return (context, key, group = '') => {
    const groups = loaders.get(context) ?? new Map<string, DataLoader<Key, Value>>();
    const loader = groups.get(group) ?? new DataLoader((keys) => load(context, keys), { cache: false });
    loaders.set(context, groups.set(group, loader));
    return loader.load(key);
  };
}
