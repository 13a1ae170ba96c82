import { useState } from 'react';
import { useData } from '../api/data.ts';
import { perform } from '../api/request.ts';
import { graphql } from '../generated/gql.ts';
import { Act, Problem } from '../ui/form.tsx';
import { JobProgress, useJob } from '../ui/job.tsx';
import { count } from '../ui/wording.ts';

const UnreadQuery = graphql(`query UnreadLore { unreadLore }`);
const Read = graphql(`mutation ReadLore { result: readLore { __typename ... on Job { id } ...Problem } }`);

function Progress({ id }: { id: string }) {
  const job = useJob(id);
  return job?.finishedAt ? <Problem error={job.failure} /> : <JobProgress job={job} title="Reading the lore" />;
}

/** Offers to have the model read what it has not. With no model there is nothing to offer. */
export function Reading() {
  const { unreadLore } = useData(UnreadQuery);
  const [jobId, setJobId] = useState<string>();
  if (!unreadLore) return null;
  return (
    <div className="callout stack tight">
      <div className="row">
        <p>The model has yet to read {count(unreadLore, 'passage')}. Until it has, the rules speak for them.</p>
        <Act className="push" action={async () => setJobId((await perform(Read)).id)}>
          Read them now
        </Act>
      </div>
      {jobId && <Progress id={jobId} />}
    </div>
  );
}
