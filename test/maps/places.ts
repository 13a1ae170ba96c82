import { countsSchema } from '../../src/world/brief.ts';
import { worldOf } from '../../src/world/world.ts';

export const SCENES = ['city', 'harbour', 'village', 'camp', 'temple', 'wilds', 'dungeon', 'dragon lair'];

// Entities with only the fields that maps read.
export const location = (id, kind, ...connections) => ({ type: 'location', id, name: `The ${id}`, kind, connections });
export const npc = (id, locationId, more = {}) => ({ type: 'npc', id, name: `Citizen ${id}`, locationId, ...more });
export const lock = (id, locationId, keyItemId, factId = null) => ({
  type: 'lock',
  id,
  name: `The ${id}`,
  locationId,
  keyItemId,
  factId,
});
export const item = (id, where) => ({
  type: 'item',
  id,
  name: `The ${id}`,
  locationId: null,
  lockId: null,
  holderId: null,
  ...where,
});

export function worldWith(entities, counts = {}) {
  return worldOf([{ type: 'story', id: 'story', counts: countsSchema.parse(counts) }, ...entities]);
}

/** One busy location called `here`, with neighbours. Each lock has its key lying about and a prize behind it. */
export function busyPlace(kind, { people = 15, locks = 4, exits = 3, counts = {} } = {}) {
  const times = (count, make) => Array.from({ length: count }, (_, index) => make(index)).flat();
  return worldWith(
    [
      location('here', kind, ...times(exits, (index) => `town${index}`)),
      ...times(exits, (index) => location(`town${index}`, 'village', 'here')),
      ...times(people, (index) => npc(`person${index}`, 'here', index % 2 ? { type: 'vassal' } : {})),
      ...times(locks, (index) => [
        lock(`lock${index}`, 'here', `key${index}`),
        item(`key${index}`, { locationId: 'here' }),
        item(`prize${index}`, { locationId: 'here', lockId: `lock${index}` }),
      ]),
    ],
    counts,
  );
}
