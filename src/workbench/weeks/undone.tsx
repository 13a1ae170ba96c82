import { Link } from 'wouter';
import { useData } from '../api/data.ts';
import { graphql } from '../generated/gql.ts';
import { Tag } from '../ui/page.tsx';

const UndoneQuery = graphql(`
  query Undone { liveSeason { undoneWeeks { number undoneBy { week correction { toWeek by } } } } }
`);

/** Gives the rollback that undid a week of the live season, if one did. */
export function useUndoneBy() {
  const weeks = useData(UndoneQuery).liveSeason?.undoneWeeks;
  return (week: number) => weeks?.find(({ number }) => number === week)?.undoneBy;
}

const UNDONE = <Tag tone="bad">Undone</Tag>;

export const UndoneTag = ({ week }: { week: number }) => useUndoneBy()(week) && UNDONE;

/** For one entry of a history. A rollback keeps some of an undone week, such as the goal of someone whom it unmasked. */
export function TurnTag({ week, replacedIn = Infinity }: { week: number; replacedIn?: number }) {
  const rollback = useUndoneBy()(week);
  if (!rollback) return null;
  return rollback.week === week ? <Tag>After a rollback</Tag> : replacedIn <= rollback.week && UNDONE;
}

/** `showsEnd` is for a view of the world as the week left it. */
export function UndoneNote({ week, showsEnd }: { week: number; showsEnd?: boolean }) {
  const rollback = useUndoneBy()(week);
  if (!rollback) return null;
  return (
    <p className="callout warn">
      Week {week} was undone when {rollback.correction?.by ?? 'someone'}{' '}
      <Link href={`/weeks/${rollback.week}`}>rolled back to week {rollback.correction?.toWeek}</Link>. Any chapter that
      it opened and any secret that it told still stand.
      {showsEnd && rollback.week === week && ' This is the season after that rollback.'}
    </p>
  );
}
