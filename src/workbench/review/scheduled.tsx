import type { ReactNode } from 'react';
import { useData } from '../api/data.ts';
import { perform } from '../api/request.ts';
import { graphql } from '../generated/gql.ts';
import type { CancellationCause, CancelledFragment } from '../generated/graphql.ts';
import { announce } from '../shell/notices.tsx';
import { useCan } from '../shell/standing.ts';
import { Boundary } from '../ui/boundary.tsx';
import { Ask, Field, textOf } from '../ui/form.tsx';
import { TroubleText } from '../ui/problem.tsx';
import { when } from '../ui/wording.ts';
import { useBible } from './bible.ts';

graphql(`
  fragment Cancelled on CancelledApproval { id approvedBy goLiveAt cause cancelledBy cancelledAt reason approval { revision } }
`);
const ObstacleQuery = graphql(`
  query Obstacle($id: ID!) { approval(id: $id) { obstacle { ...Problem } } }
`);
const Cancel = graphql(`
  mutation CancelApproval($approvalId: ID!, $reason: String) {
    result: cancelApproval(approvalId: $approvalId, reason: $reason) { __typename ...Problem }
  }
`);

const ENDINGS: Record<CancellationCause, (by: string) => string> = {
  CANCELLED: (by) => `${by} cancelled that`,
  EDITED: (by) => `An edit by ${by} cancelled that`,
  REVISED: (by) => `${by} sent it back to the writer`,
  REJECTED: (by) => `${by} rejected it`,
  REAPPROVED: (by) => `${by} approved it again`,
  FAILED: () => 'It failed to go live',
};

export function traceOf({
  approvedBy,
  approval,
  goLiveAt,
  cause,
  cancelledBy,
  cancelledAt,
  reason,
}: CancelledFragment) {
  const approved = `${approvedBy} approved revision ${approval.revision} for ${when(goLiveAt)}.`;
  return `${approved} ${ENDINGS[cause](cancelledBy)} on ${when(cancelledAt)}${reason ? `: ${reason}` : '.'}`;
}

const useObstacle = (id = '') => useData(ObstacleQuery, { id }).approval?.obstacle;

/** An approval for later that is bound to fail need not be cancelled before anything else is decided. */
export const IfBlocked = ({ children }: { children: ReactNode }) =>
  useObstacle(useBible().season.approval?.id) ? children : null;

export function WillFail({ approvalId }: { approvalId: string }) {
  const obstacle = useObstacle(approvalId);
  return obstacle ? (
    <p className="callout bad">
      <strong>As things stand, it will fail to go live.</strong> <TroubleText of={obstacle} />
    </p>
  ) : null;
}

/** Names the approval for later, if there is one, and says what follows from it. */
export function Scheduled({ so = 'This cancels that.' }: { so?: string }) {
  const { status, approval } = useBible().season;
  if (status !== 'DRAFT' || !approval?.goLiveAt) return null;
  return (
    <p className="callout warn">
      {approval.decidedBy} has approved this revision to go live {when(approval.goLiveAt)}. {so}
    </p>
  );
}

/** Above every page of a draft: its approval for later, or how the last one ended. */
export function ScheduleNotice() {
  const { status, approval, cancelledApprovals } = useBible().season;
  const [last] = cancelledApprovals;
  if (status !== 'DRAFT' || !approval) return null;
  if (!approval.goLiveAt)
    return last ? (
      <p className={`callout ${last.cause === 'FAILED' ? 'bad' : 'warn'}`}>
        <strong>It needs approving again.</strong> {traceOf(last)}
      </p>
    ) : null;
  return (
    <>
      <Scheduled so="To edit it, have that cancelled first." />
      <Boundary quiet>
        <WillFail approvalId={approval.id} />
      </Boundary>
    </>
  );
}

export function CancelApproval({ approvalId }: { approvalId: string }) {
  if (!useCan()('REVIEW')) return null;
  async function cancel(form: FormData): Promise<void> {
    await perform(Cancel, { approvalId, reason: textOf(form, 'reason') || null });
    announce('The approval is cancelled.');
  }
  return (
    <Ask label="Cancel the approval" title="Cancel the approval?" submit="Take it back" action={cancel}>
      <p>The revision stays as it is, and waits for review again.</p>
      <Field label="Reason" hint="Kept on the record. Optional.">
        <textarea name="reason" rows={2} />
      </Field>
    </Ask>
  );
}
