import { failureFrom, forTerminal } from './failures.ts';
import { graphql } from './generated/index.ts';
import type { Session } from './session.ts';

const Obstacles = graphql(`
  query Obstacles {
    seasons(status: DRAFT, first: 500) { nodes { theme approval { goLiveAt obstacle { ...Failed } } } }
  }
`);

/** A finding for each approval that waits for its time. */
export async function checkApprovals(session: Session): Promise<{ check: string; ok: boolean; detail: string }[]> {
  return (await session.run(Obstacles)).seasons.nodes.flatMap(({ theme, approval }) => {
    if (!approval?.goLiveAt) return [];
    const { goLiveAt, obstacle } = approval;
    const detail = obstacle
      ? `"${theme}" will fail to go live at ${goLiveAt}. ${forTerminal(failureFrom(obstacle))}`
      : `"${theme}" can go live at ${goLiveAt}`;
    return { check: 'approval', ok: !obstacle, detail };
  });
}
