import {
  BookOpen,
  BookUser,
  Braces,
  CalendarDays,
  ChartColumn,
  Clapperboard,
  Gamepad2,
  House,
  Languages,
  Library,
  type LucideIcon,
  Moon,
  Settings,
  ShieldCheck,
  Sparkles,
  Sun,
  Waypoints,
} from 'lucide-react';
import { type ReactNode, useEffect } from 'react';
import { Link, useLocation } from 'wouter';
import { useLiveUpdates, useReachable } from '../api/live.ts';
import { Boundary } from '../ui/boundary.tsx';
import { Empty } from '../ui/page.tsx';
import { inWords } from '../ui/wording.ts';
import { FolderNotice } from './folder-notice.tsx';
import mark from './mark.svg';
import { announce, Notices } from './notices.tsx';
import { SignOutButton } from './sign-out.tsx';
import { useCan, useStanding, useViewer } from './standing.ts';
import { toggleTheme, useTheme } from './theme.ts';

function Destination({
  href,
  icon: Icon,
  label,
  count,
}: {
  href: string;
  icon: LucideIcon;
  label: string;
  count?: number;
}) {
  const [path] = useLocation();
  const here = href === '/' ? path === href : path.startsWith(href);
  return (
    <Link href={href} aria-current={here ? 'page' : undefined}>
      <Icon />
      <span>{label}</span>
      {count ? <b title="Waiting for review">{count}</b> : null}
    </Link>
  );
}

function Navigation() {
  const can = useCan();
  const { live, drafts } = useStanding();
  const undecided = drafts.filter(({ approval }) => approval?.status !== 'APPROVED').length;
  useLiveUpdates();
  return (
    <nav aria-label="Workbench">
      <Destination href="/" icon={House} label="Overview" />
      <Destination
        href="/seasons"
        icon={BookOpen}
        label="Review"
        count={undecided + (live?.heldWeek && !live.heldWeek.clearedBy ? 1 : 0)}
      />
      <Destination href="/play" icon={Gamepad2} label="Play" />
      <Destination href="/world" icon={Waypoints} label="Relationships" />
      <Destination href="/weeks" icon={CalendarDays} label="Weeks" />
      <Destination href="/director" icon={Clapperboard} label="Director" />
      <Destination href="/analysis" icon={ChartColumn} label="Analysis" />
      <Destination href="/translation" icon={Languages} label="Translation" />
      <hr />
      <Destination href="/lore" icon={Library} label="Lore" />
      <Destination href="/glossary" icon={BookUser} label="Glossary" />
      <Destination href="/canon" icon={ShieldCheck} label="Canon" />
      {can('WRITE') && <Destination href="/start" icon={Sparkles} label="New season" />}
      <hr />
      <Destination href="/settings" icon={Settings} label="Settings" />
      <a href="/graphql" target="_blank" rel="noreferrer">
        <Braces />
        <span>GraphiQL</span>
      </a>
    </nav>
  );
}

export function Shell({ refusal, children }: { refusal?: string; children: ReactNode }) {
  const viewer = useViewer();
  const mayRead = useCan()('READ');
  const [path] = useLocation();
  const dark = useTheme() === 'dark';
  const reachable = useReachable();
  useEffect(() => {
    if (refusal) announce(`That link did not work, so you are still signed in as ${viewer?.name}.`);
  }, [refusal, viewer?.name]);
  useEffect(() => {
    if (path) scrollTo(0, 0);
  }, [path]);

  return (
    <div className="shell">
      <a className="skip" href="#content">
        Skip to the content
      </a>
      <header className="sidebar">
        <p className="brand">
          <img src={mark} alt="" width={26} height={26} />
          <span>World Forge</span>
        </p>
        {mayRead && <Navigation />}
        <div className="viewer">
          <p>
            <strong>{viewer?.name}</strong>
            <small>{inWords(viewer?.role ?? '')}</small>
          </p>
          <button type="button" className="icon" aria-label={dark ? 'Light theme' : 'Dark theme'} onClick={toggleTheme}>
            {dark ? <Sun /> : <Moon />}
          </button>
          <SignOutButton />
        </div>
      </header>
      <main id="content" tabIndex={-1}>
        {!reachable && (
          <p role="alert" className="offline">
            The server is out of reach. This page will catch up when it is back.
          </p>
        )}
        {mayRead && <FolderNotice />}
        {mayRead ? (
          <Boundary resetKey={path}>{children}</Boundary>
        ) : (
          <Empty title="This token is for a game, not for a person">Sign out, and use a sign-in link.</Empty>
        )}
      </main>
      <Notices />
    </div>
  );
}
