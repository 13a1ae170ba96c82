import { Link, useParams } from 'wouter';
import { useData } from '../api/data.ts';
import { WeekChart } from '../figures/chart.tsx';
import { TensionMark } from '../figures/tension.tsx';
import { graphql } from '../generated/gql.ts';
import type { FeelingFragment } from '../generated/graphql.ts';
import { Empty, Figures, NothingLive, Page, Panel } from '../ui/page.tsx';
import { groupBy } from '../ui/wording.ts';
import { TurnTag } from '../weeks/undone.tsx';

graphql(`
  fragment Feeling on Relationship {
    ...TieRow trust rivalry resentment
    tensionHistory { week tension moves { by beat { id week text } } }
    reasonHistory { week reason tension }
  }
`);

const TieQuery = graphql(`
  query Tie($id: ID!) {
    package {
      entity(identity: $id) {
        __typename
        ... on Relationship {
          ...Feeling
          reverse { ...Feeling }
          source { subplots { id title summary npcs { id } } }
        }
      }
    }
  }
`);

const COLORS = ['--feud', '--secret'];

const titleOf = ({ source, target }: FeelingFragment): string => `${source.name} towards ${target.name}`;

function Feeling({ of }: { of: FeelingFragment }) {
  const { tension, trust, rivalry, resentment, reason, reasonHistory } = of;
  const moves = of.tensionHistory.flatMap(({ week, moves }) =>
    moves.flatMap(({ by, beat }) => (beat ? { week, by, beat } : [])),
  );
  return (
    <Panel title={titleOf(of)} actions={<TensionMark tension={tension} />}>
      <p className="prose large">{reason}</p>
      <Figures of={{ Trust: trust, Rivalry: rivalry, Resentment: resentment }} />
      <h3 className="eyebrow">How it came to this</h3>
      <ol className="timeline">
        {reasonHistory.toReversed().map((turn, place, turns) => (
          <li key={turn.week}>
            <p className="spread">
              <small>
                Week {turn.week} <TurnTag week={turn.week} replacedIn={turns[place - 1]?.week} />
              </small>
              <TensionMark tension={turn.tension} />
            </p>
            <p className="prose">{turn.reason}</p>
          </li>
        ))}
      </ol>
      {moves.length > 0 && <h3 className="eyebrow">What moved it</h3>}
      <ul className="rows">
        {groupBy(moves, ({ beat }) => beat.id)
          .reverse()
          .map(([id, ofBeat]) => (
            <li key={id}>
              <p className="prose">{ofBeat[0]?.beat.text}</p>
              <small>
                {ofBeat.map(({ week, by }) => `${by > 0 ? '+' : '−'}${Math.abs(by)} in week ${week}`).join(', ')}
              </small>
            </li>
          ))}
      </ul>
    </Panel>
  );
}

/** What lies between two characters, in both directions, as players have it now and as it went. */
export function Tie() {
  const released = useData(TieQuery, { id: useParams().tieId ?? '' }).package;
  if (!released) return <NothingLive title="Relationships" />;
  const tie = released.entity;
  if (tie?.__typename !== 'Relationship') {
    return (
      <Page title="Relationships">
        <Empty title="Players have no such relationship">
          <Link href="/world">See who is at odds</Link>
        </Empty>
      </Page>
    );
  }
  const { source, target } = tie;
  const feelings: FeelingFragment[] = tie.reverse ? [tie, tie.reverse] : [tie];
  const weeks = [...new Set(feelings.flatMap(({ tensionHistory }) => tensionHistory.map(({ week }) => week)))];
  const subplots = source.subplots.filter(({ npcs }) => npcs.some(({ id }) => id === target.id));
  const feuds = feelings.filter(({ tense }) => tense).length;
  return (
    <Page
      title={`${source.name} and ${target.name}`}
      above={<Link href="/world">Relationships</Link>}
      lead={['They are not feuding now.', 'A feud, on one side.', 'A feud, on both sides.'][feuds]}
      actions={[source, target].map(({ id, name }) => (
        <Link key={id} className="button" href={`/world/${id}`}>
          {name}
        </Link>
      ))}
    >
      <Panel title="Tension" note="As players had it at the end of each week.">
        {weeks.length < 2 ? (
          <p className="muted">A chart appears once a week has passed.</p>
        ) : (
          <WeekChart
            label="Tension by week"
            points={weeks.sort((a, b) => a - b).map((week) => ({ week }))}
            threshold={{ at: 50, label: 'Feud' }}
            series={feelings.map((feeling, side) => ({
              name: titleOf(feeling),
              value: ({ week }) => feeling.tensionHistory.find((point) => point.week === week)?.tension,
              color: COLORS[side] ?? '--muted',
            }))}
          />
        )}
      </Panel>
      <div className="split even">
        {feelings.map((feeling) => (
          <Feeling key={feeling.id} of={feeling} />
        ))}
        {subplots.length > 0 && (
          <Panel title="Subplots that they share">
            <ul className="rows">
              {subplots.map(({ id, title, summary }) => (
                <li key={id}>
                  <strong>{title}</strong>
                  <p className="prose">{summary}</p>
                </li>
              ))}
            </ul>
          </Panel>
        )}
      </div>
    </Page>
  );
}
