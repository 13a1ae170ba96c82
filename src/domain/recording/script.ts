import type { ConversationNode } from '../conversations/script.ts';
import { exitsOf } from '../conversations/script.ts';
import type { Entity, EntityOf } from '../entities/entity.ts';
import { identityOf } from '../entities/entity.ts';
import { purposeOf, speakerOf } from '../strings/context.ts';
import { inReadingOrder } from '../strings/reading-order.ts';
import { labelOf } from '../world/label.ts';
import { memoized } from '../world/memoized.ts';
import { find, get, type World } from '../world/world.ts';

export type Speech = EntityOf<'line'> | EntityOf<'remark'>;

/** One thing that is said. */
export interface ScriptRow {
  /** Lasts through edits and weeks: a line's key, or the id of a conversation's node or option. */
  readonly id: string;
  readonly sceneId: string;
  readonly scene: string;
  /** Null for the player, whose words are there only to be answered. */
  readonly speakerId: string | null;
  readonly speaker: string;
  /** What it answers, or when it is said. */
  readonly cue: string;
  readonly direction: string | null;
  readonly text: string;
  /** An earlier row with the same speaker, words and direction, whose recording serves for this one. */
  readonly sameAs: string | null;
  readonly change: 'new' | 'changed' | null;
  /** What a changed row was. */
  readonly earlier: string | null;
}

export interface Part {
  readonly id: string;
  readonly name: string;
  /** For the actor. */
  readonly about: string;
  readonly rows: readonly ScriptRow[];
}

export interface RecordingScript {
  readonly title: string;
  /** The language's tag, if it has one. */
  readonly language: string | undefined;
  /** The version that changes are marked against. */
  readonly since: number | null;
  /** In reading order. */
  readonly rows: readonly ScriptRow[];
  readonly parts: readonly Part[];
  /** What that version had, and this has not. */
  readonly dropped: readonly Pick<ScriptRow, 'id' | 'speaker'>[];
}

const isSpeech = (entity: Entity): entity is Speech => entity.type === 'line' || entity.type === 'remark';

/** Whether an actor has to say it. */
const isRecorded = ({ speakerId, sameAs }: ScriptRow): boolean => speakerId !== null && sameAs === null;

const LONGEST_CUE = 90;

/** An actor comes in on the last words. */
function endOf(text: string): string {
  const characters = [...text];
  return characters.length > LONGEST_CUE ? `…${characters.slice(-LONGEST_CUE).join('').replace(/^\S* /, '')}` : text;
}

function cueOf(world: World, speech: Speech, isIncluded: (speech: Speech) => boolean): string {
  if (speech.type === 'line') return purposeOf(world, speech, ['text']);
  const { nodes } = get(world, 'conversation', speech.conversationKey);
  const at = nodes.findIndex(({ id }) => id === speech.key);
  if (at < 0) return 'A choice.';
  if (at === 0) return 'Opens the scene.';
  const ways = nodes.flatMap(exitsOf<Pick<ConversationNode, 'id' | 'next'>>).filter(({ next }) => next === at);
  const before = ways.flatMap(({ id }) => find(world, 'remark', id) ?? []).filter(isIncluded);
  const said = before.map((remark) => `${speakerOf(world, remark)?.name ?? 'Player'}: “${endOf(remark.text)}”`);
  return said.length > 0 ? `After ${said.slice(0, 2).join(' or ')}${said.length > 2 ? ', or others' : ''}` : 'Goes on.';
}

function sceneOf(world: World, head: Entity): string {
  const label = labelOf(world, head);
  return head.type === 'conversation' ? label : `${label}: single lines`;
}

/** All that is said in a world and is included, in reading order. */
export function rowsOf(world: World, isIncluded: (speech: Speech) => boolean): ScriptRow[] {
  const firsts = new Map<string, string>();
  return inReadingOrder(world).flatMap(({ entity, scene }) => {
    if (!isSpeech(entity) || !isIncluded(entity)) return [];
    const { key: id, text, direction = null } = entity;
    const speaker = speakerOf(world, entity);
    const take = JSON.stringify([speaker?.id, text, direction]);
    const sameAs = (speaker && firsts.get(take)) ?? null;
    if (!sameAs) firsts.set(take, id);
    return {
      id,
      sceneId: identityOf(scene),
      scene: sceneOf(world, scene),
      speakerId: speaker?.id ?? null,
      speaker: speaker?.name ?? 'Player',
      cue: cueOf(world, entity, isIncluded),
      direction,
      text,
      sameAs,
      change: null,
      earlier: null,
    };
  });
}

/** Marks what an actor has to say anew. With `quoting` off, a changed row does not say what it was. */
export function markChanges(rows: readonly ScriptRow[], earlier: readonly ScriptRow[], quoting: boolean): ScriptRow[] {
  const had = new Map(earlier.map((row) => [row.id, row]));
  return rows.map((row) => {
    const was = had.get(row.id);
    if (row.speakerId === null) return row;
    if (!was) return { ...row, change: 'new' };
    const differences = [
      was.speakerId !== row.speakerId && `said by ${was.speaker}`,
      was.direction !== row.direction && (was.direction ? `directed “${was.direction}”` : 'undirected'),
      was.text !== row.text && `“${was.text}”`,
    ].filter(Boolean);
    return differences.length > 0
      ? { ...row, change: 'changed', earlier: quoting ? differences.join(', ') : null }
      : row;
  });
}

/** Each speaker's rows, by name. */
export function partsOf(world: World, rows: readonly ScriptRow[]): Part[] {
  const parts = world.npcs.map(({ id, name, role, personality, voice }) => ({
    id,
    name,
    about: [role, personality, voice].map((text) => text.replace(/[\p{L}\p{N}]$/u, '$&.')).join(' '),
    rows: rows.filter(({ speakerId }) => speakerId === id),
  }));
  return parts.filter((part) => part.rows.length > 0).sort((a, b) => a.name.localeCompare(b.name, 'en'));
}

const segmenter = new Intl.Segmenter('und', { granularity: 'word' });

/** Segmenting is slow, and a script counts each row for its part, its cast list and the whole. */
const wordsIn = memoized(
  ({ text }: ScriptRow) => [...segmenter.segment(text)].filter(({ isWordLike }) => isWordLike).length,
);

/** What a session is booked by. */
export function sizeOf(rows: readonly ScriptRow[]): { lines: number; words: number; changes: number } {
  const recorded = rows.filter(isRecorded);
  const words = recorded.reduce((sum, row) => sum + wordsIn(row), 0);
  return { lines: recorded.length, words, changes: recorded.filter(({ change }) => change).length };
}
