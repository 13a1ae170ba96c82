import { Link } from 'wouter';
import { useData } from '../api/data.ts';
import { perform } from '../api/request.ts';
import { graphql } from '../generated/gql.ts';
import { Act, Problem } from '../ui/form.tsx';
import { JobProgress, useJob } from '../ui/job.tsx';
import { Empty, Figures, Panel } from '../ui/page.tsx';
import { CancelJob } from '../ui/problem.tsx';

const ForgingQuery = graphql(`query Forging($id: ID!) { job(id: $id) { id } installation { model } }`);

export function Forging({ id }: { id: string }) {
  const { job: known, installation } = useData(ForgingQuery, { id });
  const job = useJob(id);
  if (!known) return <Empty title="There is no such job" />;
  const usage = job?.modelUsage.total;
  const seasonId = job?.status === 'SUCCEEDED' && (job.result as { seasonId: string }).seasonId;
  const stopped = job?.finishedAt && !seasonId;
  return (
    <Panel
      title={(seasonId && 'The draft is ready') || (stopped && 'Generating stopped') || 'Generating the draft'}
      note={
        installation.model
          ? `Written by ${installation.model}.`
          : 'Written by the procedural writer, which needs no model and spends no model tokens.'
      }
    >
      {!job?.finishedAt && <JobProgress job={job} title="Cast, chapters, locations, then dialogue" />}
      <Figures
        of={{
          'Model calls': usage?.calls ?? 0,
          'Model tokens sent': usage?.inputTokens ?? 0,
          'Model tokens received': usage?.outputTokens ?? 0,
          ...(usage?.cost ? { Cost: usage.cost.toFixed(2) } : {}),
        }}
      />
      <Problem error={job?.failure} />
      <div className="row">
        {seasonId && (
          <Link className="button primary" href={`/seasons/${seasonId}`}>
            Read the draft
          </Link>
        )}
        {stopped && (
          <Link className="button" href="/start?step=brief">
            Back to the brief
          </Link>
        )}
        {!job?.finishedAt && <Act action={() => perform(CancelJob, { id })}>Stop</Act>}
      </div>
    </Panel>
  );
}
