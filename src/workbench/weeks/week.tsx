import { Link, useLocation, useParams } from 'wouter';
import { useData } from '../api/data.ts';
import { perform } from '../api/request.ts';
import { graphql } from '../generated/gql.ts';
import type { WeekQuery } from '../generated/graphql.ts';
import { announce } from '../shell/notices.tsx';
import { useCan, useStanding } from '../shell/standing.ts';
import { BeatList } from '../story/beat.tsx';
import { Boundary } from '../ui/boundary.tsx';
import { Ask, Problem } from '../ui/form.tsx';
import { Empty, NothingLive, Page, Panel, Table, Tag } from '../ui/page.tsx';
import { count, when } from '../ui/wording.ts';
import { FORMULA, SCORE_COLUMNS, ScoreCells } from '../world/selection.tsx';
import { Corrections } from './corrections.tsx';
import { basisIn, RollbackEffect } from './effect.tsx';
import { UndoneNote } from './undone.tsx';
import { WeekChanges } from './week-changes.tsx';

const WeekDocument = graphql(`
  query Week($number: Int!) {
    liveSeason {
      week(number: $number) {
        status publishedAt clearedBy
        story { transitionNarrative }
        newBeats { ...Beat }
        latestPackage { story { transitionNarrative revelations { week text } } }
        selections(chosen: true) { ...Score npc { id name } }
        packages { name version releasedAt manifestUrl withdrawnAt exportProblem files { name bytes } }
      }
    }
  }
`);
const RollBack = graphql(`
  mutation RollBack($toWeek: Int!, $basis: ID!) {
    result: rollBack(toWeek: $toWeek, basis: $basis) { __typename ... on Package { version week } ...Problem }
  }
`);

type Package = NonNullable<NonNullable<WeekQuery['liveSeason']>['week']>['packages'][number];

const kilobytes = (bytes: number): string => `${Math.ceil(bytes / 1000).toLocaleString('en')} kB`;

function PackageFiles({ name, version, releasedAt, manifestUrl, withdrawnAt, exportProblem, files }: Package) {
  return (
    <li className="stack tight">
      <p className="row">
        <strong>{name}</strong> <Tag>Version {version}</Tag> {withdrawnAt && <Tag tone="bad">Withdrawn</Tag>}
      </p>
      <small>Released {when(releasedAt)}</small>
      <Problem error={exportProblem ? { message: exportProblem } : null} />
      {!withdrawnAt && (
        <details className="fold cite">
          <summary>
            {count(files.length, 'file')}, {kilobytes(files.reduce((sum, { bytes }) => sum + bytes, 0))}
          </summary>
          {files.map((file) => (
            <p key={file.name} className="spread">
              <a href={manifestUrl.replace(/[^/]+$/, file.name)} download>
                {file.name}
              </a>
              <small>{kilobytes(file.bytes)}</small>
            </p>
          ))}
        </details>
      )}
    </li>
  );
}

export function Week() {
  const given = useParams().number ?? '';
  const number = /^\d{1,6}$/.test(given) ? Number(given) : -1;
  const { live } = useStanding();
  const week = useData(WeekDocument, { number }).liveSeason?.week;
  const mayOperate = useCan()('OPERATE');
  const [, navigate] = useLocation();
  if (!live) return <NothingLive title="Weeks" />;

  if (!week?.latestPackage) {
    return (
      <Page title="Weeks">
        {week?.status === 'HELD' ? (
          <Empty
            title={`Week ${number} ${week.clearedBy ? `was scheduled for release by ${week.clearedBy}` : 'is held'}`}
          >
            <Link href={`/seasons/${live.id}/held`}>{week.clearedBy ? 'Read it' : 'Review it'}</Link>
          </Empty>
        ) : (
          <Empty title="No such week has been published">
            <Link href="/weeks">See the weeks</Link>
          </Empty>
        )}
      </Page>
    );
  }
  const { story } = week.latestPackage;
  const last = live.week?.number ?? 0;
  async function rollBack(form: FormData): Promise<void> {
    const released = await perform(RollBack, { toWeek: number, basis: basisIn(form) });
    announce(`Rolled back to week ${number}, as version ${released.version}.`);
    navigate(`/weeks/${released.week}`);
  }
  const neighbour = (to: number) =>
    to >= 0 &&
    to <= last && (
      <Link className="button" href={`/weeks/${to}`}>
        {to < number ? `← Week ${to}` : `Week ${to} →`}
      </Link>
    );
  const actions = (
    <>
      {neighbour(number - 1)}
      {neighbour(number + 1)}
      {mayOperate && number < last && (
        <Ask
          danger
          label="Roll back to here"
          title={`Roll back to week ${number}?`}
          submit="Roll back"
          action={rollBack}
        >
          <p>
            This undoes what the {count(last - number, 'later week')} did. Games get it at once, as a correction of week{' '}
            {last}.
          </p>
          <p className="muted">
            Open chapters, settled decisions, told secrets, text locks and what people corrected all stay, and no saved
            game is stranded. If the main plot has moved on since, its people keep their present goals.
          </p>
          <RollbackEffect toWeek={number} />
        </Ask>
      )}
    </>
  );
  return (
    <Page title={`Week ${number}`} above={<Link href="/weeks">Weeks</Link>} actions={actions}>
      <UndoneNote week={number} />
      <div className="split">
        <Panel
          title="The news"
          note={number === last ? 'As players have it now.' : 'As players had it when the week ended.'}
        >
          <p className="prose large">{story.transitionNarrative}</p>
          {story.revelations
            .filter((revelation) => revelation.week === number)
            .map(({ text }) => (
              <p key={text} className="callout secret">
                <strong>Revealed:</strong> {text}
              </p>
            ))}
          {story.transitionNarrative !== week.story.transitionNarrative && (
            <details className="fold">
              <summary>As it was first published</summary>
              <p className="prose">{week.story.transitionNarrative}</p>
            </details>
          )}
        </Panel>
        <Panel title={week.packages.length > 1 ? 'Packages' : 'Package'}>
          <ul className="rows">
            {week.packages.map((released) => (
              <PackageFiles key={released.version} {...released} />
            ))}
          </ul>
        </Panel>
      </div>
      {week.newBeats.length > 0 && (
        <Panel title="What happened" actions={<Link href={`/seasons/${live.id}/timeline`}>The season’s timeline</Link>}>
          <BeatList of={week.newBeats} />
        </Panel>
      )}
      {week.packages.length > 1 && (
        <Boundary>
          <Corrections key={number} number={number} />
        </Boundary>
      )}
      {week.selections.length > 0 && (
        <Panel
          title="Who was chosen, and why"
          note={FORMULA}
          actions={<Link href={`/director?week=${number}`}>The director’s reasons</Link>}
        >
          <Table columns={['Character', ...SCORE_COLUMNS]}>
            {week.selections.map((selection) => (
              <tr key={selection.rank}>
                <td>{selection.npc && <Link href={`/world/${selection.npc.id}`}>{selection.npc.name}</Link>}</td>
                <ScoreCells of={selection} />
              </tr>
            ))}
          </Table>
        </Panel>
      )}
      {number > 0 && (
        <Boundary>
          <WeekChanges key={number} number={number} />
        </Boundary>
      )}
    </Page>
  );
}
