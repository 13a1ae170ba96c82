import { useLocation } from 'wouter';
import { perform } from '../api/request.ts';
import { graphql } from '../generated/gql.ts';
import { announce, watchJob } from '../shell/notices.tsx';
import { useCan } from '../shell/standing.ts';
import { chapterWith } from '../story/plot.ts';
import { useParam } from '../ui/address.ts';
import { Boundary } from '../ui/boundary.tsx';
import { Ask, Field, textOf } from '../ui/form.tsx';
import { basisIn, ReleaseEffect } from '../weeks/effect.tsx';
import { Approve } from './approve.tsx';
import type { Entry } from './bible.ts';
import { openComments, useBible } from './bible.ts';
import { CancelApproval, IfBlocked, Scheduled } from './scheduled.tsx';
import { everything, nameOf } from './sections.ts';
import { placeOf } from './unsaved.tsx';

const Reject = graphql(`
  mutation Reject($approvalId: ID!, $notes: String) {
    result: reject(approvalId: $approvalId, notes: $notes) { __typename ...Problem }
  }
`);
const Revise = graphql(`
  mutation RequestRevision($approvalId: ID!, $notes: String!, $items: [ID!]) {
    result: requestRevision(approvalId: $approvalId, notes: $notes, items: $items) {
      __typename ... on Job { id } ...Problem
    }
  }
`);
const Release = graphql(`
  mutation ReleaseWeek($weekId: ID!, $version: ID!, $basis: ID!, $onSchedule: Boolean) {
    result: releaseWeek(weekId: $weekId, version: $version, basis: $basis, onSchedule: $onSchedule) {
      __typename ... on Week { rebuild { id } } ...Problem
    }
  }
`);
const Discard = graphql(`
  mutation DiscardWeek($weekId: ID!, $version: ID!) {
    result: discardWeek(weekId: $weekId, version: $version) { __typename ...Problem }
  }
`);

const Notes = () => (
  <Field label="Notes" hint="Kept with the decision. Optional.">
    <textarea name="notes" rows={2} />
  </Field>
);

function Revision({ approvalId }: { approvalId: string }) {
  const { world, target } = useBible();
  const all = everything(world);
  const [item] = useParam('item');
  // Beats and decisions are planned with their chapter.
  const planned = (entry: Entry): Entry => chapterWith(world, entry.identity) ?? entry;
  const selected = all.filter(({ identity }) => identity === item).map(planned);
  const commented = [...new Set(all.filter(openComments).map(planned))];
  const scopes = [
    ...selected.map((entry) => ({ label: `Only this: ${nameOf(entry)}`, entries: [entry] })),
    ...(commented.length ? [{ label: `What has open comments (${commented.length})`, entries: commented }] : []),
    { label: 'Everything that is not locked', entries: undefined },
    ...(world.chapters.length > 1 ? [{ label: 'Every chapter of the outline', entries: world.chapters }] : []),
  ];
  async function revise(form: FormData): Promise<void> {
    const items = scopes.find(({ label }) => label === form.get('scope'))?.entries?.map(({ identity }) => identity);
    const job = await perform(Revise, { approvalId, notes: textOf(form, 'notes'), items });
    watchJob(job, 'Revising the draft', 'A new revision is ready. Changes shows what differs.');
  }
  return (
    <Ask
      label="Revise"
      shortcut="v"
      place={placeOf(target, 'revision')}
      title="Ask for a revision"
      submit="Send to the writer"
      action={revise}
    >
      <Scheduled />
      <Field
        label="What should be different"
        hint="The writer gets these notes, and never the team’s comments. For chapters, or for everything, they may recast and may name a secret."
      >
        <textarea name="notes" rows={4} maxLength={4000} required />
      </Field>
      <fieldset className="stack tight">
        <legend>What to rewrite</legend>
        {scopes.map(({ label }, place) => (
          <label key={label} className="check">
            <input type="radio" name="scope" value={label} defaultChecked={place === 0} /> {label}
          </label>
        ))}
      </fieldset>
    </Ask>
  );
}

export function DraftDecisions() {
  const { season } = useBible();
  return season.status === 'DRAFT' && season.approval?.status === 'APPROVED' ? (
    <>
      <CancelApproval approvalId={season.approval.id} />
      <Boundary quiet>
        <IfBlocked>
          <Decisions />
        </IfBlocked>
      </Boundary>
    </>
  ) : (
    season.approval?.status === 'PENDING' && <Decisions />
  );
}

function Decisions() {
  const { approval } = useBible().season;
  const can = useCan();
  if (!approval) return null;
  const approvalId = approval.id;
  return (
    <>
      {can('REVIEW') && (
        <Ask
          danger
          label="Reject"
          shortcut="x"
          title="Reject this season?"
          submit="Reject for good"
          action={(form) => perform(Reject, { approvalId, notes: textOf(form, 'notes') || null })}
        >
          <p>It will never go live. It stays readable.</p>
          <Scheduled />
          <Notes />
        </Ask>
      )}
      {can('ADVISE') && <Revision approvalId={approvalId} />}
      {can('REVIEW') && <Approve approvalId={approvalId} revision={approval.revision} />}
    </>
  );
}

export function HeldWeekDecisions({ week }: { week: { id: string; number: number; version: string } }) {
  const [, navigate] = useLocation();
  if (!useCan()('REVIEW')) return null;
  const reviewed = { weekId: week.id, version: week.version };
  async function release(form: FormData): Promise<void> {
    const onSchedule = form.has('onSchedule');
    const { rebuild } = await perform(Release, { ...reviewed, basis: basisIn(form), onSchedule });
    if (rebuild) {
      watchJob(rebuild, `Writing week ${week.number} again`, `Week ${week.number} is written for the new winner.`);
      return navigate('/weeks');
    }
    announce(`Week ${week.number} ${onSchedule ? 'will be released on schedule' : 'is published'}.`);
    navigate(`/weeks/${week.number}`);
  }
  async function discard(): Promise<void> {
    await perform(Discard, reviewed);
    navigate('/weeks');
  }
  return (
    <>
      <Ask danger label="Discard" shortcut="x" title={`Discard week ${week.number}?`} submit="Discard" action={discard}>
        <p>The next run writes this week afresh. Edits made to it are lost.</p>
      </Ask>
      <Ask
        className="primary"
        label="Release"
        shortcut="a"
        title={`Release week ${week.number}?`}
        submit="Release the week"
        action={release}
      >
        <ReleaseEffect weekId={week.id} />
        <label className="check">
          <input type="checkbox" name="onSchedule" /> Release it at the scheduled time, and not now
        </label>
      </Ask>
    </>
  );
}
