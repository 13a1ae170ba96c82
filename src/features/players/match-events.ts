import type { Deed } from '../../domain/quests/steps.ts';
import type { Transaction } from '../../platform/database/database.ts';
import { type PlayerEventType, REPLY } from './event.ts';
import { readReference } from './read-batch.ts';
import { loadAllShipped, type Nameable, type Shipped } from './shipped.ts';

export const MISMATCH_REASONS = ['MISSING_FIELD', 'UNKNOWN_ID', 'WRONG_KIND', 'ID_TAKEN'] as const;

const FIELDS = ['npcId', 'questKey', 'targetId'] as const;
type Field = (typeof FIELDS)[number];

/** The field without which each type means nothing, and what its `targetId` may name if that is anything in particular. */
const MEANINGS: Record<PlayerEventType, { needs: Field; targets?: readonly Nameable[] }> = {
  TALK: { needs: 'npcId', targets: ['conversation', 'reply'] },
  ACCEPT_QUEST: { needs: 'questKey' },
  COMPLETE_QUEST: { needs: 'questKey' },
  ABANDON_QUEST: { needs: 'questKey' },
  REACH: { needs: 'targetId', targets: ['location'] },
  LEARN: { needs: 'targetId', targets: ['fact'] },
  OBTAIN: { needs: 'targetId', targets: ['item'] },
  DELIVER: { needs: 'targetId', targets: ['item'] },
  UNLOCK: { needs: 'targetId', targets: ['lock'] },
  DEFEAT: { needs: 'npcId' },
  HIRE: { needs: 'targetId', targets: ['vassal'] },
  CHOOSE: { needs: 'targetId', targets: ['choice'] },
};

const CALLED: Record<Nameable, string> = {
  npc: "an NPC's id",
  quest: "a quest's key",
  location: "a location's id",
  fact: "a fact's id",
  item: "an item's id",
  lock: "a quest lock's id",
  vassal: "a vassal's id",
  choice: "the id of a decision's option",
  conversation: "a conversation's key",
  reply: 'the id of one of its options',
};

const NAMED_BY = { npcId: ['npc'], questKey: ['quest'] } as const;

const kindsFor = (type: PlayerEventType, field: Field): readonly Nameable[] | undefined =>
  field === 'targetId' ? MEANINGS[type].targets : NAMED_BY[field];

export interface Mismatch {
  readonly type: PlayerEventType;
  readonly reason: (typeof MISMATCH_REASONS)[number];
  readonly field: Field | 'id';
  readonly value: string | null;
  /** The event means something without that field, and is recorded without it. */
  readonly kept: boolean;
}

/** The value is left out, so that all such events are one fault in a report. */
export const idTaken = ({ type }: Pick<Mismatch, 'type'>): Mismatch => ({
  type,
  reason: 'ID_TAKEN',
  field: 'id',
  value: null,
  kept: false,
});

export function describeMismatch({ type, reason, field, value, kept }: Mismatch): string {
  if (reason === 'ID_TAKEN' || field === 'id')
    return `${type} has the id of another player's event: make ids unique across players. It was not recorded.`;
  const wanted = kindsFor(type, field)
    ?.map((kind) => CALLED[kind])
    .join(' or ');
  const fault = {
    MISSING_FIELD: `has no ${field}`,
    UNKNOWN_ID: `has the ${field} "${value}", which no published package has had`,
    WRONG_KIND: `has the ${field} "${value}", which is another kind of thing`,
  }[reason];
  return `${type} ${fault}: ${wanted ? `send ${wanted}` : 'leave it out'}. It was ${kept ? 'recorded without that field' : 'not recorded'}.`;
}

type Sent = Deed & { readonly type: PlayerEventType };

export interface Match {
  /** What to store, unless the event means nothing. */
  readonly deed?: Deed;
  /** The worst of its faults. */
  readonly mismatch?: Mismatch;
}

function matchEvent(sent: Sent, seasons: readonly Shipped[]): Match {
  const { type } = sent;
  const [npcId, questKey, targetId] = FIELDS.map((field) => readReference(sent[field]));
  const { needs, targets } = MEANINGS[type];
  const deed = { type: type as string, npcId, questKey, targetId };
  const kindOf = (id: string) => seasons.find(({ kinds }) => kinds.has(id))?.kinds.get(id);
  // A foe or a quest may be given as the target.
  if (!targets && !deed[needs] && targetId) Object.assign(deed, { [needs]: targetId, targetId: null });
  let mismatch: Mismatch | undefined;
  for (const field of FIELDS) {
    const value = deed[field] ?? null;
    if (value === null && field !== needs) continue;
    const kind = value === null ? undefined : kindOf(value);
    if (kind === 'reply' && type === 'TALK' && field === 'targetId') deed.type = REPLY;
    if (kind && (kindsFor(type, field)?.some((wanted) => wanted === kind) ?? true)) continue;
    const reason = kind ? 'WRONG_KIND' : value === null ? 'MISSING_FIELD' : 'UNKNOWN_ID';
    if (field === needs) return { mismatch: { type, reason, field, value, kept: false } };
    mismatch ??= { type, reason, field, value, kept: true };
    deed[field] = null;
  }
  return { deed, mismatch };
}

/** Matches by each of an event's fields in turn. One key of all four would cost more to build than to look up. */
interface Matched {
  match?: Match;
  next?: Map<string | null | undefined, Matched>;
}

function under(parent: Matched, value: string | null | undefined): Matched {
  parent.next ??= new Map();
  const known = parent.next.get(value);
  if (known) return known;
  const child = {};
  parent.next.set(value, child);
  return child;
}

/** Events that say the same get the same match. */
export function matchEach(events: readonly Sent[], seasons: readonly Shipped[]): Match[] {
  const all: Matched = {};
  return events.map((event) => {
    const same = under(under(under(under(all, event.type), event.npcId), event.questKey), event.targetId);
    same.match ??= matchEvent(event, seasons);
    return same.match;
  });
}

/** Earlier seasons are read only for a batch that names something which the live one has not had. */
export async function matchEvents(db: Transaction, live: Shipped, events: readonly Sent[]): Promise<Match[]> {
  const matches = matchEach(events, [live]);
  return matches.some(({ mismatch }) => mismatch?.reason === 'UNKNOWN_ID')
    ? matchEach(events, await loadAllShipped(db))
    : matches;
}
