import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { TensionMark } from '../figures/tension.tsx';
import { useUnsent } from '../shell/unsent.ts';
import { BeatBody, OnlyIf, optionName } from '../story/beat.tsx';
import { Boundary } from '../ui/boundary.tsx';
import { Hidden } from '../ui/hidden.tsx';
import { Facts, Tag } from '../ui/page.tsx';
import { count, inWords, listOf } from '../ui/wording.ts';
import { tiePath } from '../world/ties.tsx';
import { type Entry, useBible, type World } from './bible.ts';
import { ConversationCard, ConversationLinks, RemarkCard } from './conversation-cards.tsx';
import { ActorDirection } from './direction.tsx';
import { Editable } from './editable.tsx';
import { ProofTag } from './proofs.tsx';
import { facetOf } from './sections.ts';
import { placeOf } from './unsaved.tsx';

type Of<Part extends Exclude<keyof World, 'story'>> = { entry: World[Part][number] };

const Title = ({ children }: { children: ReactNode }) => <div className="entry-title">{children}</div>;
const Prose = ({ children }: { children: ReactNode }) => <div className="prose">{children}</div>;
const Meta = ({ of }: { of: (string | false | null | undefined)[] }) => (
  <p className="meta">{of.filter(Boolean).join(' · ')}</p>
);

/** A relationship of the live season has a page with its history. */
function TieMark({ entry }: { entry: { identity: string; tension: number } }) {
  const mark = <TensionMark tension={entry.tension} />;
  return useBible().season.status === 'LIVE' ? <Link href={tiePath(entry.identity)}>{mark}</Link> : mark;
}

function Npc({ entry }: Of<'npcs'>) {
  const { base, target } = useBible();
  const editingFaction = useUnsent(placeOf(target, 'faction', entry.identity));
  return (
    <>
      <div>
        <Title>
          <Editable of={entry} field="name" />
        </Title>
        <div className="role">
          <Editable of={entry} field="role" />
        </div>
      </div>
      <Prose>
        <Editable of={entry} field="personality" />
      </Prose>
      <Facts
        of={{
          Goal: <Editable of={entry} field="goal" main />,
          Aim: <Editable of={entry} field="aim" />,
          Voice: <Editable of={entry} field="voice" />,
          Faction: (entry.faction || editingFaction) && <Editable of={entry} field="faction" />,
        }}
      />
      <Hidden of={entry.hidden} />
      <div className="foot">
        <Meta of={[entry.location.name, inWords(entry.mood)]} />
        <span className="row">
          <Link href={`${base}/conversations?${new URLSearchParams({ q: entry.name })}`}>Conversations</Link>
          <Link href={`${base}/dialogue?${new URLSearchParams({ q: entry.name })}`}>Lines</Link>
        </span>
      </div>
    </>
  );
}

function Plot({ entry }: { entry: World['chapters' | 'subplots'][number] }) {
  const chapter = entry.__typename === 'Chapter' ? entry : undefined;
  return (
    <>
      <div>
        <p className="eyebrow">
          {entry.__typename === 'Chapter'
            ? `Chapter ${entry.number} · opens in week ${entry.opensInWeek}`
            : `${entry.scale} subplot`}
        </p>
        <Title>
          <Editable of={entry} field="title" />
        </Title>
      </div>
      <Prose>
        <Editable of={entry} field="summary" main />
      </Prose>
      {chapter && (
        <Facts
          of={{
            Establishes: <Editable of={chapter} field="truth" />,
            'The player': chapter.playerPart && <Editable of={chapter} field="playerPart" />,
            Plants: listOf(chapter.plants.map(({ name }) => name)),
            'Pays off': listOf(chapter.paysOff.map(({ name }) => name)),
          }}
        />
      )}
      <Meta of={[entry.location.name, listOf(entry.npcs.map(({ name }) => name))]} />
    </>
  );
}

function Beat({ entry }: Of<'beats'>) {
  const { kind, option, week } = entry;
  return (
    <>
      <p className={`eyebrow ${kind.toLowerCase()}`}>
        {option ? `Outcome of ${optionName(option)}` : inWords(kind === 'CHAPTER' ? 'beat' : kind)} · week {week}
      </p>
      <BeatBody beat={entry}>{kind === 'REVEAL' ? entry.text : <Editable of={entry} field="text" main />}</BeatBody>
    </>
  );
}

function Decision({ entry }: Of<'decisions'>) {
  return (
    <>
      <p className="eyebrow">{entry.chapter ? 'Decision' : 'Decision of the last season'}</p>
      <Prose>
        <Editable of={entry} field="question" main />
      </Prose>
      <ul>
        {entry.options.map((option) => (
          <li key={option.id}>
            {optionName(option)} {option.won && <Tag tone="good">Won</Tag>} <OnlyIf of={option.dependsOn} />
          </li>
        ))}
      </ul>
      <ConversationLinks identity={entry.identity} />
    </>
  );
}

