import { useMutation } from '@tanstack/react-query';
import { Lock, Pencil } from 'lucide-react';
import { createContext, type KeyboardEvent, use, useEffect, useRef } from 'react';
import { refresh } from '../api/data.ts';
import type { Trouble } from '../api/refusal.ts';
import { keepUnsent, type Unsent, unsentAt, useUnsent } from '../shell/unsent.ts';
import { focusNext, useCaret } from '../ui/caret.ts';
import { Rewording } from '../ui/diff.tsx';
import { Problem } from '../ui/form.tsx';
import { fieldName } from '../ui/wording.ts';
import { type Editing, useBible } from './bible.ts';
import type { Written } from './edit.ts';
import { edit } from './edit.ts';
import { nameOf } from './sections.ts';
import { placeOf } from './unsaved.tsx';

/** Whether the card around is the selected one, and may be edited by this person. */
export const EditingAllowed = createContext(false);

interface Props<E extends Written> {
  of: E;
  field: keyof E & string;
  /** Whether this is the text that the E key edits. */
  main?: boolean;
  /** Whether its button says "Edit" beside the pencil. */
  labelled?: boolean;
}

const OVERTAKEN = { message: 'Someone changed another part of this entity just now. Look at it, and save again.' };

const stateOf = ({ madeFor, weekId }: Editing): string => weekId ?? madeFor;

/** Its text is held outside it, so that nothing which redraws the page can lose it. */
function Editor<E extends Written>({ of, field, main, place, unsent }: Props<E> & { place: string; unsent: Unsent }) {
  const { editing } = useBible();
  const selected = use(EditingAllowed);
  const editor = useRef<HTMLDivElement>(null);
  useCaret(place, editor);

  function close(): void {
    if (editor.current?.contains(document.activeElement)) {
      editor.current.closest('article')?.focus({ preventScroll: true });
    }
    keepUnsent(place, undefined);
  }
  const { mutate, isPending, error } = useMutation<unknown, Trouble, string>({
    mutationFn: (text) => edit(editing, of, { [field]: field === 'direction' ? text || null : text }),
    async onSettled(_edited, refusal, text) {
      await refresh();
      if (!refusal && unsentAt(place)?.text.trim() === text) close();
    },
  });

  const [mine, stored] = [unsent.text.trim(), String(of[field] ?? '')];
  const untouched = unsent.text === unsent.began?.text;
  const conflict = stored !== unsent.began?.text && stored !== mine;
  const moved = unsent.began?.state !== stateOf(editing);
  useEffect(() => {
    if (untouched && !selected) keepUnsent(place, undefined);
  }, [untouched, selected, place]);

  function save(): void {
    if (isPending) return;
    if (mine === stored) close();
    else mutate(mine);
  }
  function onKeyDown(event: KeyboardEvent): void {
    if (event.nativeEvent.isComposing) return;
    if (event.key === 'Escape') close();
    else if (event.key !== 'Enter' || event.shiftKey) return;
    // Their text may have come in the instant before this key, so only the button saves over it.
    else if (!conflict && !moved) save();
    event.preventDefault();
  }
  const shown = conflict && !isPending;
  const overtaken = error?.code === 'STALE_VERSION';
  return (
    <div ref={editor} className="editor">
      <textarea
        aria-label={fieldName(field)}
        aria-keyshortcuts={main ? 'e' : undefined}
        value={unsent.text}
        readOnly={isPending}
        onChange={(event) => keepUnsent(place, { ...unsent, text: event.target.value })}
        onKeyDown={onKeyDown}
      />
      {shown && (
        <div className="conflict">
          <p role="alert">Someone changed this after you began. It now reads:</p>
          <blockquote>{stored}</blockquote>
          <details className="fold">
            <summary>What they changed</summary>
            <Rewording before={unsent.began?.text ?? ''} after={stored} />
          </details>
        </div>
      )}
      {moved && (
        <p role="alert" className="callout warn">
          {editing.weekId
            ? 'You began this in a week that is no longer held. Saving it now changes the week that is.'
            : 'This draft has gone live since you began. Saving it now makes an edit to the live season.'}
        </p>
      )}
      <Problem
        error={overtaken ? (conflict ? null : OVERTAKEN) : error?.code === 'STATE_CHANGED' && moved ? null : error}
      />
      <div className="row">
        <button type="button" className="primary small" aria-busy={isPending} onClick={save}>
          {(shown && 'Save mine over it') ||
            (moved && `Save to ${editing.weekId ? 'this week' : 'the live season'}`) ||
            'Save'}
        </button>
        <button type="button" className="small" onClick={close}>
          {shown ? 'Take theirs' : 'Cancel'}
        </button>
        {!shown && !moved && <small>Enter saves, Esc cancels</small>}
      </div>
    </div>
  );
}

/** One text of an entry, which is edited where it stands. */
export function Editable<E extends Written>(props: Props<E>) {
  const { of, field, main, labelled } = props;
  const { target, editing, open } = useBible();
  const allowed = use(EditingAllowed);
  const place = placeOf(target, field, of.identity);
  const unsent = useUnsent(place);
  const text = String(of[field] ?? '');
  function begin(): void {
    focusNext(place);
    const label = field === 'text' ? nameOf(of) : `${nameOf(of)}: ${fieldName(field).toLowerCase()}`;
    keepUnsent(place, { label, text, began: { text, state: stateOf(editing) } });
  }
  return (
    <div className="editable">
      {unsent && open ? (
        <Editor {...props} place={place} unsent={unsent} />
      ) : (
        <>
          {text}
          {of.lockedFields.includes(field) && <Lock className="held" aria-label="Locked" />}
          {allowed && (
            <button
              type="button"
              className={labelled ? 'small labelled' : 'pencil'}
              aria-label={`Edit ${fieldName(field).toLowerCase()}`}
              aria-keyshortcuts={main ? 'e' : undefined}
              onClick={begin}
            >
              <Pencil />
              {labelled && 'Edit'}
            </button>
          )}
        </>
      )}
    </div>
  );
}
