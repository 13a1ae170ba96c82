import { Keyboard } from 'lucide-react';
import { useEffectEvent, useLayoutEffect, useState } from 'react';
import { Dialog } from '../ui/form.tsx';

const KEYS = {
  'J K': 'Next and previous entity',
  R: 'Mark as read, and go on',
  U: 'Mark as unread',
  E: 'Edit in place',
  L: 'Lock or unlock',
  C: 'Comment',
  O: 'Open the map, the walkthrough or the script',
  'N P': 'Next and previous conversation',
  '[ ]': 'Previous and next section',
  '/': 'Search',
  Esc: 'Leave a field, then close the details',
  A: 'Approve or release',
  V: 'Ask for a revision',
  X: 'Reject or discard',
  '?': 'Show these keys',
};

export const isTyping = (target: EventTarget | null): target is HTMLElement =>
  target instanceof HTMLElement && target.matches('input:not([type=checkbox]), textarea, select');

/** The field that someone is typing in. If it is taken from under them, their next keys are still meant for it. */
let field: HTMLElement | undefined;
function leaveField(): void {
  field = undefined;
}
addEventListener('focusin', ({ target }) => {
  // A dialog that is taken away hands the focus back, which is not the person's doing.
  if (isTyping(target)) field = target;
  else if (field?.isConnected) leaveField();
});
addEventListener('input', ({ target }) => {
  if (isTyping(target)) field = target;
});
for (const type of ['pointerdown', 'submit', 'popstate']) addEventListener(type, leaveField, true);
addEventListener('keydown', ({ key }) => (key === 'Escape' || key === 'Tab') && leaveField(), true);

/** Listens for single keys, except while someone types or a dialog is open. */
export function useKeys(handle: (key: string) => boolean): void {
  const onKeyDown = useEffectEvent((event: KeyboardEvent) => {
    const modified = (event.ctrlKey || event.metaKey || event.altKey) && !event.getModifierState('AltGraph');
    if (event.defaultPrevented || modified || document.querySelector('dialog[open]')) return;
    if (field?.isConnected === false) return;
    if (isTyping(event.target)) {
      if (event.key !== 'Escape') return;
      event.target.blur();
      event.preventDefault();
    } else if (event.key !== 'Escape' && document.activeElement?.closest('.editor')) return;
    else if (handle(event.key.length === 1 ? event.key.toLowerCase() : event.key)) event.preventDefault();
  });
  // Before the first paint, so that no key is lost on a page that looks ready.
  useLayoutEffect(() => {
    addEventListener('keydown', onKeyDown);
    return () => removeEventListener('keydown', onKeyDown);
  }, []);
}

/** Presses the control that declares a key, so a key can do only what the role is shown a control for. */
export function pressControl(key: string): boolean {
  const selector = `[aria-keyshortcuts="${CSS.escape(key)}"]`;
  const control =
    document.querySelector<HTMLElement>(`.entry[aria-current] ${selector}`) ??
    document.querySelector<HTMLElement>(`${selector}:not(.entry *)`);
  if (control?.matches('input, textarea')) control.focus();
  else control?.click();
  return control !== null;
}

export function KeyHelp() {
  const [open, setOpen] = useState(false);
  return (
    <>
      <button
        type="button"
        className="icon"
        aria-label="Keyboard shortcuts"
        aria-keyshortcuts="?"
        onClick={() => setOpen(true)}
      >
        <Keyboard />
      </button>
      {open && (
        <Dialog title="Review from the keyboard" onClose={() => setOpen(false)}>
          <dl className="facts">
            {Object.entries(KEYS).map(([keys, does]) => (
              <div key={keys}>
                <dt className="row">
                  {keys.split(' ').map((key) => (
                    <kbd key={key}>{key}</kbd>
                  ))}
                </dt>
                <dd>{does}</dd>
              </div>
            ))}
          </dl>
          <p>
            <button type="button" onClick={() => setOpen(false)}>
              Close
            </button>
          </p>
        </Dialog>
      )}
    </>
  );
}
