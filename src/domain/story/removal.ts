import { type Chapter, type Entity, identityOf, type Location, type Npc, type Quest } from '../entities/entity.ts';
import { referencesOf } from '../world/references.ts';
import { linesOf, tiesOf } from '../world/residents.ts';
import { apply, entitiesOf, findEntity, type World } from '../world/world.ts';
import { ambientLinesOf } from './dialogue.ts';
import { standingRoutine, withoutDanglingRoutines } from './handover.ts';
import { partsOf } from './quest-life.ts';
import { renaming, reworded } from './rename.ts';
import { namedIn } from './secrets.ts';

const usersOf = (world: World, identity: string): Entity[] =>
  entitiesOf(world).filter((entity) => referencesOf(entity).some((to) => to.identity === identity));

/** The entity with `heir` wherever it referred to `gone`. Ids are unique strings, so nothing else can match. */
function repointed<T extends Entity>(entity: T, gone: string, heir: string): T {
  return JSON.parse(JSON.stringify(entity), (_field, value) => {
    if (value === gone) return heir;
    return Array.isArray(value) && value.includes(heir) ? [...new Set(value)] : value;
  });
}

/** Whatever still refers to `gone` passes to `heir`, in its text too. Without an heir it dangles, and the gate says where. */
function bequeath(world: World, gone: Npc | Location, heir: Npc | Location | undefined): World {
  if (!heir) return apply(world, { remove: [gone.id] });
  const rewrite = renaming(world, [[gone, heir]]);
  const users = new Set(usersOf(world, gone.id));
  const put = entitiesOf(world).map((entity) =>
    reworded(users.has(entity) ? repointed(entity, gone.id, heir.id) : entity, rewrite),
  );
  return apply(world, { put }, { remove: [gone.id] });
}

function withoutRoutinesFor(world: World, gone: string): Npc[] {
  return world.npcs.map((npc) => withoutDanglingRoutines(npc, (id) => id !== gone, standingRoutine(world, npc)));
}

/** Their relationships and everyday lines go with them, and so does what others say of them. */
function withoutNpc(start: World, npc: Npc, heir: Npc | undefined): World {
  const ties = tiesOf(start, npc.id).map(identityOf);
  const own = linesOf(start, npc.id).filter(({ questKey }) => questKey === null);
  let world = apply(start, { put: withoutRoutinesFor(start, npc.id) }, { remove: [...ties, ...own.map(identityOf)] });
  for (const line of world.lines) {
    const concerned =
      line.questKey === null && (namedIn(line.text, npc) || [npc.id, ...ties].includes(line.aboutId ?? ''));
    const spare = line.kind === 'rumour' || ambientLinesOf(world, line.npcId, 'line').length > 1;
    if (concerned && spare) world = apply(world, { remove: [line.key] });
  }
  const facts = world.facts.filter(({ knownBy }) => knownBy.includes(npc.id) && knownBy.length > 1);
  const put = facts.map((fact) => ({ ...fact, knownBy: fact.knownBy.filter((id) => id !== npc.id) }));
  return bequeath(apply(world, { put }), npc, heir);
}

/** Its roads lead to its heir, or else to its first neighbour, so the map stays in one piece. */
function withoutLocation(start: World, location: Location, heir: Location | undefined): World {
  const hub = heir?.id ?? location.connections[0] ?? '';
  const put = start.locations.map((place) => {
    const roads = place.id === hub ? [...place.connections, ...location.connections] : place.connections;
    const connections = [...new Set(roads.map((id) => (id === location.id ? hub : id)))].filter(
      (id) => id !== place.id,
    );
    return String(connections) === String(place.connections) ? place : { ...place, connections };
  });
  return bequeath(apply(start, { put }, { put: heir ? [] : withoutRoutinesFor(start, location.id) }), location, heir);
}

/** For quests that no player has been sent. */
export function withoutQuests(world: World, quests: readonly Quest[]): World {
  const others = world.quests.filter((quest) => !quests.includes(quest));
  const put = others.flatMap((quest) => {
    const prerequisites = quest.prerequisites.filter((key) => !quests.some((other) => other.key === key));
    return prerequisites.length === quest.prerequisites.length ? [] : [{ ...quest, prerequisites }];
  });
  return apply(world, { put, remove: [...quests.map(identityOf), ...partsOf(world, quests)] });
}

function withoutChapter(world: World, chapter: Chapter): World {
  const quests = world.quests.filter(({ chapterId }) => chapterId === chapter.id);
  return apply(withoutQuests(world, quests), { remove: [chapter.id] });
}

/** The world without an entity and what exists only for it. An NPC's or location's parts in the story pass to `heirId`. */
export function without(world: World, entity: Entity, heirId?: string | null): World {
  const heir = findEntity(world, heirId ?? '');
  switch (entity.type) {
    case 'npc':
      return withoutNpc(world, entity, heir?.type === 'npc' ? heir : undefined);
    case 'location':
      return withoutLocation(world, entity, heir?.type === 'location' ? heir : undefined);
    case 'chapter':
      return withoutChapter(world, entity);
    default:
      return apply(world, { remove: [identityOf(entity)] });
  }
}
