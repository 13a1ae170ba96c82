import type { ReactNode } from 'react';
import { currentNode, newProgress } from '../../client/index.ts';
import { Field, Options } from '../ui/form.tsx';
import { inWords, listOf } from '../ui/wording.ts';
import { usePlaying } from './context.ts';
import { explain, type List, meet, memoriesIn, setListed, setProgress } from './requirements.ts';
import { nameOf } from './scene.tsx';
import { SENSED } from './town.ts';

function Fold({ title, open, children }: { title: string; open?: boolean; children: ReactNode }) {
  return (
    <details className="fold" open={open}>
      <summary>{title}</summary>
      <div className="stack tight">{children}</div>
    </details>
  );
}

function Ticks({ title, list, of }: { title: string; list: List; of: [id: string, label: string][] }) {
  const { game } = usePlaying();
  const has = (id: string): boolean => game.player[list]?.includes(id) ?? false;
  if (of.length === 0) return null;
  return (
    <Fold title={`${title} (${of.filter(([id]) => has(id)).length} of ${of.length})`}>
      {of.map(([id, label]) => (
        <label key={id} className="check">
          <input
            type="checkbox"
            checked={has(id)}
            onChange={({ target }) => game.set((player) => setListed(game.content, player, list, id, target.checked))}
          />
          {label}
        </label>
      ))}
    </Fold>
  );
}

const PROGRESS = [
  ['active', 'Under way'],
  ['ready', 'Ready to turn in'],
  ['done', 'Finished'],
] as const;

/** The options on screen that this player cannot pick, and the way to a save that can. */
function ClosedOptions() {
  const { game } = usePlaying();
  const { content, player } = game;
  const closed = currentNode(content, player)?.options.filter(({ open }) => !open) ?? [];
  if (closed.length === 0) return null;
  return (
    <section className="stack tight">
      <h2 className="eyebrow">Closed to you now</h2>
      {closed.map(({ id, text, reasons, unmet }) => (
        <div key={id} className="errand">
          <p>
            <span className="prose">{text}</span>
            <br />
            <small>{reasons.map((reason) => explain(content, reason)).join(' ')}</small>
          </p>
          {unmet.length > 0 && (
            <button type="button" className="small" onClick={() => game.set(() => meet(content, player, unmet))}>
              Open it
            </button>
          )}
        </div>
      ))}
    </section>
  );
}

/** The player's save, to read and to set. */
export function State() {
  const { game, stroll } = usePlaying();
  const { content, player } = game;
  const { switches } = stroll.town;
  const named = (all: readonly { id: string; name: string }[]) =>
    all.map(({ id, name }): [string, string] => [id, name]);
  function setChoice(id: string, optionId: string): void {
    const { [id]: _, ...others } = player.choices ?? {};
    game.set(() => Object.assign(player, { choices: optionId ? { ...others, [id]: optionId } : others }));
  }
  return (
    <>
      <p className="muted">Set the save to anything, and see what people say then. It is kept only in this browser.</p>
      <ClosedOptions />
      <div>
        <Fold title="Quests" open>
          {content.quests
            .filter(({ state }) => state !== 'retired')
            .map(({ key, title }) => (
              <Field key={key} label={title}>
                <select
                  value={player.quests[key] ?? ''}
                  onChange={({ target }) => game.set(() => setProgress(player, key, target.value))}
                >
                  <option value="">Not taken</option>
                  <Options of={PROGRESS} />
                </select>
              </Field>
            ))}
        </Fold>
        {content.decisions.length > 0 && (
          <Fold title="Your votes">
            {content.decisions.map(({ id, question, options }) => (
              <Field key={id} label={question}>
                <select value={player.choices?.[id] ?? ''} onChange={({ target }) => setChoice(id, target.value)}>
                  <option value="">No vote</option>
                  <Options of={options.map((option) => [option.id, option.text])} />
                </select>
              </Field>
            ))}
          </Fold>
        )}
        <Ticks
          title="Facts known"
          list="facts"
          of={content.facts.map(({ id, text, knownBy }) => [
            id,
            `${listOf(knownBy.map((npcId) => nameOf(content, npcId)))}: “${text}”`,
          ])}
        />
        <Ticks title="Items carried" list="inventory" of={named(content.items)} />
        <Ticks title="Quest locks opened" list="unlocked" of={named(content.locks)} />
        <Ticks title="People defeated" list="defeated" of={named(content.npcs)} />
        <Ticks title="What people remember you said" list="memories" of={memoriesIn(content)} />
        <Fold title="What behaviour trees are told">
          {content.conditions
            .filter((name) => !SENSED.includes(name))
            .map((name) => (
              <label key={name} className="check">
                <input
                  type="checkbox"
                  checked={switches.has(name)}
                  onChange={() => game.set(() => switches.delete(name) || switches.add(name))}
                />
                {inWords(name)}
              </label>
            ))}
        </Fold>
        <Fold title="The save, as a game keeps it">
          <textarea className="code" aria-label="The save" rows={12} readOnly value={JSON.stringify(player, null, 1)} />
        </Fold>
      </div>
      <p>
        <button
          type="button"
          onClick={() => game.set(() => Object.assign(game.save, { player: newProgress(), tracked: undefined }))}
        >
          Be a new player
        </button>
      </p>
    </>
  );
}
