import { remarksOf } from '../conversations/script.ts';
import { withoutConversations, withoutSpentConversations } from '../conversations/settle.ts';
import type { Remark } from '../entities/entity.ts';
import { fieldOf, identityOf } from '../entities/entity.ts';
import { GROUNDED_FIELD, type Grounded, grounded, isStale, REWRITTEN, staleIn } from '../plot/grounds.ts';
import { pastBeats } from '../plot/timeline.ts';
import { isVisibleIn } from '../world/visible.ts';
import { apply, find, type World } from '../world/world.ts';
import { type FieldLocks, isLocked } from './field-locks.ts';

/** The stale texts that the world's package would hold. */
export const shippedStale = (world: World, type?: Grounded['type']): Grounded[] =>
  staleIn(world, type).filter((entity) => isVisibleIn(world, identityOf(entity)));

const textOf = (entity: Grounded): unknown => fieldOf(entity, GROUNDED_FIELD[entity.type]);

/** The same entity in another copy of the world, if it has the same words there. */
function sameTextIn(world: World, entity: Grounded): Grounded | undefined {
  const other = find(world, entity.type, identityOf(entity));
  return other && textOf(other) === textOf(entity) ? other : undefined;
}

export function wasStaleIn(earlier: World, entity: Grounded): boolean {
  const was = sameTextIn(earlier, entity);
  return was !== undefined && isStale(earlier, was);
}

/** The stale texts that players would get with `world`, and that are not stale in what they have `had`. */
export const staleSince = (had: World, world: World): Grounded[] =>
  shippedStale(world).filter((entity) => !wasStaleIn(had, entity));

/** A person's word that a text still holds is given in the head. It counts too where an edit is sent alone. */
export function withConfirmationsOf(head: World, world: World): World {
  const put = shippedStale(world).flatMap((entity) => {
    const { restsOn, confirmed } = sameTextIn(head, entity) ?? entity;
    const settled = { ...entity, restsOn, confirmed };
    return isStale(world, settled) ? [] : [settled];
  });
  return put.length > 0 ? apply(world, { put }) : world;
}

/** What a person has written or locked is theirs. */
export const isWriters = (entity: Grounded, fieldLocks: FieldLocks): boolean =>
  entity.provenance.writer !== 'person' &&
  !(entity.type === 'remark' && isLocked(fieldLocks, entity.conversationKey)) &&
  !isLocked(fieldLocks, identityOf(entity), GROUNDED_FIELD[entity.type]);

/**
 * The stale texts that may be written again or withdrawn with nobody asked. A new goal takes a beat and a place within the
 * rate, so a stale one waits for the next week.
 */
export const replaceableIn = (world: World, fieldLocks: FieldLocks, type?: Grounded['type']): Grounded[] =>
  shippedStale(world, type).filter((entity) => entity.type !== 'npc' && isWriters(entity, fieldLocks));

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

/** Each stale journal, and then what was said of its quest, in the words of an earlier world, where those hold again. */
export function withEarlierQuestTexts(then: World, start: World, fieldLocks: FieldLocks): World {
  const restored = (world: World, earlier: (entity: Grounded) => Grounded | undefined): World => {
    const put = replaceableIn(world, fieldLocks).flatMap((entity) => earlier(entity) ?? []);
    return apply(world, { put: put.filter((entity) => !isStale(world, entity)) });
  };
  const journalled = restored(start, (quest) => {
    const was = quest.type === 'quest' ? find(then, 'quest', quest.key) : undefined;
    if (!was) return undefined;
    const { journal, restsOn, confirmed, provenance } = was;
    return { ...quest, journal, restsOn, confirmed, provenance };
  });
  return restored(journalled, (said) =>
    said.type === 'remark' || (said.type === 'line' && said.questKey) ? find(then, said.type, said.key) : undefined,
  );
}
