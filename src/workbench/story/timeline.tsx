import { useDeferredValue, useRef } from 'react';
import { Link } from 'wouter';
import { useData } from '../api/data.ts';
import type { BeatFragment, BeatKind } from '../generated/graphql.ts';
import { graphql } from '../generated/index.ts';
import { publishedWeekOf, useBible } from '../review/bible.ts';
import { useParam } from '../ui/address.ts';
import { Choice } from '../ui/changes.tsx';
import { Empty } from '../ui/page.tsx';
import { groupBy, numbered } from '../ui/wording.ts';
import { BeatBody, KindTag, optionName } from './beat.tsx';
import { EditBeat } from './beat-form.tsx';
import { choicesOf } from './plot.ts';

const TimelineQuery = graphql(`
  query Timeline($seasonId: ID!, $inHeldWeek: Boolean!, $week: Int!, $npcId: ID, $kinds: [BeatKind!], $before: String) {
    season(id: $seasonId) {
      timeline(last: 60, before: $before, npcId: $npcId, kinds: $kinds) {
        nodes { ...Beat lines { key text speaker { name } } }
        pageInfo { hasPreviousPage startCursor }
      }
    }
    world(seasonId: $seasonId, inHeldWeek: $inHeldWeek) {
      present: beats(week: $week, happened: true, npcId: $npcId, kinds: $kinds) @include(if: $inHeldWeek) {
        ...Beat lines { key text speaker { name } }
      }
      coming: beats(happened: false, npcId: $npcId, kinds: $kinds) { ...Beat }
    }
  }
`);

type Told = BeatFragment & { lines?: { key: string; text: string; speaker: { name: string } }[] };

const SCOPES: Record<string, { label: string; kinds: BeatKind[] }> = {
  main: { label: 'The main plot', kinds: ['CHAPTER', 'OUTCOME', 'REVEAL'] },
  side: { label: 'Subplots', kinds: ['SUBPLOT'] },
  goals: { label: 'New goals', kinds: ['GOAL'] },
  feuds: { label: 'Feuds', kinds: ['FEUD'] },
};

function Causes({ beat: { causes, chapter, option } }: { beat: BeatFragment }) {
  // Its own chapter and option are in its heading.
  const named = causes.flatMap((cause) => {
    if (cause.__typename === 'DecisionOption') return cause.id === option?.id ? [] : `players chose “${cause.text}”`;
    return cause.identity === chapter?.id
      ? []
      : `${cause.__typename === 'Beat' ? '' : `the ${cause.__typename.toLowerCase()} `}“${cause.label}”`;
  });
  return numbered(named).map(([place, cause]) => (
    <p key={place} className="meta cause" title={cause}>
      Because of {cause}
    </p>
  ));
}

function Row({ beat }: { beat: Told }) {
  const bible = useBible();
  const { world, base } = bible;
  const { identity, kind, option, happened, week, lines = [] } = beat;
  const chapter = world.chapters.find((one) => one.identity === beat.chapter?.id);
  return (
    <li className="timeline-beat">
      <KindTag of={kind} number={kind === 'CHAPTER' ? chapter?.number : undefined} />
      <div className="stack tight">
        {option && (
          <strong>
            {happened
              ? week > publishedWeekOf(bible)
                ? 'So far, players choose'
                : 'Players chose'
              : 'If players choose'}{' '}
            {optionName(option)}
          </strong>
        )}
        <BeatBody beat={beat} />
        <Causes beat={beat} />
        {lines.length > 0 && (
          <details className="fold cite">
            <summary>What people say of it ({lines.length})</summary>
            {lines.map(({ key, text, speaker }) => (
              <p key={key} className="prose">
                <small>{speaker.name}</small> {text}
              </p>
            ))}
          </details>
        )}
      </div>
      <div className="actions">
        {week >= world.story.week && <EditBeat beat={beat} />}
        {chapter && <Link href={`${base}/outline?${new URLSearchParams({ item: identity })}`}>Outline</Link>}
      </div>
    </li>
  );
}

function useWeekNote(): (week: number) => string | undefined {
  const { world, season, target } = useBible();
  const present = (target.inHeldWeek && 'Held') || (season.status === 'LIVE' ? 'Now' : undefined);
  return (week) => (week > world.story.week ? 'Planned' : week === world.story.week ? present : undefined);
}

/** What has happened in the season, week by week, and then what the outline has in store on every branch. */
export function Timeline() {
  const { target, world, base } = useBible();
  const [npcId, setNpcId] = useParam('who');
  const [scope, setScope] = useParam('only');
  const [before, setBefore] = useParam('before');
  const noteOf = useWeekNote();
  const present = useRef<HTMLLIElement>(null);
  const { season, world: ahead } = useData(TimelineQuery, {
    ...target,
    week: world.story.week,
    npcId: useDeferredValue(npcId) || null,
    kinds: SCOPES[useDeferredValue(scope)]?.kinds ?? null,
    before: useDeferredValue(before) || null,
  });
  const later = before ? [] : [...(ahead?.present ?? []), ...(ahead?.coming ?? [])];
  const beats: Told[] = [...(season?.timeline.nodes ?? []), ...later];
  const { hasPreviousPage, startCursor } = season?.timeline.pageInfo ?? {};
  const filter = (set: (value: string) => void) => (value: string | null) => {
    setBefore('');
    set(value ?? '');
  };
  return (
    <>
      <search className="row">
        <Choice
          label="Character"
          none="Everyone"
          of={choicesOf(world.npcs)}
          value={npcId}
          onChange={filter(setNpcId)}
        />
        <Choice
          label="Kind of beat"
          none="All beats"
          of={Object.entries(SCOPES).map(([name, { label }]) => [name, label])}
          value={scope}
          onChange={filter(setScope)}
        />
        <span className="push" />
        {beats.some(({ week }) => week < world.story.week) && beats.some(({ week }) => week === world.story.week) && (
          <button type="button" onClick={() => present.current?.scrollIntoView()}>
            Go to week {world.story.week}
          </button>
        )}
        {hasPreviousPage && (
          <button type="button" onClick={() => setBefore(startCursor ?? '')}>
            Earlier beats
          </button>
        )}
        {before && (
          <button type="button" onClick={() => setBefore('')}>
            Latest beats
          </button>
        )}
      </search>
      {beats.length === 0 && (
        <Empty title="No beat to show">
          Beats come from <Link href={`${base}/outline`}>the outline</Link>, and from each week as it is planned.
        </Empty>
      )}
      <ol className="beat-weeks">
        {groupBy(beats, ({ week }) => String(week)).map(([week, ofWeek]) => (
          <li
            key={week}
            ref={Number(week) === world.story.week ? present : undefined}
            className={noteOf(Number(week))?.toLowerCase()}
          >
            <div>
              <h2>Week {week}</h2>
              <small>{noteOf(Number(week))}</small>
            </div>
            <ol className="card rows">
              {ofWeek.map((beat) => (
                <Row key={beat.identity} beat={beat} />
              ))}
            </ol>
          </li>
        ))}
      </ol>
    </>
  );
}
