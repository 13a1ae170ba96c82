import { useRef } from 'react';
import { Link } from 'wouter';
import { keepUnsent, type Unsent, useAllUnsent } from '../shell/unsent.ts';
import { useCaret } from '../ui/caret.ts';
import { type Bible, type Target, useBible } from './bible.ts';
import { addressOf } from './sections.ts';

const copyOf = ({ seasonId, inHeldWeek }: Target): string => `${seasonId} ${inHeldWeek ? 'held' : 'head'} `;

/** Where something is typed: a field or a form of one entry or, without `identity`, a form about the pending revision. */
export const placeOf = (target: Target, part: string, identity = ''): string => `${copyOf(target)}${part} ${identity}`;

/** What this person has typed in a season, each with the address of its place if that is still there. */
function useUnsaved(target: Target, bible: Bible | undefined) {
  return useAllUnsent()
    .filter(([place]) => place.startsWith(copyOf(target)))
    .map(([place, unsent]) => {
      const identity = place.split(' ').slice(3).join(' ');
      const deciding = bible?.season.approval?.status === 'PENDING' ? bible.base : undefined;
      return { place, unsent, href: bible?.open ? (identity ? addressOf(bible, identity) : deciding) : undefined };
    });
}

export function UnsavedList() {
  const bible = useBible();
  const unsaved = useUnsaved(bible.target, bible).filter(({ href }) => href);
  if (unsaved.length === 0) return null;
  return (
    <nav className="callout warn stack tight" aria-label="Not saved yet">
      <strong>Not saved yet</strong>
      {unsaved.map(({ place, unsent, href = '' }) =>
        href === bible.base ? (
          <p key={place}>Your notes under Revise</p>
        ) : (
          <Link key={place} href={href}>
            {unsent.label}
          </Link>
        ),
      )}
    </nav>
  );
}

function StrandedText({ place, unsent, why }: { place: string; unsent: Unsent; why: string }) {
  const holder = useRef<HTMLElement>(null);
  useCaret(place, holder);
  return (
    <section ref={holder} className="editor stranded" aria-label="Text that cannot be saved">
      <p role="alert">
        <strong>{unsent.label}.</strong> {why} Your text stays here until you discard it.
      </p>
      <textarea
        className="prose"
        aria-label={unsent.label}
        value={unsent.text}
        onChange={(event) => keepUnsent(place, { ...unsent, text: event.target.value })}
      />
      <p>
        <button type="button" className="small" onClick={() => keepUnsent(place, undefined)}>
          Discard my text
        </button>
      </p>
    </section>
  );
}

function whyStranded({ inHeldWeek }: Target, bible: Bible | undefined, place: string): string {
  if (!bible) return inHeldWeek ? 'The week is no longer held.' : 'The season is gone.';
  if (!bible.open) return `The season has been ${bible.season.status.toLowerCase()}.`;
  return place.endsWith(' ') ? 'The draft has been decided on.' : 'That entity has been removed.';
}

/** Text whose place has gone from under it. Whoever was typing it goes on typing here. */
export function Stranded({ target, bible }: { target: Target; bible: Bible | undefined }) {
  return useUnsaved(target, bible)
    .filter(({ href }) => !href)
    .map(({ place, unsent }) => (
      <StrandedText key={place} place={place} unsent={unsent} why={whyStranded(target, bible, place)} />
    ));
}
