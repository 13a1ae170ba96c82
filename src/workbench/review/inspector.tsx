import { Check, Lock, LockOpen, X } from 'lucide-react';
import { useState } from 'react';
import { Link } from 'wouter';
import { useAction } from '../api/data.ts';
import { useCan } from '../shell/standing.ts';
import { WhyStale } from '../story/stale.tsx';
import { Boundary } from '../ui/boundary.tsx';
import { Field, Form, numberOf, Options, Problem } from '../ui/form.tsx';
import { count, fieldName, inWords } from '../ui/wording.ts';
import { type Entry, useBible, type World } from './bible.ts';
import { edit } from './edit.ts';
import { setRead, toggleLock, WHOLE } from './marks.ts';
import { CommentBox, Record } from './record.tsx';
import { Reshape } from './reshape.tsx';
import { listed, nameOf } from './sections.ts';
import { UnsavedList } from './unsaved.tsx';

const LOCKABLE: Partial<{ [Type in Entry['__typename']]: string[] }> = {
  Npc: ['role', 'personality', 'voice', 'aim', 'goal', 'mood', 'locationId'],
  Chapter: ['title', 'summary'],
  Location: ['name', 'description'],
  Vassal: ['name', 'description'],
};
const KINDS: Partial<{ [Type in Entry['__typename']]: string }> = {
  Npc: 'Character',
  Location: 'Location',
  Relationship: 'Relationship',
  Lock: 'Quest lock',
};
const SCORES = ['trust', 'rivalry', 'resentment'] as const;

function Choices({ entry }: { entry: World['npcs' | 'vassals'][number] }) {
  const { editing, season, world } = useBible();
  const { mutate, variables, isPending, error } = useAction((changes: { [field: string]: string }) =>
    edit(editing, entry, changes),
  );
  const worded = (values: string[]) => values.map((value) => [value, inWords(value)] as const);
  const choice = (field: string, value: string, options: (readonly [string, string])[]) => (
    <Field label={fieldName(field)}>
      <select
        value={(isPending && variables[field]) || value}
        onChange={(event) => mutate({ [field]: event.target.value })}
      >
        <Options of={options} />
      </select>
    </Field>
  );
  return (
    <div className="stack tight choices">
      {choice(
        'locationId',
        entry.location.id,
        world.locations.map(({ identity, name }) => [identity, name]),
      )}
      {entry.__typename === 'Npc' && choice('mood', entry.mood, worded(season.profile.moods))}
      {entry.__typename === 'Npc' &&
        choice('mutationLevel', entry.mutationLevel, worded(['MINOR', 'MAJOR', 'REWRITE']))}
      <Problem error={error} />
    </div>
  );
}

function Scores({ entry }: { entry: World['relationships'][number] }) {
  const { editing } = useBible();
  // Scores that were typed into a draft are refused once, with the reason, if it has gone live since.
  const [began, setBegan] = useState(editing);
  const save = (form: FormData) =>
    edit(began, entry, Object.fromEntries(SCORES.map((name) => [name, numberOf(form, name)]))).finally(() =>
      setBegan(editing),
    );
  return (
    <Form submit="Save scores" action={save}>
      <div className="fields narrow">
        {SCORES.map((name) => (
          <Field key={name} label={inWords(name)}>
            <input key={entry[name]} type="number" name={name} min={0} max={100} defaultValue={entry[name]} required />
          </Field>
        ))}
      </div>
    </Form>
  );
}

function Tools({ entry }: { entry: Entry }) {
  const { target } = useBible();
  const can = useCan();
  const locked = entry.lockedFields.includes(WHOLE);
  const lockable = [...new Set([...(LOCKABLE[entry.__typename] ?? []), ...entry.lockedFields])].filter(
    (field) => field !== WHOLE,
  );
  return (
    <>
      <div className="row">
        <button type="button" aria-pressed={entry.read} onClick={() => setRead(target, entry, !entry.read)}>
          <Check /> Read
        </button>
        {can('ADVISE') && entry.__typename !== 'Story' && (
          <button
            type="button"
            aria-pressed={locked}
            aria-keyshortcuts="l"
            title="No revision or week may change what is locked"
            onClick={() => toggleLock(target, entry)}
          >
            {locked ? <Lock /> : <LockOpen />} Lock
          </button>
        )}
      </div>
      {can('ADVISE') && lockable.length > 0 && (
        <fieldset>
          <legend className="eyebrow">{locked ? 'Fields locked on their own' : 'Or lock one field'}</legend>
          <div className="row close">
            {lockable.map((field) => (
              <button
                key={field}
                type="button"
                className="chip"
                aria-pressed={entry.lockedFields.includes(field)}
                onClick={() => toggleLock(target, entry, field)}
              >
                {fieldName(field)}
              </button>
            ))}
          </div>
        </fieldset>
      )}
      {can('WRITE') && (entry.__typename === 'Npc' || entry.__typename === 'Vassal') && <Choices entry={entry} />}
      {can('WRITE') && entry.__typename === 'Relationship' && <Scores entry={entry} />}
      {can('ADVISE') && <CommentBox entry={entry} />}
    </>
  );
}

function Progress() {
  const all = listed(useBible().world);
  const read = all.filter((entry) => entry.read).length;
  return (
    <aside className="inspector idle stack" aria-label="Details">
      <h2>Your reading</h2>
      <div className="job">
        <progress aria-label="Entities read" max={all.length} value={read} />
        <small>
          {read} of {count(all.length, 'entity', 'entities')} read
        </small>
      </div>
      <UnsavedList />
      <p className="muted">Choose an entity to work on it, and to see the lore that it was written from.</p>
      <p className="muted">
        <kbd>J</kbd> and <kbd>K</kbd> move, <kbd>R</kbd> marks as read, and <kbd>?</kbd> lists every key.
      </p>
    </aside>
  );
}

export function Inspector({ entry, onClose }: { entry: Entry | undefined; onClose(): void }) {
  const { open, season } = useBible();
  if (!entry) return <Progress />;
  return (
    <aside key={entry.identity} className="inspector stack" aria-label="Details">
      <div className="panel-head">
        <div>
          <p className="eyebrow">{KINDS[entry.__typename] ?? entry.__typename}</p>
          <h2>{nameOf(entry)}</h2>
          {entry.__typename === 'Npc' && season.status === 'LIVE' && (
            <Link href={`/world/${entry.identity}`}>Their history</Link>
          )}
        </div>
        <button type="button" className="icon" aria-label="Close the details" onClick={onClose}>
          <X />
        </button>
      </div>
      <WhyStale entry={entry} />
      {open && <Tools entry={entry} />}
      {entry.__typename === 'Conversation' && <p className="muted">Its words are edited in its script.</p>}
      <Boundary>
        <Record identity={entry.identity} />
      </Boundary>
      {open && <Reshape entry={entry} />}
    </aside>
  );
}