function Quest({ entry }: Of<'quests'>) {
  const { base } = useBible();
  return (
    <>
      <div>
        <p className="eyebrow">
          {entry.state === 'OPEN' ? 'Quest' : `${inWords(entry.state)} quest`}
          {entry.giver && ` from ${entry.giver.name}`}
        </p>
        <Title>
          <Editable of={entry} field="title" />
        </Title>
      </div>
      <Facts
        of={{ Journal: <Editable of={entry} field="journal" main />, Reward: <Editable of={entry} field="reward" /> }}
      />
      <ConversationLinks identity={entry.identity} />
      {entry.state !== 'RETIRED' && (
        <div className="foot">
          <Boundary quiet>
            <ProofTag questKey={entry.identity} />
          </Boundary>
          <Link
            href={`${base}/${entry.chapter ? 'chapters' : 'subplots'}/${encodeURIComponent(entry.identity)}`}
            aria-keyshortcuts="o"
          >
            Quest graph and walkthrough
          </Link>
        </div>
      )}
    </>
  );
}

function Place({ entry }: Of<'locations'>) {
  const { base, world } = useBible();
  const residents = world.npcs.filter(({ location }) => location.id === entry.identity).length;
  return (
    <>
      <Title>
        <Editable of={entry} field="name" />
      </Title>
      <Prose>
        <Editable of={entry} field="description" main />
      </Prose>
      <div className="foot">
        <Meta of={[inWords(entry.kind), count(residents, 'character'), count(entry.connections.length, 'road')]} />
        <Link href={`${base}/places/${entry.identity}`} aria-keyshortcuts="o">
          Map
        </Link>
      </div>
    </>
  );
}

function Prop({ cue, about, children }: { cue: string; about: Parameters<typeof Meta>[0]['of']; children: ReactNode }) {
  return (
    <>
      <p className="cue">{cue}</p>
      <Prose>
        {children}
        <Meta of={about} />
      </Prose>
    </>
  );
}

/** What an entry says, laid out for its kind. */
export function CardBody({ entry }: { entry: Entry }) {
  switch (entry.__typename) {
    case 'Npc':
      return <Npc entry={entry} />;
    case 'Chapter':
    case 'Subplot':
      return <Plot entry={entry} />;
    case 'Beat':
      return <Beat entry={entry} />;
    case 'Decision':
      return <Decision entry={entry} />;
    case 'Quest':
      return <Quest entry={entry} />;
    case 'Conversation':
      return <ConversationCard entry={entry} />;
    case 'Remark':
      return <RemarkCard entry={entry} />;
    case 'Location':
      return <Place entry={entry} />;
    case 'Vassal':
      return (
        <>
          <Title>
            <Editable of={entry} field="name" />
          </Title>
          <Prose>
            <Editable of={entry} field="description" main />
          </Prose>
          <div className="foot">
            <Meta of={[`For hire at ${entry.location.name}`]} />
          </div>
        </>
      );
    case 'Line':
      return (
        <>
          <p className="cue">{facetOf(entry)}</p>
          <Prose>
            <Editable of={entry} field="text" main />
            <ActorDirection of={entry} />
            {entry.untrue && <Tag tone="warn">False on purpose</Tag>}
            {entry.quest && <Meta of={[`Quest: ${entry.quest.title}`]} />}
          </Prose>
        </>
      );
    case 'Fact':
      return (
        <Prop cue="Fact" about={[`Told by ${listOf(entry.knownBy.map(({ name }) => name)) || 'nobody'}`]}>
          <Editable of={entry} field="text" main />
        </Prop>
      );
    case 'Item':
      return (
        <Prop
          cue={inWords(entry.kind)}
          about={[
            entry.holder && `Carried by ${entry.holder.name}`,
            entry.location?.name,
            entry.lock && `Behind: ${entry.lock.name}`,
          ]}
        >
          <Editable of={entry} field="name" main />
        </Prop>
      );
    case 'Lock':
      return (
        <Prop
          cue="Quest lock"
          about={[
            entry.location.name,
            entry.keyItem && `Opened by: ${entry.keyItem.name}`,
            entry.fact && `Opened by knowing: ${entry.fact.text}`,
          ]}
        >
          <Editable of={entry} field="name" main />
        </Prop>
      );
    case 'Relationship':
      return (
        <>
          <p className="cue">
            <TieMark entry={entry} />
          </p>
          <Prose>
            <Editable of={entry} field="reason" main />
            <Meta
              of={[
                `Towards ${entry.target.name}`,
                `trust ${entry.trust}`,
                `rivalry ${entry.rivalry}`,
                `resentment ${entry.resentment}`,
              ]}
            />
          </Prose>
        </>
      );
    case 'Story':
      return (
        <>
          <p className="eyebrow">The news, as players get it</p>
          <div className="prose large">
            <Editable of={entry} field="transitionNarrative" main />
          </div>
          <p className="eyebrow apart">The recap, for those who join late</p>
          <Prose>
            <Editable of={entry} field="recap" />
          </Prose>
          {entry.revelations.map(({ text, week }) => (
            <div key={text}>
              <p className="eyebrow apart">Revealed in week {week}, in the canon’s words</p>
              <Prose>{text}</Prose>
            </div>
          ))}
        </>
      );
  }
}
