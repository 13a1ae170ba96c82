import { Link } from 'wouter';
import { TensionMark } from '../figures/tension.tsx';
import { graphql } from '../generated/gql.ts';
import type { ChangesFragment, TieRowFragment } from '../generated/graphql.ts';
import { groupBy } from '../ui/wording.ts';

graphql(`fragment TieRow on Relationship { id tension tense reason source { id name } target { id name } }`);

export const tiePath = (id: string): string => `/world/ties/${id}`;

export const tiePageOf = ({ type, kind, identity }: ChangesFragment['changes'][number]): string | undefined =>
  type === 'Relationship' && kind === 'CHANGED' ? tiePath(identity) : undefined;

/** The worse of each pair's two feelings, tensest first. */
export function worstOfPairs(ties: readonly TieRowFragment[]): TieRowFragment[] {
  const tensestFirst = ties.toSorted((a, b) => b.tension - a.tension);
  return groupBy(tensestFirst, ({ source, target }) => [source.id, target.id].sort().join()).flatMap(([, pair]) =>
    pair.slice(0, 1),
  );
}

/** Relationships, each with the way to its own page. Two people may feel differently, so each says whose feeling it is. */
export function Ties({ of }: { of: readonly TieRowFragment[] }) {
  return (
    <ul className="rows">
      {of.map(({ id, source, target, tension, reason }) => (
        <li key={id}>
          <p className="spread">
            <Link href={tiePath(id)}>
              {source.name} towards {target.name}
            </Link>
            <TensionMark tension={tension} />
          </p>
          <small>{reason}</small>
        </li>
      ))}
    </ul>
  );
}
