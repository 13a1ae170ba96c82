import { useData } from '../api/data.ts';
import { perform } from '../api/request.ts';
import { graphql } from '../generated/gql.ts';
import type { ProposalFragment } from '../generated/graphql.ts';
import { watchJob } from '../shell/notices.tsx';
import { useCan } from '../shell/standing.ts';
import { Diff, Rewording } from '../ui/diff.tsx';
import { Act } from '../ui/form.tsx';
import { Panel, Tag } from '../ui/page.tsx';
import { inWords, numbered } from '../ui/wording.ts';

graphql(`
  fragment Gist on Entity {
    __typename label
    ... on Line { speaker { name } }
    ... on Npc { gist: goal } ... on Subplot { gist: summary } ... on Relationship { gist: reason }
  }
`);
graphql(`
  fragment Proposal on WeekMutation {
    id pass status attempt reviewedBy proposal
    before { ...Gist } after { ...Gist }
    violations { code field message }
  }
`);

const WeekChangesQuery = graphql(`
  query WeekChanges($number: Int!) {
    liveSeason {
      week(number: $number) {
        status
        diff { ...Changes }
        accepted: mutations(first: 500, status: ACCEPTED) { nodes { ...Proposal } }
        refused: mutations(first: 500, status: REFUSED) { nodes { ...Proposal } }
        repaired: mutations(first: 500, status: REPAIRED) { nodes { ...Proposal } }
        dropped: mutations(first: 500, status: DROPPED) { nodes { ...Proposal } }
      }
    }
  }
`);
const Accept = graphql(`
  mutation AcceptMutation($id: ID!) { result: acceptMutation(mutationId: $id) { __typename ...Problem } }
`);
const Drop = graphql(`
  mutation DropMutation($id: ID!) {
    result: dropMutation(mutationId: $id) { __typename ... on Job { id } ...Problem }
  }
`);

const PASSES: Record<string, string> = { mutation: 'Character', narration: 'News' };

const passOf = ({ pass }: ProposalFragment): string => PASSES[pass] ?? inWords(pass);

function subjectOf(proposal: ProposalFragment): string {
  const subject = proposal.after ?? proposal.before;
  return subject?.__typename === 'Line' ? `A line of ${subject.speaker.name}` : (subject?.label ?? passOf(proposal));
}

const gistOf = (entity: ProposalFragment['after']): string => (entity && 'gist' in entity ? entity.gist : '');

/** What the writer had put in the field at fault, if that was prose. */
function refusedText({ proposal, violations }: ProposalFragment): string | undefined {
  const fields: Record<string, unknown> = Object(proposal);
  const texts = [proposal, ...violations.map(({ field }) => field && fields[field]), fields.text];
  return texts.find((text): text is string => typeof text === 'string' && text.includes(' '));
}

function Refusals({ proposals }: { proposals: ProposalFragment[] }) {
  return (
    <ul className="rows">
      {proposals.map((proposal) => (
        <li key={proposal.id} className="stack tight">
          <p>
            <strong>{subjectOf(proposal)}</strong>{' '}
            <small>
              {proposal.status === 'DROPPED' ? `dropped by ${proposal.reviewedBy}` : `try ${proposal.attempt}`}
            </small>
          </p>
          {refusedText(proposal) && <q className="prose">{refusedText(proposal)}</q>}
          {numbered(proposal.violations).map(([place, { code, message }]) => (
            <p key={place} className="muted">
              <Tag tone="bad">{inWords(code)}</Tag> {message}
            </p>
          ))}
        </li>
      ))}
    </ul>
  );
}

function Decidable({ proposal }: { proposal: ProposalFragment }) {
  const { id, before, after, reviewedBy } = proposal;
  const drop = async () =>
    watchJob(await perform(Drop, { id }), 'Taking the change out', 'The change is out of the week.');
  return (
    <li>
      <div className="spread">
        <p>
          <strong>{subjectOf(proposal)}</strong> <small>{passOf(proposal)}</small>
        </p>
        <p className="row close">
          {reviewedBy ? (
            <Tag tone="good">Kept by {reviewedBy}</Tag>
          ) : (
            <Act className="small" action={() => perform(Accept, { id })}>
              Keep
            </Act>
          )}
          <Act className="small" action={drop}>
            Drop
          </Act>
        </p>
      </div>
      <p className="prose">
        <Rewording before={gistOf(before)} after={gistOf(after)} />
      </p>
    </li>
  );
}

/** What a week of the live season changed, and what it was not allowed to. */
export function WeekChanges({ number }: { number: number }) {
  const week = useData(WeekChangesQuery, { number }).liveSeason?.week;
  const mayReview = useCan()('REVIEW');
  if (!week) return null;
  const refused = [...week.dropped.nodes, ...week.refused.nodes];
  const decidable = week.status === 'HELD' && mayReview ? week.accepted.nodes.filter(({ after }) => gistOf(after)) : [];
  return (
    <div className="split">
      <div className="stack loose">
        {decidable.length > 0 && (
          <Panel title="Keep or drop" note="A change that nobody looks at ships all the same.">
            <ul className="rows">
              {decidable.map((proposal) => (
                <Decidable key={proposal.id} proposal={proposal} />
              ))}
            </ul>
          </Panel>
        )}
        <Panel title="What changed">
          <Diff changes={week.diff.changes} />
        </Panel>
      </div>
      <Panel
        title="Refused mutations"
        note={refused.length ? 'These changed nothing.' : 'Nothing was refused for good.'}
      >
        <Refusals proposals={refused} />
        {week.repaired.nodes.length > 0 && (
          <details className="fold">
            <summary>
              Put right by a later try <span className="muted">{week.repaired.nodes.length}</span>
            </summary>
            <Refusals proposals={week.repaired.nodes} />
          </details>
        )}
      </Panel>
    </div>
  );
}
