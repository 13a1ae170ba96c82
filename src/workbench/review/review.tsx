import { Gamepad2 } from 'lucide-react';
import { lazy } from 'react';
import { Link, useLocation, useParams } from 'wouter';
import { playPath } from '../play/position.ts';
import { useCan } from '../shell/standing.ts';
import { Outline } from '../story/outline.tsx';
import { Reading } from '../story/reading.tsx';
import { Stale, StaleNotice } from '../story/stale.tsx';
import { Timeline } from '../story/timeline.tsx';
import { useParam } from '../ui/address.ts';
import { Boundary } from '../ui/boundary.tsx';
import { Empty, Page } from '../ui/page.tsx';
import { inWords, seasonName, when } from '../ui/wording.ts';
import { type Bible, BibleContext, useBible, useBibleOf } from './bible.ts';
import { Changes } from './changes.tsx';
import { DraftDecisions, HeldWeekDecisions } from './decisions.tsx';
import { Doubts } from './doubts.tsx';
import { Entries } from './entries.tsx';
import { KeyHelp, pressControl, useKeys } from './keys.tsx';
import { PlaceMap } from './place-map.tsx';
import { ScheduleNotice } from './scheduled.tsx';
import { matching, SECTIONS } from './sections.ts';
import { SoftLocks } from './soft-locks.tsx';
import { Summary } from './summary.tsx';
import { Stranded } from './unsaved.tsx';

const Quest = lazy(async () => ({ default: (await import('./quest.tsx')).Quest }));
const Conversation = lazy(async () => ({ default: (await import('./conversation.tsx')).Conversation }));
const Roads = lazy(async () => ({ default: (await import('./roads.tsx')).Roads }));

const PARTS = ['Quest', 'Beat', 'Decision'];
/** The tabs that are no list of entries. */
const VIEWS = new Map([
  ['outline', Outline],
  ['timeline', Timeline],
  ['read', Reading],
  ['stale', Stale],
  ['changes', Changes],
]);

function standingOf({ season, target }: Bible): string {
  const { approval, heldWeek, status } = season;
  if (target.inHeldWeek)
    return `Week ${heldWeek?.number} · ${heldWeek?.clearedBy ? `release scheduled by ${heldWeek.clearedBy}` : 'held for review'}`;
  if (status === 'LIVE') return 'Live · passed edits ship with the next release';
  if (status !== 'DRAFT') return inWords(status);
  const waiting = approval?.status === 'PENDING' ? 'waiting for review' : 'with the writer';
  return `Revision ${approval?.revision} · ${approval?.goLiveAt ? `goes live ${when(approval.goLiveAt)}` : waiting}`;
}

function Tabs({ current }: { current: string }) {
  const { base, world, stale } = useBible();
  const seesAhead = useCan()('SECRETS');
  const [, navigate] = useLocation();
  const [q] = useParam('q');
  const [show] = useParam('show');
  const matches = matching(q, show);
  const kept = new URLSearchParams({ ...(q && { q }), ...(show && { show }) }).toString();
  const hrefOf = (name: string) => `${base}/${name}${kept && `?${kept}`}`;
  const sections = SECTIONS.map(({ name, label, entries }) => {
    // Unfiltered, "Chapters 10" should count chapters, and not their parts too.
    const found = entries(world).filter(kept ? matches : ({ __typename }) => !PARTS.includes(__typename));
    return { name, label, found: kept || name !== 'story' ? found.length : undefined };
  });
  const view = (name: string, found?: number) => ({ name, label: inWords(name), found });
  const tabs = [
    ...sections.slice(0, 1),
    ...['outline', 'timeline', ...(seesAhead ? ['read'] : [])].map((name) => view(name)),
    ...sections.slice(1),
    ...(stale.length > 0 || current === 'stale' ? [view('stale', stale.length)] : []),
    view('changes'),
  ];
  useKeys((key) => {
    const step = { '[': -1, ']': 1 }[key];
    const next = step && tabs[tabs.findIndex(({ name }) => name === current) + step];
    if (next) navigate(hrefOf(next.name));
    return Boolean(next) || pressControl(key);
  });
  return (
    <nav className="tabs" aria-label="Sections">
      {tabs.map(({ name, label, found }) => (
        <Link key={name} href={hrefOf(name)} aria-current={name === current ? 'page' : undefined}>
          {label} {found !== undefined && <small className={name === 'stale' ? 'pressing' : undefined}>{found}</small>}
        </Link>
      ))}
      <KeyHelp />
    </nav>
  );
}

function Contents({ name, identity }: { name: string; identity?: string }) {
  const section = SECTIONS.find((candidate) => candidate.name === name);
  if (identity && name === 'conversations') return <Conversation identity={decodeURIComponent(identity)} />;
  if (identity)
    return name === 'places' ? <PlaceMap identity={identity} /> : <Quest identity={decodeURIComponent(identity)} />;
  const View = VIEWS.get(name);
  if (View) return <View />;
  if (!section) return <Empty title="A season has no such section" />;
  return (
    <Entries key={name} section={section}>
      {name === 'story' && <Summary />}
      {name === 'places' && (
        <Boundary>
          <Roads />
        </Boundary>
      )}
    </Entries>
  );
}

/** A draft, a held week or any other season, as a story bible. */
export function Review({ inHeldWeek }: { inHeldWeek: boolean }) {
  const { seasonId = '', section = inHeldWeek ? 'changes' : 'story', identity } = useParams();
  const target = { seasonId, inHeldWeek };
  const bible = useBibleOf(target);
  const seesAhead = useCan()('SECRETS');
  const stranded = <Stranded target={target} bible={bible} />;
  if (!bible || bible.season.status === 'GENERATING') {
    return (
      <Page title="Review">
        {stranded}
        <Empty
          title={
            (bible && 'This season is still being written') ||
            (inHeldWeek ? 'No week is held' : 'There is no such season')
          }
        >
          <Link href="/seasons">See all seasons</Link>
        </Empty>
      </Page>
    );
  }
  const { season } = bible;
  const playable = seesAhead || season.number !== null;
  const decisions = inHeldWeek && season.heldWeek ? <HeldWeekDecisions week={season.heldWeek} /> : <DraftDecisions />;
  return (
    <BibleContext value={bible}>
      <Page
        title={season.theme}
        above={`${seasonName(season)} · ${standingOf(bible)}`}
        actions={
          <>
            {playable && (
              <Link className="button" href={playPath({ seasonId, week: bible.world.story.week })}>
                <Gamepad2 /> Play
              </Link>
            )}
            {decisions}
          </>
        }
      >
        <ScheduleNotice />
        {bible.open && (inHeldWeek || section === 'story' || section === 'chapters') && (
          <Boundary quiet>
            <SoftLocks />
            <Doubts />
          </Boundary>
        )}
        <Tabs current={section} />
        {stranded}
        {(section === 'story' || section === 'outline') && <StaleNotice />}
        <Boundary resetKey={section + identity}>
          <Contents name={section} identity={identity} />
        </Boundary>
      </Page>
    </BibleContext>
  );
}
