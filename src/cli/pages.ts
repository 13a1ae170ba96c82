interface Page<Node> {
  nodes: Node[];
  pageInfo: { hasNextPage: boolean; endCursor: string | null };
}

/** Every node of a connection, however many requests that takes. */
export async function allNodes<Node>(read: (after: string | null) => Promise<Page<Node>>): Promise<Node[]> {
  let page = await read(null);
  const nodes = [...page.nodes];
  while (page.pageInfo.hasNextPage) {
    page = await read(page.pageInfo.endCursor);
    nodes.push(...page.nodes);
  }
  return nodes;
}
