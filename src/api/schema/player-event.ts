import { erasePlayer } from '../../features/players/erase.ts';
import type { Mismatch } from '../../features/players/match-events.ts';
import { describeMismatch } from '../../features/players/match-events.ts';
import { LARGEST_BATCH, type PlayerEventInput as SentEvent } from '../../features/players/read-batch.ts';
import type { Unmatched } from '../../features/players/record-events.ts';
import { type Recorded, recordPlayerEvents } from '../../features/players/record-events.ts';
import { builder } from '../builder.ts';
import { splitId } from '../ids.ts';

export const PlayerEventType = builder.enumType('PlayerEventType', {
  description: 'What a player did.',
  values: {
    TALK: { description: 'Spoke with `npcId`. `targetId` may name the conversation that began, or the option picked.' },
    ACCEPT_QUEST: { description: 'Took `questKey`.' },
    COMPLETE_QUEST: { description: 'Turned `questKey` in.' },
    ABANDON_QUEST: { description: 'Gave `questKey` up.' },
    REACH: { description: 'Came to the location `targetId`.' },
    LEARN: { description: 'Learnt the fact `targetId` from `npcId`.' },
    OBTAIN: { description: 'Got the item `targetId`.' },
    DELIVER: { description: 'Gave the item `targetId` to `npcId`.' },
    UNLOCK: { description: 'Opened the quest lock `targetId`.' },
    DEFEAT: { description: 'Beat `npcId`.' },
    HIRE: { description: 'Hired the vassal `targetId`.' },
    CHOOSE: {
      description: 'Voted for the option `targetId`. It counts if the newest package has it in an open decision.',
    },
  },
});

const PlayerEventInput = builder.inputType('PlayerEventInput', {
  description: 'One thing that one player did.',
  fields: (t) => ({
    id: t.id({
      required: true,
      description: 'Your own id for the event, unique across players. One that has been seen is skipped.',
    }),
    playerId: t.id({ required: true, description: 'An opaque id. Never a name or an address.' }),
    type: t.field({ type: PlayerEventType, required: true, description: 'What they did.' }),
    npcId: t.id({ description: 'The NPC concerned.' }),
    questKey: t.id({ description: 'The quest concerned.' }),
    targetId: t.id({ description: 'The location, item, quest lock, fact, vassal, conversation or option concerned.' }),
    note: t.string({ description: 'For the writer, when it next changes the NPC. At most 500 characters.' }),
    occurredAt: t.field({
      type: 'DateTime',
      description:
        'Default: now. At most a day ahead of the server. Send it, so that an erasure covers the event even after a retention has deleted it.',
    }),
  }),
});

const MismatchReason = builder.enumType('MismatchReason', {
  description: 'Why an event matched nothing.',
  values: {
    MISSING_FIELD: { description: 'It lacks the field that its type needs.' },
    UNKNOWN_ID: { description: 'No published package, of any week or season, has had what it names.' },
    WRONG_KIND: { description: 'It names another kind of thing, such as an item where an NPC belongs.' },
    ID_TAKEN: { description: "Another player's event has its id." },
  },
});

export const EventMismatch = builder.interfaceRef<Mismatch>('EventMismatch').implement({
  description: 'What is wrong with a player event.',
  fields: (t) => ({
    type: t.expose('type', { type: PlayerEventType, description: "The event's type." }),
    reason: t.expose('reason', { type: MismatchReason, description: 'What is wrong.' }),
    field: t.exposeString('field', { description: 'Where: `id`, `npcId`, `questKey` or `targetId`.' }),
    value: t.exposeString('value', { nullable: true, description: 'What that field held.' }),
    kept: t.exposeBoolean('kept', {
      description: 'True if its type does not need that field, so that it was recorded without it.',
    }),
    message: t.string({ description: 'The same in words, with what to send.', resolve: describeMismatch }),
  }),
});

const UnmatchedEvent = builder.objectRef<Unmatched>('UnmatchedEvent').implement({
  description: 'An event of a batch that lacks a field, or names what no package has had.',
  authScopes: { can: 'report' },
  interfaces: [EventMismatch],
  fields: (t) => ({
    index: t.exposeInt('index', { description: 'Its place in the batch, from 0.' }),
    eventId: t.exposeID('eventId', {
      description: 'Its id. Unless it was kept, it can be mended and sent again with it.',
    }),
  }),
});

const RecordedEvents = builder.objectRef<Recorded>('RecordedEvents').implement({
  description: 'What became of a batch.',
  authScopes: { can: 'report' },
  fields: (t) => ({
    recorded: t.exposeInt('recorded', { description: 'Events that were new.' }),
    duplicates: t.exposeInt('duplicates', { description: 'Events that had been seen, or that an erasure covers.' }),
    unmatched: t.field({
      type: [UnmatchedEvent],
      description: 'Events with a fault, in order. Those that were not kept are in neither count.',
      resolve: ({ unmatched }) => unmatched,
    }),
  }),
});

const ErasedPlayer = builder.objectRef<{ events: number }>('ErasedPlayer').implement({
  description: 'What was erased.',
  authScopes: { can: 'report' },
  fields: (t) => ({
    events: t.exposeInt('events', {
      description: 'How many events were deleted. Those that a retention had already deleted are not counted.',
    }),
  }),
});

builder.mutationField('erasePlayer', (t) =>
  t.field({
    type: ErasedPlayer,
    description:
      "Deletes a player's events, notes and votes, and takes them out of the reports. Weeks keep only sums over players.",
    authScopes: { can: 'report' },
    args: { playerId: t.arg.id({ required: true, description: 'The id that their events carried.' }) },
    resolve: async (_root, { playerId }, { app }) => ({ events: await erasePlayer(app, playerId) }),
  }),
);

const isScoped = (id?: string | null): id is string => id?.includes('@') ?? false;

function withoutScopes(event: SentEvent): SentEvent {
  const { npcId, questKey, targetId } = event;
  if (!isScoped(npcId) && !isScoped(questKey) && !isScoped(targetId)) return event;
  const plain = (id?: string | null) => (isScoped(id) ? splitId(id).plain : id);
  return { ...event, npcId: plain(npcId), questKey: plain(questKey), targetId: plain(targetId) };
}

builder.mutationField('recordPlayerEvents', (t) =>
  t.field({
    type: RecordedEvents,
    description:
      'Stores a batch, and lists the events that match nothing. Each event counts towards the next week to start, however late it is.',
    authScopes: { can: 'report' },
    args: { events: t.arg({ type: [PlayerEventInput], required: true, description: `At most ${LARGEST_BATCH}.` }) },
    // An event's own id is the game's, whatever it looks like.
    extensions: { keepsScopes: true },
    resolve(_root, { events }, { app }) {
      return recordPlayerEvents(app, events.map(withoutScopes));
    },
  }),
);
