import { stringify } from 'safe-stable-stringify';
import type { Beat, Decision } from '../entities/entity.ts';
import { decisionsDue, decisionWith, settlingWeekOf } from '../plot/decisions.ts';
import { describeEffect } from '../plot/wording.ts';
import { quotedLabel } from '../world/label.ts';
import { hasHappened, toldOf } from '../world/visible.ts';
import { apply, find, findEntity, type World } from '../world/world.ts';
import { fieldsSetBy } from './effects.ts';
import { type FieldLocks, isLocked } from './field-locks.ts';
import { beatsOfChapter, outlined } from './main-plot.ts';
import { faultsInPlot, type PlotFault } from './plot-faults.ts';
import { withoutOptions } from './removal.ts';
import { playedOnlyIn, replayed } from './replay.ts';

/** A chapter's beat keeps its distance from the chapter's opening, unless the edit gives it a week of its own. */
function weekOfStep(before: World, edited: World, beat: Beat): number {
  const was = find(before, 'beat', beat.id);
  const [from, to] = [find(before, 'chapter', was?.chapterId), find(edited, 'chapter', beat.chapterId)];
  if (!was || !from || !to || was.week !== beat.week) return beat.week;
  return to.opensInWeek + (from.id === to.id ? was.week - from.opensInWeek : 0);
}

function placed(before: World, edited: World, beat: Beat): Beat {
  if (beat.kind === 'chapter') {
    const week = weekOfStep(before, edited, beat);
    const left = find(before, 'beat', beat.id)?.chapterId;
    const moved = left && left !== beat.chapterId;
    const causeIds = moved ? beat.causeIds.map((id) => (id === left ? (beat.chapterId ?? id) : id)) : beat.causeIds;
    return week === beat.week && !moved ? beat : { ...beat, week, causeIds };
  }
  const decision = beat.kind === 'outcome' ? decisionWith(edited, beat.aboutId ?? '') : undefined;
  if (decision?.state !== 'open') return beat;
  const [week, { chapterId }] = [settlingWeekOf(edited, decision), decision];
  return week === beat.week && chapterId === beat.chapterId ? beat : { ...beat, week, chapterId };
}

const optionIdsOf = ({ decisions }: World): string[] => decisions.flatMap(({ options }) => options.map(({ id }) => id));

/**
 * What follows from a person's change to the outline: what hung on an option goes with it, beats and outcomes move with
 * their chapters, a new chapter has a beat, and the present week's effects are applied. `earlier` is the week before.
 */
export function settlePlot(before: World, edited: World, earlier?: World): World {
  const kept = new Set(optionIdsOf(edited));
  const pruned = withoutOptions(
    edited,
    optionIdsOf(before).filter((id) => !kept.has(id)),
  );
  const put = pruned.beats.map((beat) => placed(before, pruned, beat));
  const moved = put.some((beat, at) => beat !== pruned.beats[at]) ? apply(pruned, { put }) : pruned;
  const hasNewChapter = moved.chapters.some(({ id }) => !find(before, 'chapter', id));
  return replayed(before, hasNewChapter ? outlined(moved) : moved, earlier);
}

/** The first fault that the edit brings to the outline. One that it had already stops no other edit. */
export function newFaultInPlot(before: World, world: World): string | undefined {
  const nameOf = ({ identity, field }: PlotFault): string => `${identity} ${field}`;
  const faults = [...faultsInPlot(world)];
  const known = new Set(faults.length > 0 ? [...faultsInPlot(before)].map(nameOf) : []);
  const fault = faults.find((one) => !known.has(nameOf(one)));
  if (fault) return fault.message;

  const bare = world.chapters.find(
    ({ id }) => beatsOfChapter(world, id).length === 0 && beatsOfChapter(before, id).length > 0,
  );
  if (bare) return `Nothing would happen in ${quotedLabel(world, bare)}: add another beat first, or remove the chapter`;
  const [late] = decisionsDue(world);
  if (late && decisionsDue(before).length === 0) {
    const week = settlingWeekOf(world, late);
    return `${quotedLabel(world, late)} would be settled in week ${week}, which has been written: open the next chapter after week ${world.story.week}`;
  }
  const left = playedOnlyIn(before, world).find(
    ({ effect }) => effect.type === 'leave' && find(world, 'npc', effect.npcId),
  );
  return (
    left &&
    `${describeEffect(world, left.effect)} in this week, and their lines and relationships have gone: write the week or the draft again to keep them`
  );
}

