import { useSearchParams } from 'wouter';

/** A piece of a view's state that lives in its link. Setting it adds no step to the history. */
export function useParam(name: string, fallback = ''): [string, (value: string) => void] {
  const [params, setParams] = useSearchParams();
  function set(value: string): void {
    const next = new URLSearchParams(location.search);
    if (value === fallback) next.delete(name);
    else next.set(name, value);
    setParams(next, { replace: true });
  }
  return [params.get(name) ?? fallback, set];
}
