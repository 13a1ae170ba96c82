import { withRemarks } from '../conversations/script.ts';
import type { Npc, Relationship, Subplot } from '../entities/entity.ts';
import { type Entity, identityOf, type Line } from '../entities/entity.ts';
import { outcomeOf } from '../plot/decisions.ts';
import { type Grounded, isStale, regrounded, stillHolding } from '../plot/grounds.ts';
import { isMainPlot, namingOnlyPastBeats, pastBeats } from '../plot/timeline.ts';
import type { EntityDiff } from '../world/diff.ts';
import { referencesOf } from '../world/references.ts';
import { castOf, linesOf, linesOfQuest } from '../world/residents.ts';
import { isVisibleIn } from '../world/visible.ts';
import { apply, find, findEntity, type World } from '../world/world.ts';
import { asKnownIn, carriedForward, withGroundsThroughout } from './carry-forward.ts';
import { type FieldLocks, isLocked, restoreLocked } from './field-locks.ts';
import { endSubplot } from './quest-life.ts';
import { withOwnGrounds, withoutStaleLines, withPlannedBeatsOf } from './rollback-texts.ts';
import { withEarlierQuestTexts, withoutStaleConversations, withoutStaleReasons } from './stale-texts.ts';
import { FEWEST_MINOR_SUBPLOTS } from './subplots.ts';
import { type Part, transplant } from './transplant.ts';

const sound =
  (world: World) =>
  (entity: Entity): boolean =>
    referencesOf(entity).every(({ identity }) => findEntity(world, identity));
const everyday = (line: Line): boolean => line.questKey === null;

/** What a writer made of a goal or a feeling that stands, since the beat behind it does. */
function asWritten<T extends Npc | Relationship>(now: World, is: T, was: T): T {
  if (is.beatId !== was.beatId) return was;
  const beat = find(now, 'beat', is.beatId);
  const byPlot = beat !== undefined && isMainPlot(beat);
  if (is.type === 'npc') return byPlot ? { ...was, routines: is.routines, behavior: is.behavior } : was;
  const { reason, restsOn, confirmed, provenance } = is;
  return byPlot || isStale(now, was) ? { ...was, reason, restsOn, confirmed, provenance } : was;
}

/** Everyone as the main plot alone would have left them. Someone whose secret has been told since stays as they are. */
function restorePeople(now: World, then: World): World {
  const carried = carriedForward(now, then);
  const put = [...now.npcs, ...now.relationships].flatMap((is) => {
    const was = find(carried, is.type, is.id);
    const cause = find(now, 'beat', is.beatId);
    const bared = (was?.hidden && !is.hidden) || (cause?.kind === 'reveal' && cause.week > then.story.week);
    return was && !bared ? asWritten(now, is, was) : [];
  });
  return apply(now, { put: put.filter(sound(now)) });
}

/** The earlier week's planned beats that the world has let go of since, or that another rollback took out. */
function restoreBeats(now: World, then: World): World {
  const put = then.beats.filter((beat) => !isMainPlot(beat) && !find(now, 'beat', beat.id));
  return apply(now, { put: put.filter(sound(now)) });
}

/** Its quest starts closing, in words that are as true as they were. */
function withoutSubplot(world: World, subplot: Subplot): World {
  const ended = apply(world, endSubplot(world, subplot));
  const ofQuest = (text: Grounded): boolean => text.type === 'quest' || (text.type === 'line' && !everyday(text));
  return apply(ended, { put: stillHolding(world, ended).filter(ofQuest) });
}

/** A subplot whose quest has been retired cannot come back, since saves have been told that it is over. */
function restoreSubplots(now: World, then: World, fieldLocks: FieldLocks, refused: readonly string[]): World {
  const questsOf = (id: string) => then.quests.filter(({ subplotId }) => subplotId === id);
  const revivable = ({ id }: { id: string }): boolean =>
    !refused.includes(id) &&
    questsOf(id).every(({ key }) => (find(now, 'quest', key)?.state ?? 'retired') !== 'retired');
  const peopled = ({ npcIds }: Subplot): boolean => npcIds.every((id) => isVisibleIn(now, id));
  const subplots = then.subplots.filter(revivable).filter(peopled).filter(sound(now));
  const reopened = subplots.flatMap(({ id }) =>
    questsOf(id).flatMap(({ key, state, sinceWeek, subplotId }) => {
      const quest = find(now, 'quest', key);
      return quest?.state === 'closing' ? [{ ...quest, state, sinceWeek, subplotId }] : [];
    }),
  );
  const newer = now.subplots.filter(({ id }) => !find(then, 'subplot', id) && !isLocked(fieldLocks, id));
  return newer.reduce(
    (world, subplot) => {
      const minor = world.subplots.filter(({ scale }) => scale === 'minor').length;
      return subplot.scale === 'minor' && minor <= FEWEST_MINOR_SUBPLOTS ? world : withoutSubplot(world, subplot);
    },
    apply(now, { put: [...subplots, ...reopened] }),
  );
}

function restoreLines(now: World, then: World): World {
  const put = then.lines.filter((line) => everyday(line) && isVisibleIn(now, line.npcId)).filter(sound(now));
  const speakers = new Set(put.map(({ npcId }) => npcId));
  const remove = now.lines.filter((line) => everyday(line) && speakers.has(line.npcId)).map(identityOf);
  return apply(now, { remove, put });
}

/** The earlier week's conversations that have gone since. Those whose cause is not back go again. */
function restoreConversations(now: World, then: World): World {
  const gone = then.conversations.filter(({ key, kind }) => kind !== 'scene' && !find(now, 'conversation', key));
  return apply(now, { put: withRemarks(then, gone) });
}

