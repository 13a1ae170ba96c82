import { useDeferredValue, useMemo } from 'react';
import { Link, useLocation } from 'wouter';
import { useData } from '../api/data.ts';
import { Network } from '../figures/network.tsx';
import { bandOf, TensionLegend } from '../figures/tension.tsx';
import { graphql } from '../generated/gql.ts';
import type { TiesQuery } from '../generated/graphql.ts';
import { useStanding } from '../shell/standing.ts';
import { useParam } from '../ui/address.ts';
import { Options, SearchBox } from '../ui/form.tsx';
import { Empty, NothingLive, Page, Panel } from '../ui/page.tsx';
import { count, folded, groupBy, seasonName } from '../ui/wording.ts';
import { UndoneNote } from '../weeks/undone.tsx';
import { Ties, tiePath, worstOfPairs } from './ties.tsx';

const TiesDocument = graphql(`
  query Ties($week: Int!) {
    liveSeason {
      week(number: $week) {
        newGoals { id }
        latestPackage {
          npcs { id name role faction location { id name } }
          relationships { ...TieRow }
        }
      }
    }
  }
`);

type Week = NonNullable<NonNullable<NonNullable<TiesQuery['liveSeason']>['week']>['latestPackage']>;

const LISTED = 7;
/** A larger cast is a thicket when drawn whole, so it opens on its quarrels. */
const LEGIBLE = 80;
const EMBROILED = 50;

/** `whom` is `all`, `odds` or a location. */
function castOf({ npcs, relationships }: Week, whom: string): Week {
  const tensest = relationships
    .toSorted((a, b) => b.tension - a.tension)
    .flatMap(({ source, target }) => [source.id, target.id]);
  const there = npcs.filter(({ location }) => whom === 'all' || location.id === whom).map(({ id }) => id);
  const ids = new Set(whom === 'odds' ? [...new Set(tensest)].slice(0, EMBROILED) : there);
  return {
    npcs: npcs.filter(({ id }) => ids.has(id)),
    relationships: relationships.filter(({ source, target }) => ids.has(source.id) && ids.has(target.id)),
  };
}

/** One line for each pair, coloured by the worse of their two feelings. The tensest are drawn last, on top. */
function graphOf({ npcs, relationships }: Week, changed: readonly { id: string }[]) {
  const pairs = worstOfPairs(relationships);
  const feuds = new Map(
    groupBy(
      pairs.filter(({ tense }) => tense).flatMap(({ source, target }) => [source.id, target.id]),
      String,
    ),
  );
  return {
    pairs,
    nodes: npcs.map(({ id, name }) => ({
      id,
      label: name,
      size: 15 + 4 * Math.min(4, feuds.get(id)?.length ?? 0),
      color: changed.some((npc) => npc.id === id) ? '--secret' : '--muted',
    })),
    edges: pairs.toReversed().map(({ id, source, target, tension }) => {
      const { color, width } = bandOf(tension);
      return { id, source: source.id, target: target.id, color, width };
    }),
  };
}

function People({ npcs }: Pick<Week, 'npcs'>) {
  const [query, setQuery] = useParam('q');
  const found = npcs.filter(({ name, role, faction }) =>
    folded(`${name} ${role} ${faction ?? ''}`).includes(folded(query)),
  );
  return (
    <Panel title="The cast" actions={<SearchBox label="Find a character" value={query} onChange={setQuery} />}>
      {found.length === 0 && <p className="muted">Nobody matches.</p>}
      <ul className="people">
        {found
          .sort((a, b) => a.name.localeCompare(b.name))
          .map(({ id, name, role }) => (
            <li key={id}>
              <Link href={`/world/${id}`}>{name}</Link>
              <small>{role}</small>
            </li>
          ))}
      </ul>
    </Panel>
  );
}

function Relationships({ last }: { last: number }) {
  const [, navigate] = useLocation();
  const [chosen, setChosen] = useParam('week', String(last));
  const number = useDeferredValue(Math.max(0, Math.min(last, Number.parseInt(chosen, 10) || 0)));
  const found = useData(TiesDocument, { week: number }).liveSeason?.week;
  const week = found?.latestPackage;
  const large = (week?.npcs.length ?? 0) > LEGIBLE;
  const [whom, setWhom] = useParam('whom', large ? 'odds' : 'all');
  const graph = useMemo(
    () => found?.latestPackage && graphOf(castOf(found.latestPackage, whom), found.newGoals),
    [found, whom],
  );
  if (!week || !graph) return <Empty title={`Week ${number} has not been published`} />;
  const places = new Map(week.npcs.map(({ location }) => [location.id, `At ${location.name}`]));
  const feuds = week.relationships.filter(({ tense }) => tense).length;
  return (
    <>
      <div className="split">
        <div className="card flush web">
          <div className="slider">
            <strong>Week {chosen}</strong>
            <input
              type="range"
              aria-label="Week"
              min={0}
              max={last}
              value={chosen}
              disabled={last === 0}
              onChange={(event) => setChosen(event.target.value)}
            />
            <select aria-label="Whom to show" value={whom} onChange={(event) => setWhom(event.target.value)}>
              <option value="all">Everyone</option>
              {large && <option value="odds">The {EMBROILED} most at odds</option>}
              <Options of={[...places]} />
            </select>
          </div>
          <Network
            label={`Relationships of ${count(graph.nodes.length, 'character')} in week ${number}`}
            nodes={graph.nodes}
            edges={graph.edges}
            onChoose={(id, kind) => navigate(kind === 'node' ? `/world/${id}` : tiePath(id))}
          />
          <div className="row legend under">
            <TensionLegend />
            <span className="push">
              <i className="dot changed" /> New goal in week {number}
            </span>
          </div>
        </div>
        <Panel title="Most at odds" note={`${count(feuds, 'feud')} in week ${number}`}>
          {number < last && (
            <p className="callout warn">
              This is the past: the relationships as players had them at the end of week {number}.{' '}
              <Link href="/world">See them as they are now</Link>
            </p>
          )}
          <UndoneNote week={number} showsEnd />
          <Ties of={graph.pairs.slice(0, LISTED)} />
        </Panel>
      </div>
      <People npcs={week.npcs} />
    </>
  );
}

export function World() {
  const { live } = useStanding();
  if (!live) return <NothingLive title="Relationships" />;
  return (
    <Page
      title="Relationships"
      above={seasonName(live)}
      actions={
        <Link className="button" href={`/seasons/${live.id}`}>
          Read the story bible
        </Link>
      }
    >
      <Relationships last={live.week?.number ?? 0} />
    </Page>
  );
}
