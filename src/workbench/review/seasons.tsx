import { ArrowRight } from 'lucide-react';
import { Fragment } from 'react';
import { Link } from 'wouter';
import { useData } from '../api/data.ts';
import { graphql } from '../generated/gql.ts';
import { useCan, useStanding, useWaitingEdits } from '../shell/standing.ts';
import { useParam } from '../ui/address.ts';
import { Boundary } from '../ui/boundary.tsx';
import { Empty, Page, Panel, Tag, type Tone } from '../ui/page.tsx';
import { count, inWords, seasonName, when } from '../ui/wording.ts';
import { WillFail } from './scheduled.tsx';
import { NamedSoftLock } from './soft-locks.tsx';

const SeasonsQuery = graphql(`
  query Seasons {
    seasons(first: 500) { nodes { id number theme status model createdAt createdBy } }
    jobs(status: RUNNING) { nodes { id kind } }
  }
`);

const TONES: Record<string, Tone> = { LIVE: 'good', DRAFT: 'warn', REJECTED: 'bad' };

const Call = ({ href, label, title }: { href: string; label: string; title: string }) => (
  <Link className="call" href={href}>
    <span>
      <span className="eyebrow">{label}</span>
      <span className="prose">{title}</span>
    </span>
    <ArrowRight />
  </Link>
);

function ProposalsCall({ seasonId }: { seasonId: string }) {
  const { proposed } = useWaitingEdits();
  if (proposed === 0) return null;
  const label = `${count(proposed, 'proposal is', 'proposals are')} waiting for review`;
  return <Call href={`/seasons/${seasonId}/changes`} label={label} title="Players get none until it is passed" />;
}

/** Whatever waits for a person. */
export function Waiting() {
  const seesProposals = useCan()('SECRETS');
  const { live, drafts } = useStanding();
  const passedBy = live?.heldWeek?.clearedBy;
  const release =
    live?.nextWeekAt && !live.settings.paused
      ? `Players get it ${when(live.nextWeekAt)}`
      : 'It waits, since the schedule is paused';
  return (
    <>
      {live?.heldWeek && (
        <Call
          href={`/seasons/${live.id}/held`}
          label={`Week ${live.heldWeek.number} ${passedBy ? `was scheduled for release by ${passedBy}` : 'is held'}`}
          title={passedBy ? release : 'Read what it changes before players get it'}
        />
      )}
      {live && seesProposals && <ProposalsCall seasonId={live.id} />}
      {drafts.map(({ id, theme, approval }) => (
        <Fragment key={id}>
          <Call
            href={`/seasons/${id}`}
            label={
              approval?.goLiveAt
                ? `An approved draft goes live ${when(approval.goLiveAt)}`
                : 'A draft is waiting for review'
            }
            title={theme}
          />
          {approval?.goLiveAt && (
            <Boundary quiet>
              <WillFail approvalId={approval.id} />
            </Boundary>
          )}
        </Fragment>
      ))}
    </>
  );
}

export function Seasons() {
  const { seasons, jobs } = useData(SeasonsQuery);
  const mayWrite = useCan()('WRITE');
  const [softLock] = useParam('softLock');
  const forging = mayWrite ? jobs.nodes.filter(({ kind }) => kind === 'generate-season') : [];
  return (
    <Page title="Review" lead="Read a season as a story bible, and decide what goes live.">
      {softLock && <NamedSoftLock id={softLock} />}
      <Waiting />
      {forging.map(({ id }) => (
        <Call key={id} href={`/start?job=${id}`} label="A draft is being generated" title="Follow its progress" />
      ))}
      {seasons.nodes.length === 0 ? (
        <Empty title="There are no seasons yet">{mayWrite && <Link href="/start">Generate the first</Link>}</Empty>
      ) : (
        <Panel title="All seasons">
          <ul className="rows">
            {seasons.nodes.map((season) => (
              <li key={season.id} className="stack tight">
                <p className="row">
                  {season.number && <span className="eyebrow">{seasonName(season)}</span>}
                  <Tag tone={TONES[season.status]}>{inWords(season.status)}</Tag>
                </p>
                <Link className="prose" href={`/seasons/${season.id}`}>
                  {season.theme}
                </Link>
                <small>
                  Written by {season.model ?? 'the procedural writer'} for {season.createdBy} · {when(season.createdAt)}
                </small>
              </li>
            ))}
          </ul>
        </Panel>
      )}
    </Page>
  );
}
