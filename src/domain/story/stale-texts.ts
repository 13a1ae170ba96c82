import { remarksOf } from '../conversations/script.ts';
import { withoutConversations, withoutSpentConversations } from '../conversations/settle.ts';
import type { Remark } from '../entities/entity.ts';
import { identityOf } from '../entities/entity.ts';
import { GROUNDED_FIELD, type Grounded, grounded, REWRITTEN, staleIn } from '../plot/grounds.ts';
import { pastBeats } from '../plot/timeline.ts';
import { isVisibleIn } from '../world/visible.ts';
import { apply, type World } from '../world/world.ts';
import { type FieldLocks, isLocked } from './field-locks.ts';

/** The stale texts that the world's package would hold. */
export const shippedStale = (world: World, type?: Grounded['type']): Grounded[] =>
  staleIn(world, type).filter((entity) => isVisibleIn(world, identityOf(entity)));

/**
 * Those of them that may be written again or withdrawn with nobody asked. A new goal takes a beat and a place within the
 * rate, so a stale one waits for the next week. What a person has written or locked is theirs.
 */
export const replaceableIn = (world: World, fieldLocks: FieldLocks, type?: Grounded['type']): Grounded[] =>
  shippedStale(world, type).filter(
    (entity) =>
      entity.type !== 'npc' &&
      entity.provenance.writer !== 'person' &&
      !(entity.type === 'remark' && isLocked(fieldLocks, entity.conversationKey)) &&
      !isLocked(fieldLocks, identityOf(entity), GROUNDED_FIELD[entity.type]),
  );

/** A conversation that is spent goes, and so does one with a stale remark, unless a person has a hand in it. */
export function withoutStaleConversations(start: World, fieldLocks: FieldLocks): World {
  const world = withoutSpentConversations(start);
  const stale = new Set(replaceableIn(world, fieldLocks, 'remark').map(identityOf));
  const isPersons = ({ key, provenance }: Remark): boolean => provenance.writer === 'person' || fieldLocks.has(key);
  const going = world.conversations.filter((conversation) => {
    const remarks = remarksOf(world, conversation);
    return remarks.some(({ key }) => stale.has(key)) && !remarks.some(isPersons);
  });
  return withoutConversations(world, going);
}

/** Each stale reason gives way to the latest beat that concerns the two. */
export function withoutStaleReasons(world: World, fieldLocks: FieldLocks): World {
  const put = replaceableIn(world, fieldLocks, 'relationship').flatMap((tie) => {
    if (tie.type !== 'relationship') return [];
    const beat = pastBeats(world).findLast(
      ({ id, kind, npcIds }) =>
        id === tie.beatId || (kind === 'reveal' && (npcIds.includes(tie.sourceId) || npcIds.includes(tie.targetId))),
    );
    return beat ? [{ ...tie, reason: beat.text, ...REWRITTEN }] : [];
  });
  return grounded(apply(world, { put }));
}
