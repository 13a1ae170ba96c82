import { graphql } from '../generated/gql.ts';
import type { RevisionFragment } from '../generated/graphql.ts';
import { Panel, Tag } from '../ui/page.tsx';
import { when } from '../ui/wording.ts';
import { useBible } from './bible.ts';
import { traceOf } from './scheduled.tsx';

graphql(`
  fragment Revision on Approval { id revision status notes answers createdBy createdAt decidedBy decidedAt goLiveAt }
`);

const OUTCOMES = {
  PENDING: { label: 'Waiting', tone: 'warn' },
  APPROVED: { label: 'Approved', tone: 'good' },
  REJECTED: { label: 'Rejected', tone: 'bad' },
  REVISION_REQUESTED: { label: 'Sent back', tone: undefined },
  VOID: { label: 'Replaced', tone: undefined },
} as const;

function Revision({
  revision,
  status,
  notes,
  answers,
  createdBy,
  createdAt,
  decidedBy,
  decidedAt,
  goLiveAt,
}: RevisionFragment) {
  const { label, tone } = OUTCOMES[status];
  const cancelled = useBible().season.cancelledApprovals.filter(({ approval }) => approval.revision === revision);
  const made = (answers > 0 && 'Written for') || (revision > 1 ? 'Edited by' : 'Imported by');
  return (
    <li className="stack tight">
      <p className="row">
        <strong>Revision {revision}</strong> <Tag tone={tone}>{label}</Tag>
      </p>
      <small>
        {made} {createdBy} · {when(createdAt)}
      </small>
      {cancelled.toReversed().map((trace) => (
        <small key={trace.id}>{traceOf(trace)}</small>
      ))}
      {decidedAt && status !== 'VOID' && (
        <small>
          {label} by {decidedBy} · {when(decidedAt)}
          {goLiveAt && `, for ${when(goLiveAt)}`}
        </small>
      )}
      {notes && <p className="prose">{notes}</p>}
    </li>
  );
}

/** Who made each revision, and who decided on it. */
export function RevisionList({ revisions }: { revisions: readonly RevisionFragment[] }) {
  return (
    <Panel title="Revisions">
      <ul className="rows">
        {revisions.map((revision) => (
          <Revision key={revision.id} {...revision} />
        ))}
      </ul>
    </Panel>
  );
}