/** A hint at a secret that players have since been told is no news. The news is then what they were told. */
function withoutSpentTeases(now: World, then: World): World {
  const told = now.story.revelations.filter(({ week }) => week > then.story.week);
  const spent = (then.story.narrator?.tellings ?? []).filter(
    ({ act, matter, aboutId }) =>
      act === 'tease' && matter === 'secret' && told.some((one) => one.truthKey === aboutId),
  );
  const transitionNarrative = told.map(({ text }) => text).join(' ');
  return apply(then, {
    remove: spent.flatMap(({ lineKey }) => lineKey ?? []),
    put: spent.some(({ lineKey }) => lineKey === null) ? [{ ...then.story, transitionNarrative }] : [],
  });
}

/** The earlier news, and the answer to any question that it put to players and that they have settled since. */
function restoreNews(now: World, then: World): World {
  const outcomes = then.decisions.flatMap(({ id, chapterId }) => {
    const asked = find(then, 'chapter', chapterId)?.opensInWeek === then.story.week;
    return (asked && outcomeOf(now, find(now, 'decision', id)?.winnerId ?? '')?.text) || [];
  });
  const toldSince =
    now.story.revelations.length > then.story.revelations.length ||
    pastBeats(now).some((beat) => isMainPlot(beat) && beat.week > then.story.week);
  const { recap, provenance } = then.story;
  const transitionNarrative = [then.story.transitionNarrative, ...outcomes].join(' ');
  return apply(now, { put: [{ ...now.story, transitionNarrative, provenance, ...(!toldSince && { recap }) }] });
}

export interface Earlier {
  readonly world: World;
  /** What people have set in the weeks since, and no week has written over. */
  readonly corrected: readonly Part[];
  /** What cannot come back, by identity, as when the gate now refuses it. That stays as players have it. Default: nothing. */
  readonly refused?: readonly string[];
}

const byPerson = (entity: Entity | null): boolean =>
  entity !== null && (!('provenance' in entity) || entity.provenance.writer === 'person');

/** The corrections that stand after one more step of the season's history. A line is kept whole, or not at all. */
export function stillCorrected(corrected: readonly Part[], changes: readonly EntityDiff[], edited: boolean): Part[] {
  const parts = new Map(corrected.map((part) => [part.identity, part]));
  for (const { identity, after, fields } of changes) {
    const had = parts.get(identity)?.fields ?? [];
    const kept =
      edited && byPerson(after) ? [...new Set([...had, ...fields])] : had.filter((one) => !fields.includes(one));
    if (after?.type === 'line' && byPerson(after) && (edited || parts.has(identity)))
      parts.set(identity, { identity, fields: [] });
    else if (after && kept.length > 0) parts.set(identity, { identity, fields: kept });
    else parts.delete(identity);
  }
  return [...parts.values()];
}

function undone(present: World, earlier: Earlier, fieldLocks: FieldLocks): World {
  const now = withGroundsThroughout(present);
  const then = withoutSpentTeases(now, asKnownIn(now, earlier.world));
  const { refused = [] } = earlier;
  const peopled = restorePeople(restoreBeats(now, then), then);
  const spoken = restoreConversations(restoreLines(restoreSubplots(peopled, then, fieldLocks, refused), then), then);
  const restored = restoreNews(spoken, then);
  const corrected = earlier.corrected.filter(({ identity }) => {
    const entity = findEntity(now, identity);
    return entity && sound(restored)(entity);
  });
  const kept = apply(restoreLocked(now, transplant(restored, now, corrected), fieldLocks), {
    remove: refused.filter((identity) => !findEntity(now, identity)),
    put: refused.flatMap((identity) => findEntity(now, identity) ?? []),
  });
  const planned = withEarlierQuestTexts(
    then,
    withPlannedBeatsOf(then, now, withOwnGrounds(now, kept, restored)),
    fieldLocks,
  );
  const told = withoutStaleLines(now, withoutStaleReasons(planned, fieldLocks), fieldLocks);
  const world = namingOnlyPastBeats(withoutStaleConversations(told, fieldLocks));
  return apply(world, { put: [regrounded(world, world.story)] });
}

/**
 * What the main plot has overtaken since: people whose earlier goal no longer holds, or none of whose lines does, and
 * subplots whose quest has no words that fit both their earlier turn and a secret that is now out.
 */
function overtakenIn(then: World, world: World): string[] {
  if (!pastBeats(world).some((beat) => isMainPlot(beat) && beat.week > then.story.week)) return [];
  const holds = (line: Line): boolean => everyday(line) && !isStale(world, line);
  const people = castOf(world).filter((npc) => isStale(world, npc) || !linesOf(world, npc.id).some(holds));
  const quests = world.quests.filter((quest) =>
    [quest, ...linesOfQuest(world, quest.key)].some((text) => isStale(world, text)),
  );
  return [...people.map(identityOf), ...quests.flatMap(({ subplotId }) => subplotId ?? [])];
}

/**
 * `present` with the people, relationships, subplots, planned beats, everyday lines and news of an earlier week. What people
 * have corrected stays, and so does what players cannot be made to forget: the week's number, the main plot with its
 * effects, settled decisions, told secrets, names, and every quest, which at most starts closing. What
 * the main plot has overtaken stays as it is too, since no writer is there to bring it up to date.
 */
export function rolledBack(present: World, earlier: Earlier, fieldLocks: FieldLocks): World {
  const world = undone(present, earlier, fieldLocks);
  const overtaken = overtakenIn(earlier.world, world);
  if (overtaken.length === 0) return world;
  return undone(present, { ...earlier, refused: [...(earlier.refused ?? []), ...overtaken] }, fieldLocks);
}