/** Why these locks and beats cannot both stand, if a lock covers something that one of the beats sets. */
export function lockedAgainst(world: World, fieldLocks: FieldLocks, beats: readonly Beat[]): string | undefined {
  for (const beat of beats.filter((one) => !one.private)) {
    for (const effect of beat.effects) {
      const part = fieldsSetBy(world, effect);
      if (part && isLocked(fieldLocks, part.identity, ...part.fields))
        return `In week ${beat.week}, ${quotedLabel(world, beat)} sets what is locked (${describeEffect(world, effect)})`;
    }
  }
  return undefined;
}

/** Each beat that has effects which the edit gives it, with those alone. */
export function newEffectsIn(before: World, world: World): Beat[] {
  return world.beats.flatMap((beat) => {
    const was = find(before, 'beat', beat.id);
    if (was === beat) return [];
    const had = new Set(was?.private === beat.private ? was.effects.map((effect) => stringify(effect)) : []);
    const effects = beat.effects.filter((effect) => !had.has(stringify(effect)));
    return effects.length > 0 ? [{ ...beat, effects }] : [];
  });
}

const resultOf = ({ state, winnerId, options }: Decision): string =>
  stringify([state, winnerId, options.map(({ id, players }) => [id, players])]);

function decisionTakenBack(published: World, before: World, world: World): string | undefined {
  const shown = toldOf(published);
  for (const was of before.decisions) {
    const [is, had] = [find(world, 'decision', was.id), find(shown, 'decision', was.id)];
    const named = quotedLabel(before, was);
    if (was.state === 'settled' && (!is || resultOf(is) !== resultOf(was)))
      return `${named} has been settled, so its options, tally and winner stay: only their words can change`;
    if (!had) continue;
    if (is?.chapterId !== was.chapterId) return `Players have been asked ${named}, so it stays in its chapter`;
    const lost = had.options.find(({ id }) => decisionWith(before, id) && !is.options.some((one) => one.id === id));
    if (lost) return `Players may have voted for "${lost.text}", so it stays: change its words, or overrule the vote`;
  }
  return undefined;
}

/** What the change to the outline would take back from players who have had `published`, if anything. */
export function plotTakenBack(published: World, before: World, world: World): string | undefined {
  const isPast = (now: World, beat: Beat): boolean => beat.week <= published.story.week && hasHappened(now, beat);
  for (const was of before.beats.filter((beat) => isPast(before, beat) && find(world, 'beat', beat.id) !== beat)) {
    const is = find(world, 'beat', was.id);
    // Someone who is removed from the season is removed from its effects too.
    const recast = was.effects.some(({ npcId, targetId }) =>
      [npcId, targetId].some((id) => id && !findEntity(world, id)),
    );
    const factsOf = (beat: Beat): string =>
      stringify([beat.week, beat.kind, beat.private, beat.chapterId, beat.dependsOn, recast || beat.effects]);
    if (!is || factsOf(is) !== factsOf(was))
      return `${quotedLabel(before, was)} has happened, in week ${was.week}, so it stays with its effects: change its words, or add a later beat`;
  }
  const early = world.beats.find((beat) => {
    const was = find(before, 'beat', beat.id);
    return isPast(world, beat) && !(was && isPast(before, was));
  });
  if (early) return `Week ${early.week} has been published: give ${quotedLabel(world, early)} a later one`;
  return decisionTakenBack(published, before, world);
}
