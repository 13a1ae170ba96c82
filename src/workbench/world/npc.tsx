import { Link, useParams } from 'wouter';
import { useData } from '../api/data.ts';
import { TensionChart } from '../figures/chart.tsx';
import { graphql } from '../generated/gql.ts';
import { Hidden } from '../ui/hidden.tsx';
import { Empty, Facts, NothingLive, Page, Panel, Table } from '../ui/page.tsx';
import { inWords, listOf, numbered } from '../ui/wording.ts';
import { Direct } from '../weeks/direct.tsx';
import { TurnTag, UndoneTag } from '../weeks/undone.tsx';
import { BehaviorTree } from './behavior-tree.tsx';
import { FORMULA, SCORE_COLUMNS, ScoreCells } from './selection.tsx';
import { Ties } from './ties.tsx';

const NpcQuery = graphql(`
  query Npc($id: ID!) {
    package {
      season { id number }
      npc(id: $id) {
        id name role faction culture personality voice aim mood mutationLevel departing
        location { id name }
        hidden { goal faction }
        holds { name inPackage }
        tensionHistory { week tension peak }
        goalHistory { season week goal mood }
        relationships { ...TieRow }
        incomingRelationships { ...TieRow }
        lines { key text kind trigger inPackage quest { key } }
        behaviorTree { type name children targets { label } }
        selections { ...Score week { number } }
      }
    }
  }
`);

const WEEKS_SCORED = 26;

export function Npc() {
  const released = useData(NpcQuery, { id: useParams().npcId ?? '' }).package;
  if (!released) return <NothingLive title="Relationships" />;
  const { season, npc } = released;
  if (!npc) {
    return (
      <Page title="Relationships">
        <Empty title="Players have no such character">
          <Link href="/world">See the cast</Link>
        </Empty>
      </Page>
    );
  }
  const actions = (
    <>
      <Link className="button" href={`/seasons/${season.id}/cast?item=${npc.id}`}>
        Open in the story bible
      </Link>
      <Direct cast={[npc]} />
    </>
  );
  return (
    <Page title={npc.name} above={<Link href="/world">Relationships</Link>} lead={npc.role} actions={actions}>
      <div className="split">
        <div className="stack loose">
          <Panel title="Tension" note="Over their relationships, in both directions.">
            <TensionChart points={npc.tensionHistory} />
          </Panel>
          <Panel title="Behaviour" note="The tree that the game runs. Higher branches are tried first.">
            <BehaviorTree nodes={npc.behaviorTree} />
          </Panel>
          <Panel title="Lines">
            <ul className="rows">
              {npc.lines
                .filter(({ inPackage }) => inPackage)
                .sort((a, b) => Number(Boolean(a.quest)) - Number(Boolean(b.quest)))
                .map(({ key, text, kind, trigger }) => (
                  <li key={key} className="cued">
                    <span className="cue">{inWords(kind === 'RUMOUR' ? kind : trigger)}</span>
                    <span className="prose">{text}</span>
                  </li>
                ))}
            </ul>
          </Panel>
        </div>
        <div className="stack loose">
          <Panel title="Who they are">
            <p className="prose">{npc.personality}</p>
            <Hidden of={npc.hidden} />
            <Facts
              of={{
                Aim: npc.aim,
                Voice: npc.voice,
                Mood: inWords(npc.mood),
                Faction: npc.faction,
                People: npc.culture,
                Location: <Link href={`/seasons/${season.id}/places/${npc.location.id}`}>{npc.location.name}</Link>,
                Carries: listOf(npc.holds.flatMap(({ name, inPackage }) => (inPackage ? name : []))),
                'Deepest change': inWords(npc.mutationLevel),
              }}
            />
          </Panel>
          <Panel title="Goals">
            <ol className="timeline">
              {numbered(npc.goalHistory)
                .reverse()
                .map(([place, turn]) => (
                  <li key={place}>
                    <small>
                      {turn.season === season.number ? 'Week' : `Season ${turn.season}, week`} {turn.week} · {turn.mood}{' '}
                      {turn.season === season.number && (
                        <TurnTag week={turn.week} replacedIn={npc.goalHistory[place + 1]?.week} />
                      )}
                    </small>
                    <p className="prose">{turn.goal}</p>
                  </li>
                ))}
            </ol>
          </Panel>
          <Panel title="How they feel">
            {npc.relationships.length === 0 && <p className="muted">They keep to themselves.</p>}
            <Ties of={npc.relationships} />
          </Panel>
          {npc.incomingRelationships.length > 0 && (
            <Panel title="How others feel about them">
              <Ties of={npc.incomingRelationships} />
            </Panel>
          )}
        </div>
      </div>
      <Panel title="Why they were chosen, or not" note={npc.selections.length ? FORMULA : 'No week has run yet.'}>
        {npc.selections.length > 0 && (
          <Table columns={['Week', ...SCORE_COLUMNS]}>
            {npc.selections
              .slice(-WEEKS_SCORED)
              .reverse()
              .map((selection) => (
                <tr key={selection.week.number}>
                  <td>
                    <Link href={`/weeks/${selection.week.number}`}>Week {selection.week.number}</Link>{' '}
                    <UndoneTag week={selection.week.number} />
                  </td>
                  <ScoreCells of={selection} />
                </tr>
              ))}
          </Table>
        )}
      </Panel>
    </Page>
  );
}
