export const including = (list: readonly string[] = [], id: string): string[] => [...new Set([...list, id])];
export const without = (list: readonly string[] = [], id: string | null): string[] =>
  list.filter((each) => each !== id);
