import { Lock, Pencil } from 'lucide-react';
import { createContext, type KeyboardEvent, use, useEffect, useRef, useState } from 'react';
import { useAction } from '../api/data.ts';
import { Problem } from '../ui/form.tsx';
import { fieldName } from '../ui/wording.ts';
import { type Entry, useBible } from './bible.ts';
import { edit } from './edit.ts';

/** Whether the card around is the selected one, and may be edited by this person. */
export const EditingAllowed = createContext(false);

interface Props<E extends Entry> {
  of: E;
  field: keyof E & string;
  /** Whether this is the text that the E key edits. */
  main?: boolean;
}

function Editor<E extends Entry>({ of, field, onClose }: Props<E> & { onClose(): void }) {
  const { target } = useBible();
  // The version that the person began from, so that they never overwrite what they have not seen.
  const [began] = useState(of);
  const [text, setText] = useState(String(of[field]));
  const box = useRef<HTMLTextAreaElement>(null);
  const { mutate, isPending, error } = useAction(() =>
    edit(target, of[field] === began[field] ? of : began, { [field]: text.trim() }),
  );
  useEffect(() => {
    box.current?.focus();
    box.current?.setSelectionRange(-1, -1);
  }, []);

  function save(): void {
    if (text.trim() === began[field]) onClose();
    else if (!isPending) mutate(undefined, { onSuccess: onClose });
  }
  function onKeyDown(event: KeyboardEvent): void {
    if (event.nativeEvent.isComposing) return;
    if (event.key === 'Escape') onClose();
    else if (event.key === 'Enter' && !event.shiftKey) save();
    else return;
    event.preventDefault();
  }
  return (
    <div className="editor">
      <textarea
        ref={box}
        aria-label={fieldName(field)}
        value={text}
        readOnly={isPending}
        onChange={(event) => setText(event.target.value)}
        onKeyDown={onKeyDown}
      />
      <Problem error={error} />
      <div className="row">
        <button type="button" className="primary small" aria-busy={isPending} onClick={save}>
          Save
        </button>
        <button type="button" className="small" onClick={onClose}>
          Cancel
        </button>
        <small>Enter saves, Esc cancels</small>
      </div>
    </div>
  );
}

/** One text of an entry, which is edited where it stands. */
export function Editable<E extends Entry>({ of, field, main }: Props<E>) {
  const allowed = use(EditingAllowed);
  const [editing, setEditing] = useState(false);
  const holder = useRef<HTMLDivElement>(null);
  function close(): void {
    holder.current?.closest('article')?.focus({ preventScroll: true });
    setEditing(false);
  }
  return (
    <div ref={holder} className="editable">
      {editing ? (
        <Editor of={of} field={field} onClose={close} />
      ) : (
        <>
          {String(of[field])}
          {of.lockedFields.includes(field) && <Lock className="held" aria-label="Locked" />}
          {allowed && (
            <button
              type="button"
              className="pencil"
              aria-label={`Edit ${fieldName(field).toLowerCase()}`}
              aria-keyshortcuts={main ? 'e' : undefined}
              onClick={() => setEditing(true)}
            >
              <Pencil />
            </button>
          )}
        </>
      )}
    </div>
  );
}
