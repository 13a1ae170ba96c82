import { useSyncExternalStore } from 'react';

/** One value that code outside React can set, and components can follow. */
export function createStore<T>(value: T) {
  const listeners = new Set<() => void>();
  const get = (): T => value;
  function subscribe(listener: () => void): () => void {
    listeners.add(listener);
    return () => listeners.delete(listener);
  }
  function set(next: T): void {
    value = next;
    for (const listener of listeners) listener();
  }
  return { get, set, subscribe, useValue: (): T => useSyncExternalStore(subscribe, get) };
}
