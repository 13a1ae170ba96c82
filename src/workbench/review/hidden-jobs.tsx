import { Link } from 'wouter';
import { useData } from '../api/data.ts';
import { graphql } from '../generated/gql.ts';
import { linkTo } from '../glossary/entries.ts';

const HiddenJobsQuery = graphql(`
  query HiddenJobs($id: ID!) { approval(id: $id) { id hiddenJobs { name cover job { value } } } }
`);

/** Says whom players see in another trade than the lore gives them. */
export function HiddenJobs({ approvalId }: { approvalId: string }) {
  const jobs = useData(HiddenJobsQuery, { id: approvalId }).approval?.hiddenJobs ?? [];
  if (jobs.length === 0) return null;
  return (
    <div className="callout secret stack tight">
      <strong>Jobs that the lore keeps secret</strong>
      {jobs.map(({ name, cover, job }) => (
        <p key={name}>
          <Link href={linkTo(name)}>{name}</Link> is “{job.value}” in the lore. Players see “{cover}”.
        </p>
      ))}
    </div>
  );
}
