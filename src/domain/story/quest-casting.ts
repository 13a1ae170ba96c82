import type { Random } from '../../algorithms/random/stream.ts';
import { VASSAL_CLASSES } from '../entities/vocabulary.ts';
import { foesIn } from '../format/foes.ts';
import type { GameProfile } from '../world/game-profile.ts';
import { castOf, placesOf, tiesOf } from '../world/residents.ts';
import { branchOf } from '../world/visible.ts';
import { find, type World } from '../world/world.ts';
import { isInformer } from './chapters.ts';
import { CLOSING_WEEKS } from './quest-life.ts';
import { beatsClosing, type Commission } from './quest-plots.ts';
import type { Role } from './quest-shapes.ts';

/** Who or what can fill each role, likeliest first. People and places are ids. */
export type Candidates = Readonly<Record<Role, readonly string[]>>;

/** Whom the outline takes out of the story while this quest may still need them. */
export function leaversDuring(world: World, key: string): Set<string> {
  const closers = beatsClosing(world, key);
  const tooSoon = world.beats.filter(
    (beat) =>
      !closers.some(
        (closer) =>
          closer.week + CLOSING_WEEKS <= beat.week && branchOf(closer).every((id) => branchOf(beat).includes(id)),
      ),
  );
  return new Set(
    tooSoon.flatMap(({ effects }) => effects.flatMap(({ type, npcId }) => (type === 'leave' && npcId) || [])),
  );
}

/** The plot's own people, then those who know them or live where it is set, then the rest. */
function peopleFor(world: World, { key, npcIds, locationId }: Commission, random: Random): string[] {
  const leaving = leaversDuring(world, key);
  const cast = random.shuffle(castOf(world)).filter(({ id }) => !leaving.has(id));
  const known = npcIds.flatMap((id) => tiesOf(world, id).flatMap(({ sourceId, targetId }) => [sourceId, targetId]));
  const near = cast.filter((npc) => known.includes(npc.id) || npc.locationId === locationId);
  const own = npcIds.filter((id) => cast.some((npc) => npc.id === id));
  return [...new Set([...own, ...[...near, ...cast].map(({ id }) => id)])];
}

/** Where it is set, then where its people live, then the rest. */
function placesFor(world: World, { npcIds, locationId }: Commission, random: Random): string[] {
  const all = random.shuffle(placesOf(world)).map(({ id }) => id);
  const own = [locationId, ...npcIds.map((id) => find(world, 'npc', id)?.locationId)];
  return [...new Set([...own.flatMap((id) => all.find((place) => place === id) ?? []), ...all])];
}

/**
 * `careful` keeps every witness apart from every opponent: informers from the rest, and also those whom a person's
 * edit has given the other part.
 */
export function candidatesFor(
  world: World,
  commission: Commission,
  profile: GameProfile,
  random: Random,
  careful: boolean,
): Candidates {
  const [giver, ...rest] = peopleFor(world, commission, random);
  const others = careful || rest.length > 0 || !giver ? rest : [giver];
  const fought = foesIn(world.quests);
  const asked = new Set(world.facts.flatMap(({ knownBy }) => knownBy));
  const witness = others.filter((id) => !careful || (isInformer(id) && !fought.has(id)));
  const place = placesFor(world, commission, random);
  const keyKind = profile.items.find((kind) => /key/i.test(kind));
  return {
    giver: giver ? [giver] : [],
    witness,
    secondWitness: witness,
    opponent: others.filter((id) => !careful || (!isInformer(id) && !asked.has(id))),
    contact: others,
    place,
    otherPlace: place,
    helper: random.shuffle(
      VASSAL_CLASSES.filter((name) => world.vassals.some((vassal) => vassal.class === name && !vassal.departing)),
    ),
    prizeKind: random.shuffle(profile.items.filter((kind) => kind !== keyKind || profile.items.length === 1)),
    keyKind: [keyKind ?? random.pick(profile.items)],
  };
}
