import { deriveId } from '../../algorithms/random/digest.ts';
import { type Random, randomStream } from '../../algorithms/random/stream.ts';
import type { Beat, Line, Npc } from '../entities/entity.ts';
import { identityOf, newEntity } from '../entities/entity.ts';
import type { Requirement, Trigger } from '../entities/vocabulary.ts';
import { isStale } from '../plot/grounds.ts';
import { matterOf } from '../plot/matter.ts';
import { isMainPlot, knowsOf, pastBeats } from '../plot/timeline.ts';
import { castOf, linesOf, linesOfQuest, tiesFrom } from '../world/residents.ts';
import { freeIds, type Moment, UNWRITTEN } from '../world/sketch.ts';
import { find, findEntity, perWorld, type World } from '../world/world.ts';
import { type FieldLocks, isLocked } from './field-locks.ts';

/** What every NPC can say at any time. */
const REPERTOIRE: readonly Trigger[] = ['greet', 'bark', 'bark', 'gossip', 'farewell'];
export const OPENING_LINES = REPERTOIRE.length;

const QUEST_LINES = [
  { trigger: 'offer', progress: 'available' },
  { trigger: 'reminder', progress: 'active' },
  { trigger: 'turnIn', progress: 'ready' },
] as const satisfies readonly { trigger: Trigger; progress: Requirement['progress'] }[];

const UNTRUE_RUMOURS = 0.2;

export function lineId(text: string): string {
  return deriveId('line', text);
}

export function sketchLine(key: string, npcId: string, kind: Line['kind'], trigger: Trigger): Line {
  const rest = { requires: [], questKey: null, aboutId: null, untrue: false, provenance: UNWRITTEN };
  return newEntity('line', { key, id: '', npcId, kind, text: '', trigger, ...rest });
}

/** How long a beat is news. */
const WEEKS_FRESH = 2;

/** Whether a week's beat has been followed by another that gives its person a new goal, or moves its subplot or feud on. */
function isSuperseded(world: World, beat: Beat): boolean {
  const about = isMainPlot(beat) ? undefined : findEntity(world, beat.aboutId ?? '');
  if (beat.kind === 'subplot') return (about?.type === 'subplot' ? about.changedInWeek : world.story.week) > beat.week;
  return (about?.type === 'npc' || about?.type === 'relationship') && about.beatId !== beat.id;
}

const freshBeats = perWorld((world) =>
  pastBeats(world).filter((beat) => world.story.week - beat.week < WEEKS_FRESH && !isSuperseded(world, beat)),
);

/** Something that has just happened, which its own people mostly speak of, and others now and then. */
function freshBeat(world: World, speaker: Npc, { trigger }: Line, random: Random): Beat | undefined {
  const known = tiesFrom(world, speaker.id).map(({ targetId }) => targetId);
  const fresh = freshBeats(world).filter((beat) => knowsOf(beat, speaker.id));
  const own = fresh.filter(({ npcIds }) => npcIds.includes(speaker.id));
  const plot = own.filter(isMainPlot);
  if (plot.length > 0 && (trigger === 'greet' || random.chance(0.5)))
    return plot.findLast(() => trigger === 'greet') ?? random.pick(plot);
  if (own.length > 0 && random.chance(0.3)) return random.pick(own);
  const heard = fresh.filter((beat) => isMainPlot(beat) || beat.npcIds.some((id) => known.includes(id)));
  return heard.length > 0 && random.chance(0.25) ? random.pick(heard) : undefined;
}

/** The beats that a line speaks of, through whatever it is about. */
export function beatsSpokenOf(world: World, line: Line): string[] {
  if (line.questKey !== null || line.untrue) return [];
  const about = findEntity(world, line.aboutId ?? (matterOf(line) === 'goal' ? line.npcId : ''));
  const id = about?.type === 'npc' || about?.type === 'relationship' ? about.beatId : about && identityOf(about);
  const beat = pastBeats(world).findLast((each) => each.id === id || (each.kind === 'subplot' && each.aboutId === id));
  return beat && knowsOf(beat, line.npcId) ? [beat.id] : [];
}

