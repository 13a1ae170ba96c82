import { Link } from 'wouter';
import { useData } from '../api/data.ts';
import { graphql } from '../generated/gql.ts';
import type { ProofVerdict } from '../generated/graphql.ts';
import { Tag } from '../ui/page.tsx';
import { count } from '../ui/wording.ts';
import { useBible } from './bible.ts';
import { CompleteDraft } from './complete.tsx';

const ProofsQuery = graphql(`
  query Proofs($seasonId: ID!, $inHeldWeek: Boolean!) {
    world(seasonId: $seasonId, inHeldWeek: $inHeldWeek) { proofs { verdict quest { key title } faults { message } } }
  }
`);

const useProofs = () => useData(ProofsQuery, useBible().target).world?.proofs ?? [];

export function VerdictTag({ verdict }: { verdict: ProofVerdict }) {
  if (verdict === 'SOLVABLE') return <Tag tone="good">Proved finishable</Tag>;
  return verdict === 'UNKNOWN' ? <Tag tone="warn">Not proved</Tag> : <Tag tone="bad">Cannot be finished</Tag>;
}

export function ProofTag({ questKey }: { questKey: string }) {
  const proof = useProofs().find(({ quest }) => quest.key === questKey);
  return proof ? <VerdictTag verdict={proof.verdict} /> : null;
}

export function ProofSummary() {
  const { base } = useBible();
  const proofs = useProofs();
  const failed = proofs.filter(({ verdict }) => verdict !== 'SOLVABLE');
  if (proofs.length === 0) return null;
  if (failed.length === 0)
    return <p className="callout good">The planner found a way through each of the {count(proofs.length, 'quest')}.</p>;
  return (
    <div className="callout bad stack tight">
      {failed.map(({ quest, faults }) => (
        <p key={quest.key}>
          <Link href={`${base}/chapters/${encodeURIComponent(quest.key)}`}>{quest.title}</Link> is not proved.{' '}
          {faults.map(({ message }) => message).join(' ')}
        </p>
      ))}
      <CompleteDraft label={failed.length > 1 ? 'Lay them out again' : 'Lay it out again'} />
    </div>
  );
}
