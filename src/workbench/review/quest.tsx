import { Link } from 'wouter';
import { useData } from '../api/data.ts';
import { Tree } from '../figures/tree.tsx';
import { graphql } from '../generated/gql.ts';
import type { QuestQuery } from '../generated/graphql.ts';
import { Empty, Facts, Panel } from '../ui/page.tsx';
import { count, groupBy, listOf, numbered } from '../ui/wording.ts';
import { useBible } from './bible.ts';
import { VerdictTag } from './proofs.tsx';
import { addressOf, headingOf } from './sections.ts';

const QuestDocument = graphql(`
  query Quest($seasonId: ID!, $inHeldWeek: Boolean!, $identity: ID!) {
    world(seasonId: $seasonId, inHeldWeek: $inHeldWeek) {
      entity(identity: $identity) {
        __typename
        ... on Quest {
          title journal
          walk { length problem }
          proof {
            verdict
            faults { message identities }
            walkthrough { text verb locationId }
            links { condition consumer producer }
            softLocks { exhaustive wayIn { text } faults { message } }
            graph { label alternative from { __typename identity label } to { __typename identity label } }
          }
        }
      }
    }
  }
`);

type Found = Extract<NonNullable<QuestQuery['world']>['entity'], { __typename: 'Quest' }>;
type Proof = NonNullable<Found['proof']>;

const KINDS: Record<string, string> = { Npc: 'Character', Location: 'Location' };
const TONES: Record<string, string> = { Quest: 'strong', Lock: 'warn', Item: 'good', Fact: 'secret' };

function Needs({ graph, faults }: Proof) {
  const atFault = new Set(faults.flatMap(({ identities }) => identities));
  const entities = new Map(graph.flatMap(({ from, to }) => [from, to]).map((entity) => [entity.identity, entity]));
  const nodes = [...entities.values()].map(({ __typename: type, identity: id, label }) => ({
    id,
    label,
    kind: `${KINDS[type] ?? type}${atFault.has(id) ? ' at fault' : ''}`,
    tone: atFault.has(id) ? 'bad' : TONES[type],
  }));
  const edges = graph.map(({ from, to, label, alternative }) => ({
    from: from.identity,
    to: to.identity,
    label,
    dashed: alternative,
  }));
  return <Tree down label="What the quest depends on" nodes={nodes} edges={edges} />;
}

/** The facts, items and locks in the graph, each leading to where it is edited. */
function Props({ graph }: Proof) {
  const bible = useBible();
  const used = new Set(graph.flatMap(({ from, to }) => [from.identity, to.identity]));
  const { facts, items, locks } = bible.world;
  const props = [...facts, ...items, ...locks].filter(({ identity }) => used.has(identity));
  return (
    <Facts
      of={Object.fromEntries(
        groupBy(props, headingOf).map(([heading, group]) => [
          heading,
          group.map((prop) => (
            <p key={prop.identity} className="prose">
              <Link href={addressOf(bible, prop.identity) ?? ''}>{'text' in prop ? prop.text : prop.name}</Link>
            </p>
          )),
        ]),
      )}
    />
  );
}

function SoftLocks({ search }: { search: NonNullable<Proof['softLocks']> }) {
  if (!search.wayIn) {
    return search.exhaustive ? (
      <p className="callout good">No. Every order of play was searched, and each can still be finished.</p>
    ) : (
      <p className="callout warn">No way was found, but the search ended before it had tried everything.</p>
    );
  }
  return (
    <>
      <p className="callout warn">Yes, by these steps. {search.faults.map(({ message }) => message).join(' ')}</p>
      <ol className="walkthrough">
        {numbered(search.wayIn).map(([place, { text }]) => (
          <li key={place}>{text}</li>
        ))}
      </ol>
    </>
  );
}

function Walkthrough({ proof, identity }: { proof: Proof; identity: string }) {
  const { base } = useBible();
  return (
    <ol className="walkthrough">
      {numbered(proof.walkthrough).map(([step, { text, verb, locationId }]) => {
        const earlier = proof.links.flatMap(({ consumer, producer }) =>
          consumer === step && producer !== null && producer < step - 1 ? [producer + 1] : [],
        );
        const needed = [...new Set(earlier)].sort((a, b) => a - b);
        return (
          <li key={step} className="spread">
            <p className="prose">
              {text} {verb !== 'REACH' && needed.length > 0 && <small>Relies on {listOf(needed.map(String))}</small>}
            </p>
            {verb !== 'REACH' && (
              <Link href={`${base}/places/${locationId}?${new URLSearchParams({ quest: identity })}`}>Map</Link>
            )}
          </li>
        );
      })}
    </ol>
  );
}

export function Quest({ identity }: { identity: string }) {
  const quest = useData(QuestDocument, { ...useBible().target, identity }).world?.entity;
  if (quest?.__typename !== 'Quest' || !quest.proof) return <Empty title="This quest is not open in this season" />;
  const { proof, walk } = quest;
  const problems = [...proof.faults.map(({ message }) => message), ...(walk?.problem ? [walk.problem] : [])];
  return (
    <>
      <Panel title={quest.title} note={quest.journal} actions={<VerdictTag verdict={proof.verdict} />}>
        {problems.map((problem) => (
          <p key={problem} className="callout bad">
            {problem}
          </p>
        ))}
        <Needs {...proof} />
        <small>Each arrow is a need. Dashed ones are alternatives, of which one will do.</small>
        <Props {...proof} />
      </Panel>
      {proof.verdict === 'SOLVABLE' && (
        <div className="split">
          <Panel
            title="Walkthrough"
            note={`One way through, in ${count(proof.walkthrough.length, 'step')}${walk ? ` and ${count(Math.round(walk.length), 'tile')} of walking` : ''}.`}
          >
            <Walkthrough proof={proof} identity={identity} />
          </Panel>
          {proof.softLocks && (
            <Panel title="Can a player get stuck?">
              <SoftLocks search={proof.softLocks} />
            </Panel>
          )}
        </div>
      )}
    </>
  );
}