/** People speak of their own ties and subplots. The opening's rumours are about those they know; later ones are the narrator's. */
function aboutFor(world: World, speaker: Npc, { kind, trigger }: Line, random: Random): string | null {
  const ties = tiesFrom(world, speaker.id);
  const subplotsOf = (ids: readonly string[]): string[] =>
    world.subplots.filter(({ npcIds }) => npcIds.some((id) => ids.includes(id))).map(({ id }) => id);
  const choose = (ids: readonly string[]): string | null => (ids.length > 0 ? random.pick(ids) : null);
  if (kind === 'rumour') {
    const known = ties.map((tie) => tie.targetId);
    return random.chance(0.05) && world.chapters.length > 0 ? null : choose([...known, ...subplotsOf(known)]);
  }
  if (trigger === 'gossip') return choose(ties.map((tie) => tie.id));
  return trigger === 'bark' && random.chance(0.3) ? choose(subplotsOf([speaker.id])) : null;
}

function sketchAmbient(world: World, key: string, speaker: Npc, kind: Line['kind'], trigger: Trigger): Line {
  const random = randomStream(key);
  const line = sketchLine(key, speaker.id, kind, trigger);
  const news = kind === 'line' ? freshBeat(world, speaker, line, random) : undefined;
  const aboutId = news?.id ?? aboutFor(world, speaker, line, random);
  const hearsay = kind === 'rumour' && find(world, 'npc', aboutId) !== undefined;
  return { ...line, aboutId, untrue: hearsay && random.chance(UNTRUE_RUMOURS) };
}

export function ambientLinesOf(world: World, npcId: string, kind: Line['kind']): Line[] {
  return linesOf(world, npcId).filter((line) => line.questKey === null && line.kind === kind);
}

/** The everyday lines that NPCs lack. Every second NPC also carries a rumour. */
export function sketchAmbientLines(world: World, { seed, week }: Moment): Line[] {
  return castOf(world).flatMap((speaker, index) => {
    const spoken = ambientLinesOf(world, speaker.id, 'line');
    const unspoken = [...REPERTOIRE];
    for (const { trigger } of spoken) unspoken.splice(Math.max(0, unspoken.indexOf(trigger)), 1);
    const wanted: [Line['kind'], Trigger][] = unspoken.map((trigger) => ['line', trigger]);
    if (index % 2 === 0 && ambientLinesOf(world, speaker.id, 'rumour').length === 0) wanted.push(['rumour', 'gossip']);
    const keys = freeIds(
      wanted.length,
      (slot) => deriveId('key', seed, week, speaker.id, slot),
      (key) => findEntity(world, key) !== undefined,
    );
    return wanted.map(([kind, trigger], slot) => sketchAmbient(world, keys[slot] ?? '', speaker, kind, trigger));
  });
}

/** The offers, reminders and thanks that open quests lack. Each is heard only at its own point in the quest. */
export function sketchQuestLines(world: World): Line[] {
  return world.quests.flatMap(({ key: questKey, state, giverId }) => {
    if (state !== 'open' || giverId === null) return [];
    return QUEST_LINES.filter(
      ({ trigger }) => !linesOfQuest(world, questKey).some((line) => line.trigger === trigger),
    ).map(({ trigger, progress }) => ({
      ...sketchLine(deriveId('key', questKey, trigger), giverId, 'line', trigger),
      questKey,
      requires: [{ questKey, progress, factId: null }],
    }));
  });
}

export interface Replacement {
  readonly old: Line;
  readonly sketch: Line;
  /** The old line rests on something that has since changed. */
  readonly stale: boolean;
}

/**
 * The everyday lines of one kind to replace this week: all that have gone stale or are `withdrawn`, by key, then the
 * oldest, up to `percent` of them.
 */
export function sketchReplacements(
  world: World,
  { seed, week }: Moment,
  percent: number,
  fieldLocks: FieldLocks,
  kind: Line['kind'],
  withdrawn: ReadonlySet<string> = new Set(),
): Replacement[] {
  const ambient = world.lines.filter((line) => line.questKey === null && line.kind === kind);
  const candidates = randomStream(seed, week, 'lines')
    .shuffle(ambient)
    .flatMap((old) => {
      const speaker = find(world, 'npc', old.npcId);
      if (!speaker || speaker.departing || isLocked(fieldLocks, old.key)) return [];
      return [{ old, speaker, stale: withdrawn.has(old.key) || isStale(world, old) }];
    })
    .sort((a, b) => Number(b.stale) - Number(a.stale) || a.old.provenance.week - b.old.provenance.week);
  const quota = Math.ceil((ambient.length * percent) / 100);
  return candidates
    .filter(({ stale }, index) => stale || index < quota)
    .map(({ old, speaker, stale }) => ({
      old,
      stale,
      sketch: sketchAmbient(world, deriveId('key', old.key, week), speaker, old.kind, old.trigger),
    }));
}
