import { isReading, patch, refresh } from '../api/data.ts';
import { perform } from '../api/request.ts';
import { graphql } from '../generated/gql.ts';
import { complain } from '../shell/notices.tsx';
import { BibleDocument, type Entry, type Marks, type Target, type World } from './bible.ts';

const MarkRead = graphql(`
  mutation MarkRead($seasonId: ID!, $inHeldWeek: Boolean, $identity: ID!, $read: Boolean!) {
    result: markRead(seasonId: $seasonId, inHeldWeek: $inHeldWeek, identity: $identity, read: $read) {
      __typename ...Problem
    }
  }
`);
const Lock = graphql(`
  mutation Lock($seasonId: ID!, $inHeldWeek: Boolean, $identity: ID!, $field: String) {
    result: lock(seasonId: $seasonId, inHeldWeek: $inHeldWeek, identity: $identity, field: $field) {
      __typename ...Problem
    }
  }
`);
const Unlock = graphql(`
  mutation Unlock($seasonId: ID!, $inHeldWeek: Boolean, $identity: ID!, $field: String) {
    result: unlock(seasonId: $seasonId, inHeldWeek: $inHeldWeek, identity: $identity, field: $field) {
      __typename ...Problem
    }
  }
`);

export const WHOLE = '*';

/** A mark shows at once, since a reader makes hundreds, and is taken back if the server refuses it. */
function mark(
  target: Target,
  identity: string,
  marks: Partial<Pick<Marks, 'read' | 'lockedFields'>>,
  saving: Promise<unknown>,
): void {
  const marked = (entry: Entry) => (entry.identity === identity ? { ...entry, ...marks } : entry);
  patch(BibleDocument, target, ({ season, world }) => {
    const parts = Object.entries(world ?? {}) as [string, Entry | Entry[]][];
    const changed = parts.map(([name, part]) => [name, Array.isArray(part) ? part.map(marked) : marked(part)]);
    return { season, world: world && (Object.fromEntries(changed) as World) };
  });
  // An answer that was already on its way would put the old mark back.
  const crossed = isReading(BibleDocument, target);
  saving.then(
    () => (crossed || isReading(BibleDocument, target) ? refresh() : undefined),
    (error: Error) => {
      complain(error);
      return refresh();
    },
  );
}

export function setRead(target: Target, { identity }: Entry, read: boolean): void {
  mark(target, identity, { read }, perform(MarkRead, { ...target, identity, read }));
}

export function toggleLock(target: Target, { identity, lockedFields }: Entry, field = WHOLE): void {
  const locked = lockedFields.includes(field);
  const saving = perform(locked ? Unlock : Lock, { ...target, identity, field: field === WHOLE ? null : field });
  const others = lockedFields.filter((other) => other !== field);
  mark(target, identity, { lockedFields: locked ? others : [...others, field] }, saving);
}
