import { peek, useData } from '../api/data.ts';
import { graphql } from '../generated/gql.ts';
import type { Permission } from '../generated/graphql.ts';

const ViewerQuery = graphql(`query Viewer { viewer { name role permissions } }`);

const StandingQuery = graphql(`
  query Standing {
    liveSeason {
      id number theme nextWeekAt
      settings { paused holdWeeks }
      week { number }
      heldWeek { number clearedBy }
    }
    drafts: seasons(status: DRAFT) { nodes { id theme approval { id revision status goLiveAt } } }
  }
`);

export const useViewer = () => useData(ViewerQuery).viewer;

/** Known to everything inside the shell, and to nothing before a sign-in. */
export const viewerNow = () => peek(ViewerQuery)?.viewer;

/** Asks whether the viewer's role allows something. The server decides; this only hides what it would refuse. */
export function useCan(): (permission: Permission) => boolean {
  const viewer = useViewer();
  return (permission) => viewer?.permissions.includes(permission) ?? false;
}

/** What is live, and what waits for a person. */
export function useStanding() {
  const { liveSeason, drafts } = useData(StandingQuery);
  return { live: liveSeason, drafts: drafts.nodes };
}

const WaitingQuery = graphql(`query WaitingEdits { proposals(first: 500) { nodes { status } } }`);

/** How many live edits players have yet to get. Only for a role that sees secrets. */
export function useWaitingEdits(): { passed: number; proposed: number } {
  const { nodes } = useData(WaitingQuery).proposals;
  const passed = nodes.filter(({ status }) => status === 'PASSED').length;
  return { passed, proposed: nodes.length - passed };
}
