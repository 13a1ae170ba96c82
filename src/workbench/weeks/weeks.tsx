import { Play } from 'lucide-react';
import { useDeferredValue } from 'react';
import { Link } from 'wouter';
import { useData } from '../api/data.ts';
import { perform } from '../api/request.ts';
import { graphql } from '../generated/gql.ts';
import { watchJob } from '../shell/notices.tsx';
import { useCan, useStanding } from '../shell/standing.ts';
import { useParam } from '../ui/address.ts';
import { Act, Ask } from '../ui/form.tsx';
import { NothingLive, Page, Panel } from '../ui/page.tsx';
import { count, seasonName, when } from '../ui/wording.ts';
import { Direct, Directions } from './direct.tsx';
import { useRunningWork } from './running.ts';
import { WeekRow } from './week-row.tsx';

const WeeksQuery = graphql(`
  query Weeks($after: String) {
    liveSeason {
      npcs { id name departing }
      pendingEdits { changes { identity } }
      weeks(first: 12, after: $after) {
        nodes { ...WeekRow }
        pageInfo { endCursor hasNextPage }
      }
    }
  }
`);
const Run = graphql(`
  mutation RunWeek { result: runWeek { __typename ... on Job { id } ...Problem } }
`);
const Stage = graphql(`
  mutation StageWeek { result: stageWeek { __typename ... on Job { id } ...Problem } }
`);

export function Weeks() {
  const { live } = useStanding();
  const can = useCan();
  const after = useDeferredValue(useParam('after')[0]);
  const season = useData(WeeksQuery, { after: after || null }).liveSeason;
  useRunningWork();
  if (!live || !season) return <NothingLive title="Weeks" />;

  const next = (live.week?.number ?? 0) + 1;
  const { holdWeeks, paused } = live.settings;
  const { nodes, pageInfo } = season.weeks;
  const edits = season.pendingEdits.changes.length;
  const run = async () =>
    watchJob(
      await perform(Run),
      `Running week ${next}`,
      `Week ${next} is ${holdWeeks ? 'held for review' : 'published'}.`,
    );
  const stage = async () => watchJob(await perform(Stage), `Building week ${next}`, `Week ${next} is held for review.`);
  const actions = (
    <>
      {can('ADVISE') && (
        <Link className="button" href="/weeks/preview">
          Preview
        </Link>
      )}
      {can('OPERATE') && !live.heldWeek && (
        <>
          {!holdWeeks && <Act action={stage}>Build and hold</Act>}
          <Ask
            className="primary"
            label={
              <>
                <Play /> Run week {next}
              </>
            }
            title={`Run week ${next} now?`}
            submit="Run the week"
            action={run}
          >
            <p>
              {holdWeeks
                ? 'It is written now, and held until someone releases it.'
                : 'It is written and published to games at once.'}{' '}
              The schedule stays as it is.
            </p>
          </Ask>
        </>
      )}
    </>
  );
  return (
    <Page title="Weeks" above={seasonName(live)} actions={actions}>
      <div className="split">
        <div className="card stack">
          <ol className="timeline weeks">
            {nodes.map((week) => (
              <WeekRow key={week.id} week={week} />
            ))}
          </ol>
          <p className="row">
            {after && <Link href="/weeks">Latest weeks</Link>}
            {pageInfo.hasNextPage && (
              <Link href={`/weeks?${new URLSearchParams({ after: pageInfo.endCursor ?? '' })}`}>Earlier weeks</Link>
            )}
          </p>
        </div>
        <Panel
          title="Coming up"
          note={
            paused || !live.nextWeekAt ? 'The schedule is paused.' : `Week ${next} is due ${when(live.nextWeekAt)}.`
          }
          actions={<Direct cast={season.npcs} />}
        >
          {edits > 0 && (
            <p className="callout warn">
              <Link href={`/seasons/${live.id}/changes`}>{count(edits, 'edit')}</Link> will ship with it.
            </p>
          )}
          <Directions />
        </Panel>
      </div>
    </Page>
  );
}
