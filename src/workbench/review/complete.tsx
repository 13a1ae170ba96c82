import { perform } from '../api/request.ts';
import { graphql } from '../generated/gql.ts';
import { watchJob } from '../shell/notices.tsx';
import { useCan } from '../shell/standing.ts';
import { Act } from '../ui/form.tsx';
import { useBible } from './bible.ts';

const Complete = graphql(`
  mutation CompleteDraft($approvalId: ID!) {
    result: completeDraft(approvalId: $approvalId) { __typename ... on Job { id } ...Problem }
  }
`);

/** Has a waiting draft's gaps filled, and its broken quests laid out again. */
export function CompleteDraft({ label }: { label: string }) {
  const { approval } = useBible().season;
  if (!useCan()('WRITE') || approval?.status !== 'PENDING') return null;
  const complete = async () =>
    watchJob(await perform(Complete, { approvalId: approval.id }), 'Mending the draft', 'A new revision is ready.');
  return (
    <p>
      <Act action={complete}>{label}</Act>
    </p>
  );
}
