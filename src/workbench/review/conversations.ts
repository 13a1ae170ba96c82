import type { BibleQuery, ChangesFragment } from '../generated/graphql.ts';
import { groupBy } from '../ui/wording.ts';

type Stored = NonNullable<BibleQuery['world']>;
export type Remark = Stored['remarks'][number];
/** Its words are its remarks, so it is read, or locked, when they all are. */
export type Conversation = Stored['conversations'][number] & { remarks: Remark[] };
export type WithConversations = Omit<Stored, 'conversations'> & { conversations: Conversation[] };

const ORDER: Conversation['kind'][] = ['OFFER', 'INFORM', 'TURN_IN', 'DECISION', 'AFTERMATH', 'SCENE', 'NEWS'];

export const KIND_NAMES: Record<Conversation['kind'], string> = {
  OFFER: 'Offer',
  INFORM: 'Fact',
  TURN_IN: 'Turn-in',
  DECISION: 'Decision',
  AFTERMATH: 'Aftermath',
  SCENE: 'Scene',
  NEWS: 'News',
};

const gathered = new WeakMap<Stored, WithConversations>();

/** The world with each conversation holding its remarks: each chapter's, then the side stories', then the rest. */
export function withConversations(world: Stored): WithConversations {
  const known = gathered.get(world);
  if (known) return known;
  const remarksOf = new Map(groupBy(world.remarks, ({ conversation }) => conversation.identity));
  const owners = [
    ...world.chapters.flatMap(({ identity }) =>
      [...world.quests, ...world.decisions].filter(({ chapter }) => chapter?.id === identity),
    ),
    ...[...world.quests, ...world.decisions].filter(({ chapter }) => !chapter),
  ];
  const places = new Map(owners.map(({ identity }, place) => [identity, place]));
  const placeOf = ({ quest, decision }: Conversation): number =>
    places.get((quest ?? decision)?.identity ?? '') ?? places.size;
  const conversations = world.conversations
    .map((conversation): Conversation => {
      const remarks = remarksOf.get(conversation.identity) ?? [];
      const lockedFields = (remarks[0]?.lockedFields ?? []).filter((field) =>
        remarks.every((remark) => remark.lockedFields.includes(field)),
      );
      return { ...conversation, remarks, lockedFields, read: remarks.every(({ read }) => read) };
    })
    .sort((a, b) => placeOf(a) - placeOf(b) || ORDER.indexOf(a.kind) - ORDER.indexOf(b.kind));
  gathered.set(world, { ...world, conversations });
  return withConversations(world);
}

export const conversationPath = (base: string, key: string): string =>
  `${base}/conversations/${encodeURIComponent(key)}`;

/** Where a conversation or remark of a diff can be worked on. */
export function conversationPageOf(base: string, change: ChangesFragment['changes'][number]): string | undefined {
  const { type, kind, identity: item, conversationKey } = change;
  if (kind === 'REMOVED') return undefined;
  if (conversationKey) return `${conversationPath(base, conversationKey)}?${new URLSearchParams({ item })}`;
  return type === 'Conversation' ? conversationPath(base, item) : undefined;
}
