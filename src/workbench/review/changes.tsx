import { useData } from '../api/data.ts';
import { perform } from '../api/request.ts';
import { graphql } from '../generated/gql.ts';
import { announce } from '../shell/notices.tsx';
import { useCan } from '../shell/standing.ts';
import { useParam } from '../ui/address.ts';
import { Boundary } from '../ui/boundary.tsx';
import { Diff } from '../ui/diff.tsx';
import { Ask, Options } from '../ui/form.tsx';
import { Empty, Panel, Tag } from '../ui/page.tsx';
import { count, when } from '../ui/wording.ts';
import { WeekChanges } from '../weeks/week-changes.tsx';
import { useBible } from './bible.ts';

const RevisionsQuery = graphql(`
  query Revisions($seasonId: ID!) {
    season(id: $seasonId) {
      approvals(first: 500) { nodes { id revision status notes createdAt decidedBy } }
      pendingEdits { ...Changes }
    }
  }
`);
const CompareQuery = graphql(`
  query Compare($id: ID!, $from: Int!) { approval(id: $id) { diff(fromRevision: $from) { ...Changes } } }
`);
const Publish = graphql(`
  mutation PublishEdits { result: publishEdits { __typename ...Problem } }
`);

const OUTCOMES = {
  PENDING: <Tag tone="warn">Waiting</Tag>,
  APPROVED: <Tag tone="good">Approved</Tag>,
  REJECTED: <Tag tone="bad">Rejected</Tag>,
  REVISION_REQUESTED: <Tag>Sent back</Tag>,
  VOID: <Tag>Replaced</Tag>,
};

function Comparison({ id, from }: { id: string; from: number }) {
  return <Diff changes={useData(CompareQuery, { id, from }).approval?.diff.changes ?? []} />;
}

function Revisions() {
  const { season } = useBible();
  const mayOperate = useCan()('OPERATE');
  const found = useData(RevisionsQuery, { seasonId: season.id }).season;
  const revisions = found?.approvals.nodes ?? [];
  const pending = found?.pendingEdits.changes ?? [];
  const [to, setTo] = useParam('to', String(revisions[0]?.revision));
  const [from, setFrom] = useParam('from', String(Math.max(1, Number(to) - 1)));
  const later = revisions.find(({ revision }) => String(revision) === to);
  const choose = (label: string, value: string, set: (value: string) => void) => (
    <select aria-label={label} value={value} onChange={(event) => set(event.target.value)}>
      <Options of={revisions.map(({ revision }) => [String(revision), `Revision ${revision}`])} />
    </select>
  );
  const publish = mayOperate && pending.length > 0 && (
    <Ask
      className="primary"
      label="Publish now"
      title={`Publish ${count(pending.length, 'edit')}?`}
      submit="Publish"
      action={() => perform(Publish).then(() => announce('The edits are published.'))}
    >
      <p>Games get a correction of this week. Otherwise the edits ship with the next one.</p>
    </Ask>
  );
  return (
    <div className="split">
      <div className="stack loose">
        {season.status === 'LIVE' && (
          <Panel title="Edits that players have yet to get" actions={publish}>
            <Diff changes={pending} />
          </Panel>
        )}
        {revisions.length > 1 && later ? (
          <Panel
            title="Compare revisions"
            actions={
              <>
                {choose('Earlier revision', from, setFrom)} to {choose('Later revision', to, setTo)}
              </>
            }
          >
            <Boundary resetKey={from + to}>
              <Comparison id={later.id} from={Number(from)} />
            </Boundary>
          </Panel>
        ) : (
          <Empty title="There is one revision">
            Each edit to a draft, and each answer from the writer, makes another to compare.
          </Empty>
        )}
      </div>
      <Panel title="Revisions">
        <ul className="rows">
          {revisions.map(({ id, revision, status, notes, createdAt, decidedBy }) => (
            <li key={id}>
              <p className="row">
                <strong>Revision {revision}</strong> {OUTCOMES[status]}
              </p>
              <small>{[when(createdAt), decidedBy].filter(Boolean).join(' · ')}</small>
              {notes && <p className="prose">{notes}</p>}
            </li>
          ))}
        </ul>
      </Panel>
    </div>
  );
}

export function Changes() {
  const { target, season } = useBible();
  return target.inHeldWeek && season.heldWeek ? <WeekChanges number={season.heldWeek.number} /> : <Revisions />;
}
