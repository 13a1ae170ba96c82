import { createStore } from './store.ts';

/** GraphiQL reads the same key, so one sign-in serves both. */
const KEY = 'worldforge:token';

export const token = createStore(localStorage.getItem(KEY));
export const useToken = token.useValue;

export function setToken(secret: string | null): void {
  if (secret) localStorage.setItem(KEY, secret);
  else localStorage.removeItem(KEY);
  token.set(secret);
}

export const credentials = (secret = token.get()): Record<string, string> =>
  secret ? { authorization: `Bearer ${secret}` } : {};

// Signing in or out in another tab.
addEventListener('storage', () => {
  if (localStorage.getItem(KEY) !== token.get()) token.set(localStorage.getItem(KEY));
});
