import './no-eval.ts';
import '../styles/play.css';
import { useEffect, useMemo, useState } from 'react';
import { useParams, useSearchParams } from 'wouter';
import { type ContentPackage, newProgress } from '../../client/index.ts';
import { useCan } from '../shell/standing.ts';
import { Boundary } from '../ui/boundary.tsx';
import { Page, Tag } from '../ui/page.tsx';
import { Annotation } from './annotation.tsx';
import { Calendar, LocalePicker } from './calendar.tsx';
import { PlayContext } from './context.ts';
import { Game } from './game.ts';
import type { Heard } from './heard.ts';
import { Journal } from './journal.tsx';
import { News } from './news.tsx';
import { type PlayedWeek, usePlayedWeek } from './package.ts';
import { Places } from './places.tsx';
import { branchOf, type Position, positionIn } from './position.ts';
import { keepSave, saveUpTo } from './saves.ts';
import { Stage } from './stage.tsx';
import { State } from './state.tsx';
import { Stroll } from './stroll.ts';
import { Transcript } from './transcript.tsx';

const PANELS = { Journal, Locations: Places, News, Heard: Transcript, State };

function Side() {
  const [shown, show] = useState<keyof typeof PANELS>('Journal');
  const Panel = PANELS[shown];
  return (
    <aside className="side" aria-label="Your game">
      <div className="side-tabs">
        {(Object.keys(PANELS) as (keyof typeof PANELS)[]).map((name) => (
          <button key={name} type="button" aria-pressed={name === shown} onClick={() => show(name)}>
            {name}
          </button>
        ))}
      </div>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls. */}
      <section key={shown} className="stack loose" aria-label={shown} tabIndex={0}>
        <Panel />
      </section>
    </aside>
  );
}

function open(position: Position, week: PlayedWeek, content: ContentPackage): { game: Game; stroll: Stroll } {
  const { seasonId, winners = [], caughtUp, talk } = position;
  const save = { player: newProgress(), ...saveUpTo(seasonId, week.number), week: week.number, winners };
  const game = new Game(content, save, week.standIns);
  const stroll = new Stroll(game);
  if (caughtUp) game.catchUp();
  if (talk) stroll.stage(talk);
  return { game, stroll };
}

function Week({ position, week }: { position: Position; week: PlayedWeek }) {
  const { locale } = position;
  const content = useMemo(() => (locale ? week.content.in(locale) : week.content), [week.content, locale]);
  const [{ game, stroll }] = useState(() => open(position, week, content));
  const [annotated, annotate] = useState<Heard>();
  const mayAdvise = useCan()('ADVISE');
  const { seasonId } = position;
  useEffect(() => {
    if (game.content !== content) game.apply(content, week.standIns);
  }, [game, content, week.standIns]);
  useEffect(() => {
    const keep = () => keepSave(seasonId, game.save);
    keep();
    return game.changes.subscribe(keep);
  }, [game, seasonId]);

  const playing = useMemo(
    () => ({
      position,
      week,
      game,
      stroll,
      lang: locale || content.language,
      annotate: mayAdvise ? annotate : undefined,
    }),
    [position, week, game, stroll, content, locale, mayAdvise],
  );
  const above = (
    <>
      Play · chapter {content.chapters.length} · week {week.number}{' '}
      {week.source === 'REHEARSED' && <Tag tone="secret">A rehearsal, which stores nothing</Tag>}
    </>
  );
  return (
    <PlayContext value={playing}>
      <div className="play">
        <Page
          title={content.chapters.at(-1)?.title ?? 'Play'}
          above={above}
          actions={
            <>
              <LocalePicker />
              <Calendar />
            </>
          }
        >
          <div className="table">
            <Stage />
            <Side />
          </div>
        </Page>
      </div>
      {annotated && <Annotation heard={annotated} onClose={() => annotate(undefined)} />}
    </PlayContext>
  );
}

function Loaded({ position }: { position: Position }) {
  const week = usePlayedWeek(position);
  return <Week key={`${branchOf(position)} ${week.number}`} position={position} week={week} />;
}

/** A season's week, played on the game client. */
export function Play() {
  const { seasonId = '' } = useParams();
  const position = positionIn(seasonId, useSearchParams()[0]);
  return (
    <Boundary resetKey={branchOf(position)}>
      <Loaded position={position} />
    </Boundary>
  );
}
