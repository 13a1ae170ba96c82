import { Link } from 'wouter';
import { graphql } from '../generated/gql.ts';
import type { WeekRowFragment } from '../generated/graphql.ts';
import { useStanding } from '../shell/standing.ts';
import { Tag } from '../ui/page.tsx';
import { count, when } from '../ui/wording.ts';

graphql(`
  fragment WeekRow on Week {
    id number status publishedAt clearedBy
    story { transitionNarrative }
    latestPackage { story { transitionNarrative } }
    packages { version }
  }
`);

/** A week in the season's list, with its news as players last had it. */
export function WeekRow({ week }: { week: WeekRowFragment }) {
  const { live } = useStanding();
  const { number, status, publishedAt, clearedBy, packages } = week;
  const held = status === 'HELD';
  return (
    <li>
      <div className="row">
        <h2>
          <Link href={held ? `/seasons/${live?.id}/held` : `/weeks/${number}`}>Week {number}</Link>
        </h2>
        {held && (clearedBy ? <Tag tone="good">Passed by {clearedBy}</Tag> : <Tag tone="warn">Held for review</Tag>)}
        {number === live?.week?.number && <Tag tone="good">In the game</Tag>}
        {packages.length > 1 && <Tag>{count(packages.length - 1, 'correction')}</Tag>}
        <small className="push">{publishedAt && when(publishedAt)}</small>
      </div>
      <p className="prose clamp long">{(week.latestPackage ?? week).story.transitionNarrative}</p>
    </li>
  );
}
