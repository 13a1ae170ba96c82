import type { Routine } from '../../algorithms/behavior/compile.ts';
import { fingerprint } from '../../domain/canon/similarity.ts';
import type { Beat, Npc, Relationship } from '../../domain/entities/entity.ts';
import type { Telling } from '../../domain/entities/narration.ts';
import { isStale } from '../../domain/plot/grounds.ts';
import { isCommonPlot, knowsOf, pastBeats } from '../../domain/plot/timeline.ts';
import type { GameProfile } from '../../domain/world/game-profile.ts';
import { castOf, placesOf, tiesFrom } from '../../domain/world/residents.ts';
import { get, type World } from '../../domain/world/world.ts';
import type { Drive, Hint, Person, Place, Sheet, Thread, Tie } from './writers/passes.ts';

// What a writer is shown of the world. Each view names its fields, so a hidden part cannot slip through.

export function personOf(world: World, npcId: string | null): Person {
  const { name, role, faction } = get(world, 'npc', npcId);
  return { name, role, faction };
}

export function placeOf(world: World, locationId: string | null): Place {
  const { name, kind } = get(world, 'location', locationId);
  return { name, kind };
}

export function nearbyOf(world: World, locationId: string): Place[] {
  return get(world, 'location', locationId)
    .connections.filter((id) => !get(world, 'location', id).departing)
    .map((id) => placeOf(world, id));
}

export function hintOf(world: World, { locationId, ...hint }: NonNullable<Telling['hint']>): Hint {
  return { ...hint, place: locationId ? placeOf(world, locationId) : null };
}

export function threadOf({ title, summary }: Thread): Thread {
  return { title, summary };
}

export function tieOf(world: World, { targetId, trust, rivalry, resentment, reason }: Relationship): Tie {
  return { other: personOf(world, targetId), trust, rivalry, resentment, reason };
}

const BEATS_A_SHEET = 6;

/** Their own affairs come first, then what has lately befallen those whom they know. */
function latelyOf(world: World, npcId: string): string[] {
  const known = tiesFrom(world, npcId).map(({ targetId }) => targetId);
  const beats = pastBeats(world).filter((beat) => knowsOf(beat, npcId) && !isCommonPlot(beat));
  const nearness = ({ npcIds, week, knownBy }: Beat): number => {
    if (npcIds.includes(npcId) || knownBy?.includes(npcId)) return 2;
    return Number(world.story.week - week <= 1 && npcIds.some((id) => known.includes(id)));
  };
  const nearest = beats
    .filter(nearness)
    .sort((a, b) => nearness(a) - nearness(b))
    .slice(-BEATS_A_SHEET);
  return beats.filter((beat) => nearest.includes(beat)).map(({ text }) => text);
}

export function sheetOf(world: World, npcId: string | null): Sheet {
  const { id, culture, personality, voice, aim, goal, mood, behavior, locationId } = get(world, 'npc', npcId);
  const ties = tiesFrom(world, id).map((tie) => tieOf(world, tie));
  return {
    ...personOf(world, id),
    culture,
    personality,
    voice,
    aim,
    goal,
    mood,
    behavior,
    place: placeOf(world, locationId),
    ties,
    lately: latelyOf(world, id),
  };
}

/** For someone who is to speak. While their goal is stale, their aim stands in for it. */
export function speakerSheetOf(world: World, npcId: string): Sheet {
  const sheet = sheetOf(world, npcId);
  return isStale(world, get(world, 'npc', npcId)) ? { ...sheet, goal: sheet.aim } : sheet;
}

export function namesOf(named: readonly { readonly name: string }[]): string[] {
  return named.map(({ name }) => name).filter((name) => name !== '');
}

/** The writer's conduct for an NPC, with names turned to ids. A name that matches nothing stays, and the gate refuses it. */
export function conductFrom(
  world: World,
  profile: GameProfile,
  drive: Pick<Drive, 'behavior' | 'routines'>,
): Pick<Npc, 'behavior' | 'routines'> {
  const resolve = ({ name, args }: Routine['perform'][number]): Npc['routines'][number]['perform'][number] => {
    const takes = [...profile.conditions, ...profile.actions].find((capability) => capability.name === name)?.takes;
    const named = takes === 'npc' ? castOf(world) : placesOf(world);
    const idOf = (arg: string): string =>
      (
        named.find((entity) => entity.name === arg) ??
        named.find((entity) => fingerprint(entity.name) === fingerprint(arg))
      )?.id ?? arg;
    return { name, args: args.map(idOf) };
  };
  const { aggression, sociability, caution } = drive.behavior;
  return {
    behavior: { aggression, sociability, caution },
    routines: drive.routines.map(({ when, perform }) => ({ when: when.map(resolve), perform: perform.map(resolve) })),
  };
}
