import { useState } from 'react';
import { useLocation } from 'wouter';
import { refresh } from '../api/data.ts';
import { perform } from '../api/request.ts';
import { graphql } from '../generated/gql.ts';
import { announce } from '../shell/notices.tsx';
import { Ask, Field, textOf } from '../ui/form.tsx';
import { count } from '../ui/wording.ts';
import { ApprovalEffect } from './approval-effect.tsx';
import { useBible } from './bible.ts';
import { listed } from './sections.ts';

const ApproveDocument = graphql(`
  mutation Approve($approvalId: ID!, $basis: ID!, $notes: String, $goLiveAt: DateTime) {
    result: approve(approvalId: $approvalId, basis: $basis, notes: $notes, goLiveAt: $goLiveAt) {
      __typename ...Problem
    }
  }
`);

function Timing() {
  const [later, setLater] = useState(false);
  const hint = later
    ? 'What is carried over is worked out again then, from what players have by that time. An edit to the draft cancels the approval.'
    : 'In your own time zone. Leave it empty to publish now.';
  return (
    <Field label="Go live at" hint={hint}>
      <input type="datetime-local" name="goLiveAt" onChange={({ target }) => setLater(target.value !== '')} />
    </Field>
  );
}

export function Approve({ approvalId, revision }: { approvalId: string; revision: number }) {
  const unread = listed(useBible().world).filter(({ read }) => !read).length;
  const [, navigate] = useLocation();

  async function approve(form: FormData): Promise<void> {
    const [basis, time] = [textOf(form, 'basis'), textOf(form, 'goLiveAt')];
    if (!basis) throw new Error('What this would do is not shown yet, so nothing was done: read it first.');
    const goLiveAt = time ? new Date(time).toISOString() : null;
    await perform(ApproveDocument, { approvalId, basis, goLiveAt, notes: textOf(form, 'notes') || null });
    announce(time ? 'Approved. It goes live at the time that you set.' : 'The season is live.');
    if (!time) await refresh().then(() => navigate('/weeks'));
  }
  return (
    <Ask
      className="primary"
      label="Approve"
      shortcut="a"
      title={`Approve revision ${revision}?`}
      submit="Approve and publish"
      action={approve}
    >
      <ApprovalEffect approvalId={approvalId} />
      {unread > 0 && <p className="callout warn">You have {count(unread, 'unread entity', 'unread entities')}.</p>}
      <Field label="Notes" hint="Kept with the decision. Optional.">
        <textarea name="notes" rows={2} />
      </Field>
      <Timing />
    </Ask>
  );
}
