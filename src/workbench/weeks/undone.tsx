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

/** `atEnd` is for the world as the week left it, which a rollback within that week has already put back. */
export function UndoneTag({ week, atEnd }: { week: number; atEnd?: boolean }) {
  const rollback = useUndoneBy()(week);
  if (!rollback) return null;
  return atEnd && rollback.week === week ? <Tag>After a rollback</Tag> : <Tag tone="bad">Undone</Tag>;
}

export function UndoneNote({ week }: { week: number }) {
  const rollback = useUndoneBy()(week);
  if (!rollback) return null;
  return (
    <p className="callout warn">
      Week {week} was undone when {rollback.correction?.by ?? 'someone'}{' '}
      <Link href={`/weeks/${rollback.week}`}>rolled back to week {rollback.correction?.toWeek}</Link>. Any chapter that
      it opened and any secret that it told still stand.
    </p>
  );
}
