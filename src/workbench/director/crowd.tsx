import { Link } from 'wouter';
import { useData } from '../api/data.ts';
import { graphql } from '../generated/gql.ts';
import { Facts, Panel } from '../ui/page.tsx';
import { count, inWords, percent } from '../ui/wording.ts';

const CrowdQuery = graphql(`
  query Crowd($week: Int!) {
    liveSeason {
      week(number: $week) {
        crowd {
          players
          style { fighter methodActor storyteller tactician powerGamer }
          pursuits { players quest { key title } nextSteps { step { text } } }
          paths { npc { id name } }
          threats { warning }
        }
      }
    }
  }
`);

const TITLE = 'What players were up to';
const SHOWN = 6;

export function Crowd({ week }: { week: number }) {
  const crowd = useData(CrowdQuery, { week }).liveSeason?.week?.crowd;
  if (!crowd?.players) {
    return (
      <Panel title={TITLE}>
        <p className="muted">The game reported no player events before this week, so it was written without them.</p>
      </Panel>
    );
  }
  const { players, style, pursuits, paths, threats } = crowd;
  const styles = Object.entries(style).sort(([, a], [, b]) => b - a);
  return (
    <Panel title={TITLE} note={`Inferred from the events of ${count(players, 'player')}.`}>
      {threats.map(({ warning }) => (
        <p key={warning} className="callout warn">
          {warning}
        </p>
      ))}
      <ul className="rows">
        {pursuits.slice(0, SHOWN).flatMap(({ quest, players: pursuers, nextSteps: [next] }) =>
          quest ? (
            <li key={quest.key} className="job">
              <p className="spread">
                <span className="prose">{quest.title}</span> <small>{percent(pursuers / players)}</small>
              </p>
              <progress aria-label={`Players on ${quest.title}`} max={players} value={pursuers} />
              {next && <small>Likely next: {next.step.text}</small>}
            </li>
          ) : (
            []
          ),
        )}
      </ul>
      <Facts
        of={{
          'On their way to': paths.length > 0 && (
            <span className="row close">
              {paths.slice(0, SHOWN).map(
                ({ npc }) =>
                  npc && (
                    <Link key={npc.id} className="chip" href={`/world/${npc.id}`}>
                      {npc.name}
                    </Link>
                  ),
              )}
            </span>
          ),
          'Play styles': styles.map(([name, share]) => `${inWords(name)} ${percent(share)}`).join(' · '),
        }}
      />
    </Panel>
  );
}
