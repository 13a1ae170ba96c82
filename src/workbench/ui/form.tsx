import { Search } from 'lucide-react';
import { type ReactNode, useEffect, useId, useRef, useState } from 'react';
import { useAction } from '../api/data.ts';
import type { Trouble } from '../api/refusal.ts';
import { complain } from '../shell/notices.tsx';
import { useKeptForm } from './kept-form.ts';
import { TroubleText } from './problem.tsx';

export const textOf = (form: FormData, name: string): string => String(form.get(name) ?? '').trim();
export const numberOf = (form: FormData, name: string): number => Number(form.get(name));

export function Field({ label, hint, children }: { label: string; hint?: string; children: ReactNode }) {
  return (
    // biome-ignore lint/a11y/noLabelWithoutControl: the control is the child.
    <label className="field">
      <span>{label}</span>
      {children}
      {hint && <small>{hint}</small>}
    </label>
  );
}

export function Options({ of }: { of: readonly (readonly [value: string, label: string])[] }) {
  return of.map(([value, label]) => (
    <option key={value} value={value}>
      {label}
    </option>
  ));
}

interface SearchProps {
  label: string;
  shortcut?: string;
  value: string;
  onChange(value: string): void;
}

export function SearchBox({ label, shortcut, value, onChange }: SearchProps) {
  return (
    <div className="search">
      <Search />
      <input
        type="search"
        aria-label={label}
        placeholder={label}
        aria-keyshortcuts={shortcut}
        value={value}
        onChange={(event) => onChange(event.target.value)}
      />
    </div>
  );
}

export const Problem = ({ error }: { error: Trouble | null | undefined }) =>
  error ? (
    <p role="alert" className="callout bad">
      <TroubleText of={error} />
    </p>
  ) : null;

interface FormProps {
  submit: string;
  action(form: FormData): Promise<unknown>;
  danger?: boolean;
  /** Whether to empty the fields after a success. */
  resets?: boolean;
  /** What the form is about. */
  title?: string;
  /** Names the form among all others, for keeping what is typed in it. Default: its page, title and button. */
  place?: string;
  onDone?(): void;
  onCancel?(): void;
  children?: ReactNode;
}

/**
 * A refusal is shown beside the fields, which keep what was typed. A form with a text area also keeps it through moving
 * away and a reload, until it is sent or cancelled. Ctrl+Enter submits from a text area.
 */
export function Form({ submit, action, danger, resets, title, place, onDone, onCancel, children }: FormProps) {
  const form = useRef<HTMLFormElement>(null);
  const kept = useKeptForm(form, place ?? `${location.pathname} ${title} ${submit}`, title ?? submit);
  function empty(): void {
    kept.forget();
    form.current?.reset();
  }
  const { mutate, isPending, error } = useAction(async (values: FormData) => {
    await action(values);
    if (resets) empty();
    else kept.forget();
  });
  return (
    <form
      ref={form}
      className="stack"
      onChange={kept.keep}
      onKeyDown={(event) => {
        if (event.key === 'Enter' && (event.ctrlKey || event.metaKey)) event.currentTarget.requestSubmit();
      }}
      onSubmit={(event) => {
        event.preventDefault();
        if (!isPending) mutate(new FormData(event.currentTarget), { onSuccess: () => onDone?.() });
      }}
    >
      {children}
      <Problem error={error} />
      <div className="row">
        <button type="submit" className={danger ? 'danger' : 'primary'} aria-busy={isPending}>
          {submit}
        </button>
        {(onCancel || kept.restored) && (
          <button
            type="button"
            onClick={() => {
              empty();
              onCancel?.();
            }}
          >
            {onCancel ? 'Cancel' : 'Start again'}
          </button>
        )}
        {kept.restored && <small>Kept from earlier, and not sent yet.</small>}
      </div>
    </form>
  );
}

export function Dialog({ title, onClose, children }: { title: string; onClose(): void; children: ReactNode }) {
  const dialog = useRef<HTMLDialogElement>(null);
  const heading = useId();
  useEffect(() => {
    const opener = document.activeElement;
    dialog.current?.showModal();
    return () => {
      if (opener instanceof HTMLElement) opener.focus();
    };
  }, []);
  return (
    <dialog ref={dialog} aria-labelledby={heading} onClose={onClose}>
      <div className="stack">
        <h2 id={heading}>{title}</h2>
        {children}
      </div>
    </dialog>
  );
}

interface AskProps extends Pick<FormProps, 'submit' | 'action' | 'danger' | 'place' | 'children'> {
  label: ReactNode;
  title: string;
  className?: string;
  /** The key that presses the button, where a view listens for keys. */
  shortcut?: string;
}

/** A button that asks before it acts. It shows and acts on what was there when it was pressed, whatever has come since. */
export function Ask({ label, className, shortcut, ...offered }: AskProps) {
  const [asked, setAsked] = useState<typeof offered>();
  const close = () => setAsked(undefined);
  return (
    <>
      <button type="button" className={className} aria-keyshortcuts={shortcut} onClick={() => setAsked(offered)}>
        {label}
      </button>
      {asked && (
        <Dialog title={asked.title} onClose={close}>
          <Form {...asked} onDone={close} onCancel={close} />
        </Dialog>
      )}
    </>
  );
}

/** A button that acts at once. */
export function Act({
  action,
  className,
  children,
}: {
  action(): Promise<unknown>;
  className?: string;
  children: ReactNode;
}) {
  const { mutate, isPending } = useAction(() => action().catch(complain));
  return (
    <button type="button" className={className} aria-busy={isPending} onClick={() => isPending || mutate()}>
      {children}
    </button>
  );
}
