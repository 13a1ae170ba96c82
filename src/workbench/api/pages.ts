import { useSuspenseQuery } from '@tanstack/react-query';
import { type Operation, request } from './request.ts';

interface Paged<Node> {
  page: { nodes: Node[]; pageInfo: { endCursor: string | null; hasNextPage: boolean } };
}

/** Every node of a connection that is aliased `page`, however many requests that takes. */
export function useAllPages<Node>(operation: Operation<Paged<Node>, { after?: string | null }>): Node[] {
  async function readFrom(after: string | null): Promise<Node[]> {
    const { nodes, pageInfo } = (await request(operation, { after })).page;
    return pageInfo.hasNextPage ? [...nodes, ...(await readFrom(pageInfo.endCursor))] : nodes;
  }
  return useSuspenseQuery({ queryKey: [operation.toString()], queryFn: () => readFrom(null) }).data;
}
