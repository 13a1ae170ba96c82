import { fingerprint } from '../canon/similarity.ts';
import { withRemarks } from '../conversations/script.ts';
import { type Entity, identityOf, type Npc, type Quest } from '../entities/entity.ts';
import { REWRITTEN } from '../plot/grounds.ts';
import { reachedFrom } from '../world/reach.ts';
import { visibleIn } from '../world/visible.ts';
import { apply, type Change, findEntity, type World } from '../world/world.ts';
import { CLOSING_WEEKS, closing, retireQuests } from './quest-life.ts';

/** The NPC's routines without those that name something gone. One left with none stays put, doing `fallback`. */
export function withoutDanglingRoutines(
  npc: Npc,
  exists: (identity: string) => boolean,
  fallback: Npc['routines'],
): Npc {
  const routines = npc.routines.filter(({ when, perform }) =>
    [...when, ...perform].every(({ args }) => args.every(exists)),
  );
  if (routines.length === npc.routines.length) return npc;
  return { ...npc, routines: routines.length > 0 ? routines : fallback };
}

/** Their last routine's first action, aimed at themselves or their own place. */
export function standingRoutine(world: World, npc: Npc): Npc['routines'] {
  const own = (arg: string): string => (findEntity(world, arg)?.type === 'location' ? npc.locationId : npc.id);
  const perform = (npc.routines.at(-1)?.perform ?? [])
    .slice(0, 1)
    .map(({ name, args }) => ({ name, args: args.map(own) }));
  return [{ when: [], perform }];
}

/** The kinds that never outlast their season. */
const PLOT = ['chapter', 'subplot', 'beat', 'decision'];

function neededBy(last: World, next: World, quests: readonly Quest[]): Entity[] {
  const classes = new Set(quests.flatMap(({ objectives }) => objectives.map(({ vassalClass }) => vassalClass)));
  for (const vassal of next.vassals) classes.delete(vassal.class);
  const vassals = last.vassals.filter((vassal) => classes.delete(vassal.class));
  return reachedFrom(
    last,
    [...quests, ...vassals],
    ({ field, identity, types }) =>
      field !== 'routines' &&
      field !== 'connections' &&
      !types.some((type) => PLOT.includes(type)) &&
      !findEntity(next, identity),
  );
}

/** Its beats, decisions and grounds stay behind. A quest that waited on one of them would be on no branch at all. */
function withoutOldPlot(entity: Entity): Entity {
  switch (entity.type) {
    case 'npc':
      return { ...entity, beatId: null, ...REWRITTEN };
    case 'line':
    case 'remark':
      return { ...entity, beatIds: [], ...REWRITTEN };
    case 'quest':
      return { ...entity, dependsOn: [], ...REWRITTEN };
    default:
      return entity;
  }
}

/**
 * A new season's week 0, with the last season's quests still finishable. They come along as closing, and so do the
 * people, places and things that they need, marked as departing.
 */
export function handOver(lastSeason: World, next: World): World {
  const last = visibleIn(lastSeason);
  const hub = next.locations[0];
  if (!hub) return next;
  const quests = last.quests
    .filter((quest) => !findEntity(next, quest.key))
    .map((quest) => ({ ...closing(quest, 0), ...(quest.state === 'retired' && { state: quest.state }) }));
  const needed = neededBy(last, next, quests);
  const carried = new Set(needed.map(identityOf));
  const exists = (identity: string): boolean => carried.has(identity) || findEntity(next, identity) !== undefined;

  const guests = needed.map((entity): Entity => {
    if (entity.type === 'location') return { ...entity, departing: true, connections: [hub.id] };
    if (entity.type === 'vassal') return { ...entity, departing: true };
    if (entity.type !== 'npc') return entity;
    return {
      ...withoutDanglingRoutines(entity, exists, standingRoutine(last, entity)),
      departing: true,
      changedInWeek: 0,
    };
  });
  const said = new Set(next.lines.map((line) => fingerprint(line.text)));
  const lines = last.lines.filter(
    (line) => carried.has(line.questKey ?? line.npcId) && !said.has(fingerprint(line.text)),
  );
  const talks = last.conversations.filter(({ kind, questKey }) => kind !== 'offer' && carried.has(questKey ?? ''));
  const roads = guests.filter((entity) => entity.type === 'location').map(identityOf);
  return apply(next, {
    put: [
      ...[...guests, ...lines, ...withRemarks(last, talks)].map(withoutOldPlot),
      { ...hub, connections: [...hub.connections, ...roads] },
    ],
  });
}

/** The world as it will be once the last season's quests have retired, and its people and places have left. */
export function afterDepartures(world: World): World {
  return inWeek(world, Math.max(world.story.week, CLOSING_WEEKS));
}

/** The world with its calendar turned: the quests whose time is up retire, and whoever stayed for them leaves. */
export function inWeek(world: World, week: number): World {
  const then = apply(world, { put: [{ ...world.story, week }] });
  return apply(then, retireQuests(then), seeOffDeparting(then));
}

/** Sees the last season's people and places off, in the week that its quests retire. */
function seeOffDeparting(world: World): Change {
  if (world.story.week < CLOSING_WEEKS) return {};
  const gone = new Set(
    [...world.npcs, ...world.vassals, ...world.locations].filter(({ departing }) => departing).map(identityOf),
  );
  const put = world.locations
    .filter(({ departing, connections }) => !departing && connections.some((id) => gone.has(id)))
    .map((location) => ({ ...location, connections: location.connections.filter((id) => !gone.has(id)) }));
  // The last season's outcome, which week 0 told, may name them.
  const stays = (id: string | null): boolean => !gone.has(id ?? '');
  const beats = world.beats
    .filter(
      ({ week, npcIds, knownBy, locationId }) =>
        week === 0 && ![...npcIds, ...(knownBy ?? []), locationId].every(stays),
    )
    .map((beat) => ({
      ...beat,
      npcIds: beat.npcIds.filter(stays),
      knownBy: beat.knownBy?.filter(stays) ?? null,
      locationId: stays(beat.locationId) ? beat.locationId : null,
    }));
  return {
    put: [...put, ...beats],
    remove: [...gone, ...world.lines.filter((line) => gone.has(line.npcId)).map(identityOf)],
  };
}
