import { BehaviorRunner, Walker } from 'worldforge/client';

const TICKS_A_DAY = 1500;
const TICKS_OF_NIGHT = 400;
const NEAR = 3;
/** Someone who has just had a word with another walks on for this long before the next. */
const TICKS_ALONE = 120;

const isNear = (a, b) => a?.locationId === b?.locationId && Math.hypot(a.x - b.x, a.y - b.y) <= NEAR;

/** An action that takes some ticks and does nothing more. A game would play an animation. */
function pause(ticks) {
  return {
    start(person) {
      person.wait = ticks;
    },
    tick(person) {
      if (--person.wait > 0) return 'running';
      person.alone = TICKS_ALONE;
      return 'success';
    },
  };
}

/** The whole cast, each ticking their own behaviour tree. `visitor()` gives the player's place, if they have one. */
export function openTown(content, visitor) {
  let time = 0;
  const isNight = () => time % TICKS_A_DAY >= TICKS_A_DAY - TICKS_OF_NIGHT;
  const behaviors = {
    conditions: {
      PlayerNearby: ({ walker }) => isNear(walker.place, visitor()),
      NpcNearby: ({ walker, alone }, [id]) => alone <= 0 && isNear(walker.place, byId.get(id)?.walker.place),
      IsNight: isNight,
    },
    actions: {
      ...Object.fromEntries(content.actions.map((name) => [name, pause(25)])),
      Work: pause(80),
      MoveTo: ({ walker }, [id]) => walker.moveTo(id),
      Patrol: ({ walker }, args) => walker.follow(args),
      LeadCaravan: ({ walker }, args) => walker.follow(args),
    },
  };
  // Only those on the move are gone round, so that nobody who stands in a lane shuts it for good.
  const occupied = (locationId, x, y) =>
    people.some(
      ({ moved, walker: { place } }) => moved && place.x === x && place.y === y && place.locationId === locationId,
    );
  const people = content.npcs.map((npc) => {
    const person = { npc, walker: new Walker(content, npc.id, { occupied }), wait: 0, alone: 0, moved: false };
    return Object.assign(person, { runner: new BehaviorRunner(content.tree(npc.id), behaviors, person) });
  });
  const byId = new Map(people.map((person) => [person.npc.id, person]));

  function tick() {
    time++;
    for (const person of people) {
      const { x, y } = person.walker.place;
      person.alone--;
      person.runner.tick();
      person.moved = person.walker.place.x !== x || person.walker.place.y !== y;
    }
  }
  return { people, isNight, tick };
}
