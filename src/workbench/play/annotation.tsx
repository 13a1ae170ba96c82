import { useEffect } from 'react';
import { Link } from 'wouter';
import { type Bible, BibleContext, useBibleOf, useMayEdit } from '../review/bible.ts';
import type { Written } from '../review/edit.ts';
import { Editable, EditingAllowed } from '../review/editable.tsx';
import { EntryProposals } from '../review/proposals.tsx';
import { CommentBox, Record } from '../review/record.tsx';
import { addressOf, everything, nameOf } from '../review/sections.ts';
import { Boundary } from '../ui/boundary.tsx';
import { Dialog } from '../ui/form.tsx';
import { usePlaying } from './context.ts';
import type { Heard } from './heard.ts';

function Stored({ entry, heard, bible }: { entry: Written; heard: Heard; bible: Bible }) {
  const mayEdit = useMayEdit();
  const { madeFor } = bible.editing;
  const { source, base } = usePlaying().week;
  const heardOncePassed = madeFor === 'HELD_WEEK' || (source === 'REHEARSED' && base.number === bible.world.story.week);
  return (
    <>
      <article className="prose large" tabIndex={-1}>
        <EditingAllowed value={mayEdit}>
          <Editable of={entry} field={(heard.field ?? 'text') as keyof Written} main labelled />
        </EditingAllowed>
      </article>
      {mayEdit && (
        <small>
          {madeFor === 'DRAFT'
            ? 'An edit makes a new revision of the draft, and you hear it at once.'
            : `An edit is a proposal. You hear it once it is passed${heardOncePassed ? '' : ' and published'}.`}
        </small>
      )}
      <Boundary quiet>
        <EntryProposals identity={entry.identity} />
      </Boundary>
    </>
  );
}

function Body({ heard, onClose }: { heard: Heard; onClose(): void }) {
  const { position, week } = usePlaying();
  const bible = useBibleOf({ seasonId: position.seasonId, inHeldWeek: week.base.source === 'HELD' });
  useEffect(() => {
    const box = document.querySelector<HTMLElement>('dialog .comment-box textarea');
    // The dialog may open after this, and then looks for the attribute.
    box?.setAttribute('autofocus', '');
    box?.focus();
  }, []);
  if (!bible) return <p>That week is no longer held.</p>;
  const { world, open } = bible;
  const entries = everything(world);
  const entryOf = (id: string | null | undefined) => entries.find(({ identity }) => identity === id);
  // The story is one entry in every week, with other words each time.
  const ofThisWeek = world.story.week === week.number && week.source !== 'REHEARSED' ? world.story : undefined;
  const found = heard.identity ? entryOf(heard.identity) : ofThisWeek;
  const own =
    found && found.__typename !== 'Conversation' && typeof Reflect.get(found, heard.field ?? 'text') === 'string'
      ? found
      : undefined;
  const differs = !own || Reflect.get(own, heard.field ?? 'text') !== heard.text;
  const entry = own ?? entryOf(heard.speakerId) ?? world.story;
  return (
    <BibleContext value={bible}>
      {own && differs && <small>You heard “{heard.text}”. The season has:</small>}
      {own ? (
        <Stored entry={own} heard={heard} bible={bible} />
      ) : (
        <>
          <blockquote className="prose large">{heard.text}</blockquote>
          <small>
            {week.source === 'REHEARSED'
              ? 'These words are a stand-in from the rehearsal, so there is nothing to edit.'
              : 'These words can no longer be edited.'}{' '}
            {open && `A comment quotes them, and goes on “${nameOf(entry)}”.`}
          </small>
        </>
      )}
      {open && (
        <CommentBox entry={entry} quoting={differs ? `Heard in week ${week.number}: “${heard.text}”` : undefined} />
      )}
      {own && (
        <Boundary>
          <Record identity={own.identity} />
        </Boundary>
      )}
      <div className="spread">
        <button type="button" onClick={onClose}>
          Back to the game
        </button>
        <Link href={addressOf(bible, entry.identity) ?? bible.base}>Open it in Review</Link>
      </div>
    </BibleContext>
  );
}

/** A text that was heard, with its comments and the way to edit it. */
export function Annotation({ heard, onClose }: { heard: Heard; onClose(): void }) {
  return (
    <Dialog title="Comment or edit" onClose={onClose}>
      <Boundary>
        <Body heard={heard} onClose={onClose} />
      </Boundary>
    </Dialog>
  );
}
