import { Link } from 'wouter';
import { useData } from '../api/data.ts';
import { Labels, Path, TileMap } from '../figures/tile-map.tsx';
import { graphql } from '../generated/gql.ts';
import { useParam } from '../ui/address.ts';
import { Options } from '../ui/form.tsx';
import { Empty, Facts, Panel } from '../ui/page.tsx';
import { count, groupBy, inWords, listOf, numbered } from '../ui/wording.ts';
import { useBible } from './bible.ts';

const PlaceQuery = graphql(`
  query Place($seasonId: ID!, $inHeldWeek: Boolean!, $identity: ID!) {
    tileset { image columns tileSize }
    world(seasonId: $seasonId, inHeldWeek: $inHeldWeek) {
      quests { key title chapter { id } walk { problem legs { text location { id } waypoints { x y } } } }
      entity(identity: $identity) {
        __typename
        ... on Location {
          name description
          map {
            width height picture faults imported
            objects { entityId name type tile x y }
            routes { kind waypoints { x y } }
          }
          level { width height picture gaps enemies rewards path { x y } }
        }
      }
    }
  }
`);

const GROUPS: Record<string, string> = {
  NPC: 'Cast',
  VASSAL: 'Vassals',
  ITEM: 'Items',
  DOOR: 'Doors',
  CHEST: 'Chests',
};

export function PlaceMap({ identity }: { identity: string }) {
  const { target, base } = useBible();
  const { tileset, world } = useData(PlaceQuery, { ...target, identity });
  const walks = (world?.quests ?? [])
    .map((quest) => ({ ...quest, legs: quest.walk?.legs.filter(({ location }) => location.id === identity) ?? [] }))
    .filter(({ legs }) => legs.length > 0)
    .sort((a, b) => Number(!a.chapter) - Number(!b.chapter));
  const [questKey, setQuestKey] = useParam('quest', walks[0]?.key);
  const [hidden, setHidden] = useParam('hide');
  const place = world?.entity;
  if (place?.__typename !== 'Location') return <Empty title="This season has no such location" />;

  const { map, level } = place;
  const walk = walks.find(({ key }) => key === questKey);
  const legs = numbered(walk?.legs ?? []);
  const off = hidden.split(',').filter(Boolean);
  const layers = ['names', ...new Set(map.routes.map(({ kind }) => kind.toLowerCase()))];
  const toggle = (layer: string) =>
    setHidden((off.includes(layer) ? off.filter((other) => other !== layer) : [...off, layer]).join(','));
  const exits = map.objects.filter(({ type }) => type === 'EXIT');
  const things = groupBy(
    map.objects.filter(({ type }) => type !== 'EXIT'),
    ({ type }) => GROUPS[type] ?? type,
  );
  return (
    <div className="split">
      <div className="stack loose">
        <Panel title={place.name} note={place.description}>
          {map.faults.map((fault) => (
            <p key={fault} className="callout bad">
              {fault}
            </p>
          ))}
          <TileMap label={`The map of ${place.name}`} tileset={tileset} {...map}>
            {numbered(map.routes).map(
              ([key, { kind, waypoints }]) =>
                !off.includes(kind.toLowerCase()) && <Path key={key} kind={kind.toLowerCase()} cells={waypoints} />,
            )}
            {legs.map(([key, { waypoints }]) => (
              <Path key={key} kind="walk" cells={waypoints} number={key + 1} />
            ))}
            {!off.includes('names') && (
              <Labels {...map} objects={map.objects.filter(({ type }) => type !== 'VASSAL')} />
            )}
          </TileMap>
          <div className="row legend">
            {layers.map((layer) => (
              <label key={layer} className="check">
                <input type="checkbox" checked={!off.includes(layer)} onChange={() => toggle(layer)} />
                {layer !== 'names' && <i className={`stroke ${layer}`} />} {inWords(layer)}
              </label>
            ))}
            <small className="push">{map.imported ? 'Your team’s own map' : 'Generated from the story'}</small>
          </div>
        </Panel>
        {level && (
          <Panel
            title="Side-view level"
            note={`${count(level.gaps, 'gap')}, ${count(level.enemies, 'enemy', 'enemies')} and ${count(level.rewards, 'reward')}. The line is one way to its end.`}
          >
            <TileMap label={`The level of ${place.name}`} tileset={tileset} {...level} objects={[]}>
              <Path kind="walk" cells={level.path} />
            </TileMap>
          </Panel>
        )}
      </div>
      <div className="stack loose">
        <Panel title="Walkthrough">
          {walks.length === 0 ? (
            <p className="muted">No quest passes through here.</p>
          ) : (
            <select
              aria-label="Quest"
              value={walk?.key ?? 'none'}
              onChange={(event) => setQuestKey(event.target.value)}
            >
              <Options of={[...walks.map(({ key, title }) => [key, title] as const), ['none', 'No quest']]} />
            </select>
          )}
          {walk?.walk?.problem && <p className="callout bad">{walk.walk.problem}</p>}
          <ol className="walkthrough">
            {legs.map(([key, { text }]) => (
              <li key={key}>{text}</li>
            ))}
          </ol>
        </Panel>
        <Panel title="What is here">
          <Facts
            of={{
              ...Object.fromEntries(things.map(([label, objects]) => [label, listOf(objects.map(({ name }) => name))])),
              'Roads to': exits.map(({ entityId, name }) => (
                <p key={entityId}>
                  <Link href={`${base}/places/${entityId}`}>{name}</Link>
                </p>
              )),
            }}
          />
        </Panel>
      </div>
    </div>
  );
}
