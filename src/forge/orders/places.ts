import { bareEntry, entryNamed } from '../../story/casting.ts';
import type { Location } from '../../world/entities.ts';
import type { Order } from '../commission.ts';
import type { Desk } from '../desk.ts';
import { namesOf } from '../subjects.ts';

/** A location that has a name keeps it. `siblings` are those being written beside it. */
export function locationOrder(desk: Desk, location: Location, siblings: readonly Location[]): Order<'location'> {
  const entry = location.name
    ? (entryNamed(desk.lore.glossary, location.name) ?? bareEntry(location.name, 'place'))
    : null;
  return {
    pass: 'location',
    identity: location.id,
    query: location.name || `${location.kind} ${desk.brief.theme}`,
    subject: (world) => ({
      entry: entry && { ...entry, name: location.name },
      suggestedKind: location.kind,
      takenNames: [...new Set(namesOf([...world.locations, ...siblings]))].filter((name) => name !== location.name),
    }),
    propose: ({ name, kind, description }, provenance) => ({
      put: [{ ...location, name: location.name || name, kind, description, provenance }],
    }),
  };
}
