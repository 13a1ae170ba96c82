import { QueryClient, useMutation, useSuspenseQuery } from '@tanstack/react-query';
import { type Operation, request } from './request.ts';
import { token } from './token.ts';

// The server is often on this machine, so being offline says nothing about reaching it.
export const cache = new QueryClient({
  defaultOptions: {
    queries: { retry: false, staleTime: 30_000, networkMode: 'always' },
    mutations: { networkMode: 'always' },
  },
});

// What one role has read must not be shown to the next.
token.subscribe(() => cache.clear());

const keyOf = (operation: object, variables: unknown) => [operation.toString(), variables ?? {}];

/** A query's result. The nearest Boundary shows the wait, or the error. */
export function useData<Result, Variables>(
  operation: Operation<Result, Variables>,
  variables?: NoInfer<Variables>,
): Result {
  return useSuspenseQuery({ queryKey: keyOf(operation, variables), queryFn: () => request(operation, variables) }).data;
}

/** A query's result if it has been read, without waiting for it or following it. */
export const peek = <Result, Variables>(operation: Operation<Result, Variables>): Result | undefined =>
  cache.getQueryData<Result>(keyOf(operation, undefined));

/** Changes a result in place, where reading it again would be slow. */
export function patch<Result, Variables>(
  operation: Operation<Result, Variables>,
  variables: NoInfer<Variables>,
  change: (result: Result) => Result,
): void {
  cache.setQueryData<Result>(keyOf(operation, variables), (result) => result && change(result));
}

export const isReading = (operation: object, variables: unknown): boolean =>
  cache.isFetching({ queryKey: keyOf(operation, variables) }) > 0;

const shown = new WeakSet<object>();
cache.getQueryCache().subscribe(({ type, query }) => type === 'observerAdded' && shown.add(query));

/** Reads again whatever is on screen, and everything else when it is next shown. */
export function refresh(): Promise<void> {
  // A view that is still loading has inactive results too. Without them it would appear, vanish and lose the focus.
  cache.removeQueries({ type: 'inactive', fetchStatus: 'idle', predicate: (query) => shown.has(query) });
  return cache.invalidateQueries();
}

/** Something that changes the world. It is pending until the screen shows what it did. */
export const useAction = <Input = void, Result = unknown>(act: (input: Input) => Promise<Result>) =>
  useMutation({ mutationFn: act, onSettled: refresh });
