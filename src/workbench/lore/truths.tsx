import { useAllPages } from '../api/pages.ts';
import { graphql } from '../generated/gql.ts';
import { useCan } from '../shell/standing.ts';
import { useParam } from '../ui/address.ts';
import { Facts, Tag } from '../ui/page.tsx';
import { truthName } from '../ui/wording.ts';
import { SupersedeTruth } from './change-canon.tsx';

const TruthsQuery = graphql(`
  query Truths($after: String) {
    page: truths(first: 500, after: $after) {
      nodes { id key statement secret forbids terms revealedInWeek establishedInWeek predecessor { statement } }
      pageInfo { endCursor hasNextPage }
    }
  }
`);
export const useTruths = () => useAllPages(TruthsQuery);

const quoted = (phrase: string): string => `“${phrase}”`;

export function TruthList() {
  const truths = useTruths();
  const maySupersede = useCan()('ADMINISTER');
  const [wanted, setWanted] = useParam('truth');
  const only = truths.filter(({ key }) => key === wanted);
  if (truths.length === 0) return <p className="muted">There are no truths yet.</p>;
  return (
    <ul className="rows">
      {(only.length > 0 ? only : truths).map((truth) => (
        <li key={truth.id} className="stack tight">
          <p className="row">
            <span className="eyebrow">
              {truth.establishedInWeek === null ? truthName(truth.key) : `Told in week ${truth.establishedInWeek}`}
            </span>
            {truth.secret && <Tag tone="secret">Secret</Tag>}
            {truth.revealedInWeek !== null && <Tag tone="good">Revealed in week {truth.revealedInWeek}</Tag>}
          </p>
          <p className="prose large">{truth.statement}</p>
          <Facts
            of={{
              'Never say': truth.forbids.map(quoted).join(', '),
              'Given away by': truth.secret && truth.terms.map((term) => term.map(quoted).join(' with ')).join(', '),
              Replaces: truth.predecessor?.statement,
            }}
          />
          {maySupersede && (
            <div>
              <SupersedeTruth truth={truth} />
            </div>
          )}
        </li>
      ))}
      {only.length > 0 && (
        <li>
          <button type="button" className="small" onClick={() => setWanted('')}>
            Show all truths
          </button>
        </li>
      )}
    </ul>
  );
}
