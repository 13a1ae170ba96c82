import { useData } from '../api/data.ts';
import { perform } from '../api/request.ts';
import { graphql } from '../generated/gql.ts';
import type { StuckFragment } from '../generated/graphql.ts';
import { useCan } from '../shell/standing.ts';
import { Ask, Field, textOf } from '../ui/form.tsx';
import { numbered, when } from '../ui/wording.ts';
import { useBible } from './bible.ts';

graphql(`
  fragment Stuck on SoftLock { id questTitle summary steps shipped acceptedBy acceptedAt reason }
`);
const SoftLocksQuery = graphql(`
  query SoftLocks($seasonId: ID!, $inHeldWeek: Boolean!) {
    world(seasonId: $seasonId, inHeldWeek: $inHeldWeek) { softLocks { ...Stuck } }
  }
`);
const SoftLockQuery = graphql(`query SoftLock($id: ID!) { softLock(id: $id) { ...Stuck } }`);
const Accept = graphql(`
  mutation AcceptSoftLock($id: ID!, $reason: String!) {
    result: acceptSoftLock(id: $id, reason: $reason) { __typename ...Problem }
  }
`);

function standingOf({ acceptedBy, acceptedAt, reason, shipped }: StuckFragment): string {
  if (acceptedBy && acceptedAt)
    return `Accepted by ${acceptedBy} on ${when(acceptedAt)}${reason ? `: ${reason}` : '.'}`;
  return shipped
    ? 'It has been released already, so it blocks nothing.'
    : 'It blocks release until the quest is mended, or someone who may approve accepts it.';
}

function SoftLock({ lock }: { lock: StuckFragment }) {
  const { id, questTitle, summary, steps, acceptedBy, shipped } = lock;
  const mayAccept = useCan()('REVIEW') && !acceptedBy;
  return (
    <div className={`callout stack tight ${acceptedBy || shipped ? 'warn' : 'bad'}`}>
      <strong>A player can get stuck in “{questTitle}”</strong>
      <p>{summary}</p>
      <details>
        <summary>Step by step</summary>
        <ol className="walkthrough">
          {numbered(steps).map(([place, text]) => (
            <li key={place}>{text}</li>
          ))}
        </ol>
      </details>
      <div className="row">
        <p>{standingOf(lock)}</p>
        {mayAccept && (
          <Ask
            label="Accept"
            title="Accept that a player can get stuck?"
            submit="Accept on the record"
            action={(form) => perform(Accept, { id, reason: textOf(form, 'reason') })}
          >
            <p>{summary}</p>
            <Field
              label="Why players may meet it"
              hint="Kept with your name. If the way to get stuck changes, it blocks release again."
            >
              <textarea name="reason" rows={2} maxLength={4000} required />
            </Field>
          </Ask>
        )}
      </div>
    </div>
  );
}

/** Those of the season or held week that is being read. */
export function SoftLocks() {
  const all = useData(SoftLocksQuery, useBible().target).world?.softLocks ?? [];
  return all.map((lock) => <SoftLock key={lock.id} lock={lock} />);
}

/** The one that a refusal named. */
export function NamedSoftLock({ id }: { id: string }) {
  const { softLock } = useData(SoftLockQuery, { id });
  return softLock && <SoftLock lock={softLock} />;
}
