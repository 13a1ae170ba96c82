import { deriveId } from '../../algorithms/random/digest.ts';
import { randomStream } from '../../algorithms/random/stream.ts';
import { loreNamesOf } from '../canon/names.ts';
import { fingerprint } from '../canon/similarity.ts';
import type { Npc, Vassal } from '../entities/entity.ts';
import { newEntity } from '../entities/entity.ts';
import type { MutationLevel } from '../entities/shared-fields.ts';
import { VASSAL_CLASSES } from '../entities/vocabulary.ts';
import type { Brief } from '../world/brief.ts';
import type { Glossary, GlossaryEntry } from '../world/glossary.ts';
import { castOf, placesOf } from '../world/residents.ts';
import { findEntity, type World } from '../world/world.ts';
import { freeIds, UNWRITTEN } from './sketch.ts';

/** People from the lore change only a little, so a season leaves room for people who can change a lot. */
const MOST_FROM_LORE = 0.6;
const INVENTED_LEVELS: readonly MutationLevel[] = ['minor', 'major', 'major', 'rewrite'];

export function entryNamed(glossary: Glossary, name: string): GlossaryEntry | undefined {
  const wanted = fingerprint(name);
  return (
    glossary.find((entry) => fingerprint(entry.name) === wanted) ??
    glossary.find((entry) => entry.aliases.some((alias) => fingerprint(alias) === wanted))
  );
}

export function bareEntry(name: string, kind: GlossaryEntry['kind']): GlossaryEntry {
  const unknown = { role: null, culture: null, faction: null, place: null };
  return { name, kind, aliases: [], living: true, ...unknown, summary: '', mentions: 0 };
}

/** From the name alone, so someone from the lore is the same person in every season. */
export function loreId(prefix: 'npc' | 'location', name: string): string {
  return deriveId(prefix, fingerprint(name));
}

/** Who the brief asks for, then those of the lore's living people whom the theme names or the lore names most. */
export function lorePeople(brief: Brief, glossary: Glossary): GlossaryEntry[] {
  const resolve = (name: string): GlossaryEntry => entryNamed(glossary, name) ?? bareEntry(name, 'person');
  const included = [...new Map(brief.cast.include.map(resolve).map((entry) => [entry.name, entry])).values()];
  const decided = new Set([...included, ...brief.cast.exclude.map(resolve)].map((entry) => fingerprint(entry.name)));
  const { isExcluded } = loreNamesOf(glossary, brief);
  const others = glossary
    .filter(
      ({ kind, living, name }) => kind === 'person' && living && !decided.has(fingerprint(name)) && !isExcluded(name),
    )
    .toSorted((a, b) => Number(brief.theme.includes(b.name)) - Number(brief.theme.includes(a.name)));
  const room = Math.max(0, Math.floor(brief.counts.npcs * MOST_FROM_LORE) - included.length);
  return [...included, ...others.slice(0, room)];
}

/** The NPCs that the world still lacks. Someone from the lore has a name already, and lives at home if home is on the map. */
export function sketchCast(world: World, seed: string, people: readonly GlossaryEntry[]): Npc[] {
  const places = placesOf(world);
  const cast = castOf(world);
  const wanted = places.length === 0 ? 0 : Math.max(0, world.story.counts.npcs - cast.length);
  const names = new Set(world.npcs.map((npc) => fingerprint(npc.name)));
  const known = people
    .filter((entry) => !findEntity(world, loreId('npc', entry.name)) && !names.has(fingerprint(entry.name)))
    .slice(0, wanted);
  const invented = freeIds(
    wanted - known.length,
    (slot) => deriveId('npc', seed, slot),
    (id) => findEntity(world, id) !== undefined,
  );

  const crowd = new Map(places.map((place) => [place.id, cast.filter((npc) => npc.locationId === place.id).length]));
  const fullAt = Math.ceil((2 * world.story.counts.npcs) / places.length);
  const house = (homeName: string | null): string => {
    const home = places.find((place) => place.name === homeName && (crowd.get(place.id) ?? 0) < fullAt);
    const [id, count] = [...crowd].reduce((best, next) =>
      next[0] === home?.id || (best[0] !== home?.id && next[1] < best[1]) ? next : best,
    );
    crowd.set(id, count + 1);
    return id;
  };

  return [
    ...known.map((entry) => ({
      ...sketchNpc(loreId('npc', entry.name), house(entry.place)),
      name: entry.name,
      fromLore: true,
    })),
    ...invented.map((id) => ({
      ...sketchNpc(id, house(null)),
      mutationLevel: randomStream(id, 'level').pick(INVENTED_LEVELS),
    })),
  ];
}

export function sketchNpc(id: string, locationId: string): Npc {
  return newEntity('npc', {
    id,
    name: '',
    role: '',
    culture: '',
    faction: null,
    archetype: '',
    personality: '',
    voice: '',
    aim: '',
    goal: '',
    mood: '',
    behavior: { aggression: 50, sociability: 50, caution: 50 },
    routines: [],
    locationId,
    mutationLevel: 'minor',
    fromLore: false,
    hidden: null,
    departing: false,
    changedInWeek: 0,
    gameKey: null,
    provenance: UNWRITTEN,
  });
}

/** The vassals that each class still lacks, spread so that every place has each class for hire if numbers allow. */
export function sketchVassals(world: World, seed: string): Vassal[] {
  const places = placesOf(world);
  return VASSAL_CLASSES.flatMap((vassalClass, offset) => {
    const present = world.vassals.filter((vassal) => vassal.class === vassalClass).length;
    const ids = freeIds(
      world.story.counts.vassalsPerClass - present,
      (slot) => deriveId('vassal', seed, vassalClass, slot),
      (id) => findEntity(world, id) !== undefined,
    );
    return ids.flatMap((id, index): Vassal[] => {
      const place = places[(present + index + offset) % places.length];
      if (!place) return [];
      const rest = { departing: false, gameKey: null, provenance: UNWRITTEN };
      return [
        newEntity('vassal', { id, name: '', class: vassalClass, description: '', locationId: place.id, ...rest }),
      ];
    });
  });
}
