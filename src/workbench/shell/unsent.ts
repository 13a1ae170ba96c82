import { useSyncExternalStore } from 'react';
import { createStore } from '../api/store.ts';
import { viewerNow } from './standing.ts';

/** Something that a person has typed, and has neither saved nor given up. */
export interface Unsent {
  /** What it is, for when its own place is not on screen. */
  label: string;
  text: string;
  /** Of a form: the values of its other fields, where they were changed. */
  fields?: Record<string, string[]>;
  /** Of an edit: what it was begun from, and in which state of the season. */
  began?: { text: string; state?: string };
}

const PREFIX = 'worldforge:unsent:';

function parsed(json: string | null): Unsent | undefined {
  try {
    const unsent: Unsent | null = JSON.parse(json ?? 'null');
    return typeof unsent?.text === 'string' ? unsent : undefined;
  } catch {
    return undefined;
  }
}

const changesSomething = ({ text, began }: Unsent): boolean => text !== began?.text;

const all = createStore<ReadonlyMap<string, Unsent>>(new Map());

function hold(name: string, unsent: Unsent | undefined): void {
  const next = new Map(all.get());
  if (unsent) next.set(name, unsent);
  else if (!next.delete(name)) return;
  all.set(next);
}

const storedNames = (): string[] => Object.keys(localStorage).filter((name) => name.startsWith(PREFIX));

for (const name of storedNames()) hold(name, parsed(localStorage.getItem(name)));
// Typing, saving or signing out in another tab.
addEventListener('storage', ({ key, newValue }) => key?.startsWith(PREFIX) && hold(key, parsed(newValue)));

/** By person and not by token, so that a sign-in that runs out in mid-sentence loses nothing. */
function ownPrefix(): string | undefined {
  const viewer = viewerNow();
  return viewer ? `${PREFIX}${JSON.stringify([viewer.name, viewer.role])}` : undefined;
}

export const unsentAt = (place: string): Unsent | undefined => all.get().get(`${ownPrefix()}${place}`);

/** Keeps it for this person in this browser, or with `undefined` forgets it. An edit that changes nothing yet is not stored. */
export function keepUnsent(place: string, unsent: Unsent | undefined): void {
  const prefix = ownPrefix();
  if (!prefix) return;
  hold(prefix + place, unsent);
  try {
    if (unsent && changesSomething(unsent)) localStorage.setItem(prefix + place, JSON.stringify(unsent));
    else localStorage.removeItem(prefix + place);
  } catch {
    // The browser's storage is full. Typing goes on, and the text lasts as long as the page.
  }
}

/** Everyone's, since it may tell a secret to whoever has the browser next. */
export function forgetAllUnsent(): void {
  for (const name of storedNames()) localStorage.removeItem(name);
  all.set(new Map());
}

/** How many texts `forgetAllUnsent` would delete. */
export const useUnsentCount = (): number =>
  useSyncExternalStore(all.subscribe, () => [...all.get().values()].filter(changesSomething).length);

export const useUnsent = (place: string): Unsent | undefined =>
  useSyncExternalStore(all.subscribe, () => unsentAt(place));

/** This person's, by place. */
export function useAllUnsent(): [place: string, unsent: Unsent][] {
  const prefix = ownPrefix();
  return [...all.useValue()].flatMap(([name, unsent]) =>
    prefix && name.startsWith(prefix) && changesSomething(unsent) ? [[name.slice(prefix.length), unsent]] : [],
  );
}
