import { Link } from 'wouter';
import { graphql } from '../generated/gql.ts';
import type { WeekRowFragment } from '../generated/graphql.ts';
import { useStanding } from '../shell/standing.ts';
import { Tag } from '../ui/page.tsx';
import { when } from '../ui/wording.ts';
import { CorrectionNotes } from './corrections.tsx';
import { UndoneTag, useUndoneBy } from './undone.tsx';

graphql(`
  fragment WeekRow on Week {
    id number status publishedAt clearedBy
    story { transitionNarrative }
    latestPackage { story { transitionNarrative } }
    packages { ...Corrected }
  }
`);

/** A week in the season's list, with its news as players last had it. */
export function WeekRow({ week }: { week: WeekRowFragment }) {
  const { live } = useStanding();
  const { number, status, publishedAt, clearedBy, packages } = week;
  const rollback = useUndoneBy()(number);
  const current = number === live?.week?.number;
  const held = status === 'HELD';
  return (
    <li>
      <div className="row">
        <h2>
          <Link href={held ? `/seasons/${live?.id}/held` : `/weeks/${number}`}>Week {number}</Link>
        </h2>
        {held &&
          (clearedBy ? (
            <Tag tone="good">Release scheduled by {clearedBy}</Tag>
          ) : (
            <Tag tone="warn">Held for review</Tag>
          ))}
        {current && !rollback && <Tag tone="good">In the game</Tag>}
        <UndoneTag week={number} />
        <small className="push">{publishedAt && when(publishedAt)}</small>
      </div>
      <CorrectionNotes packages={packages} />
      {current && rollback && (
        <p>
          <Tag tone="good">In the game</Tag> <small>The news since the rollback</small>
        </p>
      )}
      <p className={`prose clamp long ${rollback && !current ? 'muted' : ''}`}>
        {(week.latestPackage ?? week).story.transitionNarrative}
      </p>
    </li>
  );
}
