import { lazy } from 'react';
import { Link, Redirect } from 'wouter';
import { useData } from '../api/data.ts';
import { graphql } from '../generated/gql.ts';
import { Waiting } from '../review/seasons.tsx';
import { useStanding } from '../shell/standing.ts';
import { Boundary } from '../ui/boundary.tsx';
import { Figures, Page, Panel } from '../ui/page.tsx';
import { seasonName, when } from '../ui/wording.ts';

const TensionChart = lazy(async () => ({ default: (await import('../figures/chart.tsx')).TensionChart }));

const HomeQuery = graphql(`
  query Home {
    liveSeason {
      npcs { id }
      chapters { open }
      quests { state }
      subplots { id title summary }
      tensionReport { points { week tension peak feuds } }
      week {
        number
        story { transitionNarrative }
        selections(chosen: true) { npc { id name goal } }
      }
    }
  }
`);

const SHOWN = 6;

function LiveSeason() {
  const season = useData(HomeQuery).liveSeason;
  if (!season?.week) return null;
  const { week, chapters, tensionReport } = season;
  const changed = week.selections.flatMap(({ npc }) => npc ?? []).slice(0, SHOWN);
  return (
    <>
      <Figures
        of={{
          Characters: season.npcs.length,
          'Chapters open': `${chapters.filter(({ open }) => open).length} of ${chapters.length}`,
          'Open quests': season.quests.filter(({ state }) => state === 'OPEN').length,
          Subplots: season.subplots.length,
          Feuds: tensionReport.points.at(-1)?.feuds ?? 0,
        }}
      />
      <div className="split">
        <div className="stack loose">
          <Panel
            title="This week’s news"
            actions={<Link href={`/weeks/${week.number}`}>All of week {week.number}</Link>}
          >
            <p className="prose large">{week.story.transitionNarrative}</p>
          </Panel>
          <Panel title="Tension" actions={<Link href="/world">See who is at odds</Link>}>
            <Boundary>
              <TensionChart points={tensionReport.points} />
            </Boundary>
          </Panel>
        </div>
        <Panel title="New goals this week">
          {changed.length === 0 && <p className="muted">Nobody has changed yet.</p>}
          <ul className="rows">
            {changed.map(({ id, name, goal }) => (
              <li key={id}>
                <Link href={`/world/${id}`}>{name}</Link>
                <p className="prose">{goal}</p>
              </li>
            ))}
          </ul>
        </Panel>
      </div>
    </>
  );
}

export function Home() {
  const { live, drafts } = useStanding();
  if (!live) return <Redirect replace to={drafts.length > 0 ? '/seasons' : '/start'} />;
  const next = live.settings.paused ? 'schedule paused' : live.nextWeekAt && `next week ${when(live.nextWeekAt)}`;
  return (
    <Page
      title={live.theme}
      above={[seasonName(live), `week ${live.week?.number ?? 0}`, next].filter(Boolean).join(' · ')}
    >
      <Waiting />
      <LiveSeason />
    </Page>
  );
}
