import { Lock, X } from 'lucide-react';
import { type KeyboardEvent, type ReactNode, useEffect, useRef } from 'react';
import { type CurrentNode, type CurrentOption, currentNode } from '../../client/index.ts';
import { count, inWords as named } from '../ui/wording.ts';
import { Badge } from './badge.tsx';
import { usePlaying } from './context.ts';
import { Figure } from './figure.tsx';
import { type Heard, heardLine } from './heard.ts';
import { Key } from './key.tsx';
import { explain } from './requirements.ts';
import { Annotate, Said } from './said.tsx';
import { nameOf } from './scene.tsx';
import { type Choice, choicesWith, closedWith } from './topics.ts';

const NOTES: Partial<Record<CurrentOption['effects'][number]['type'], string>> = {
  accept: 'Take the quest',
  turnIn: 'Turn in the quest',
  choose: 'Vote',
};

function onKeyDown(event: KeyboardEvent<HTMLElement>): void {
  // A key that is held to go on must not also pick the option that follows.
  if (event.repeat && event.key === 'Enter') event.preventDefault();
  const onward = event.key === '1' && event.currentTarget.querySelector<HTMLElement>('.onward');
  if (onward) {
    event.preventDefault();
    onward.click();
  }
  const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
  if (!step) return;
  event.preventDefault();
  const buttons = [...event.currentTarget.querySelectorAll<HTMLElement>('.choice')];
  buttons.at((buttons.indexOf(document.activeElement as HTMLElement) + step) % buttons.length)?.focus();
}

function Choices({ choices }: { choices: readonly Choice[] }) {
  const { lang } = usePlaying();
  return (
    <ol className="replies">
      {choices.map(({ id, text, heard, badge, note, about, reasons = [], pick }, place) => (
        <li key={id}>
          <button
            type="button"
            className="choice"
            aria-disabled={reasons.length > 0 || undefined}
            aria-keyshortcuts={place < 9 ? String(place + 1) : undefined}
            onClick={() => reasons.length === 0 && pick()}
          >
            <Key>{reasons.length > 0 ? <Lock /> : place + 1}</Key>
            <span>
              <span lang={heard && lang} dir="auto">
                {text}
              </span>{' '}
              {note && <b>{note}</b>}
              {about && <small className="clamp">{about}</small>}
              {reasons.length > 0 && <small>{reasons.join(' ')}</small>}
            </span>
            <Badge kind={badge} />
          </button>
          {heard && <Annotate heard={heard} />}
        </li>
      ))}
    </ol>
  );
}

interface BoxProps {
  speakerId: string;
  /** Changes whenever there is something new to answer. */
  turn: string;
  previous?: Heard;
  heard?: Heard;
  children: ReactNode;
}

function Box({ speakerId, turn, previous, heard, children }: BoxProps) {
  const { game } = usePlaying();
  const { content } = game;
  const box = useRef<HTMLElement>(null);
  useEffect(() => {
    if (document.querySelector('dialog[open]')) return;
    const find = (selector: string) => box.current?.querySelector<HTMLElement>(selector);
    (find('.choice:has(.badge)') ?? find('.choice:not([aria-disabled]), .onward'))?.focus({ preventScroll: true });
    box.current?.scrollTo(0, 0);
  }, [turn]);
  const [npc, vassal] = [content.npc(speakerId), content.vassal(speakerId)];
  return (
    <section ref={box} className="talk" aria-label={`Talking to ${nameOf(content, speakerId)}`} onKeyDown={onKeyDown}>
      <Figure portrait id={speakerId} archetype={npc?.archetype ?? 'vassal'} />
      <div className="stack tight">
        {previous && (
          <p className="previous">
            {previous.speakerId ? nameOf(content, previous.speakerId) : 'You'}: <Said {...previous} />
          </p>
        )}
        <div aria-live="polite">
          <h2>
            {nameOf(content, speakerId)}{' '}
            <small>{npc ? `${npc.role} · ${npc.mood}` : `${named(vassal?.class ?? '')} for hire`}</small>
          </h2>
          {heard && (
            <p key={turn} className="speech">
              <Said {...heard} shortcut="c" />
            </p>
          )}
        </div>
        {children}
      </div>
      <button
        type="button"
        className="icon"
        aria-label="Walk away"
        title="Walk away (Esc)"
        aria-keyshortcuts="Escape"
        onClick={() => game.leave()}
      >
        <X />
      </button>
    </section>
  );
}

function Exchange({ node }: { node: CurrentNode }) {
  const { game } = usePlaying();
  const { content } = game;
  const choices = node.options.map(
    (option): Choice => ({
      id: option.id,
      text: option.text,
      heard: { text: option.text, identity: option.id, speakerId: null },
      note: option.effects.map(({ type }) => NOTES[type]).find(Boolean),
      reasons: option.reasons.map((reason) => explain(content, reason)),
      pick: () => game.reply(option.id),
    }),
  );
  const { id, text, speakerId, next } = node;
  return (
    <Box speakerId={speakerId} turn={id} previous={game.previous} heard={{ text, identity: id, speakerId }}>
      {choices.length > 0 ? (
        <Choices choices={choices} />
      ) : (
        <button type="button" className="onward" aria-keyshortcuts="e" onClick={() => game.reply()}>
          {next === null ? 'Leave' : 'Go on'} <Key>Enter</Key>
        </button>
      )}
    </Box>
  );
}

function Encounter({ personId, lineKey }: { personId: string; lineKey?: string }) {
  const { game, stroll } = usePlaying();
  const line = game.content.lines.find(({ key }) => key === lineKey);
  const vassal = game.content.vassal(personId);
  const heard = line
    ? heardLine(line)
    : vassal && { text: vassal.description, identity: personId, field: 'description' };
  const closed = closedWith(game, personId);
  return (
    <Box speakerId={personId} turn={`${personId} ${lineKey}`} heard={heard}>
      <Choices choices={choicesWith(game, stroll, personId)} />
      {closed.length > 0 && (
        <details className="closed">
          <summary>{count(closed.length, 'conversation')} closed to you</summary>
          <ul>
            {closed.map(({ key, topic, why }) => (
              <li key={key}>
                {topic} <small>{why}</small>
              </li>
            ))}
          </ul>
        </details>
      )}
    </Box>
  );
}

/** Whoever is speaking, and what the player can say to it. */
export function Talk() {
  const { game } = usePlaying();
  const node = currentNode(game.content, game.player);
  if (node) return <Exchange node={node} />;
  return game.meeting ? <Encounter {...game.meeting} /> : null;
}
