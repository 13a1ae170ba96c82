import type { Location } from '../../../domain/entities/entity.ts';
import { entryNamed } from '../../../domain/story/casting.ts';
import { bareEntry } from '../../../domain/world/glossary.ts';
import type { WritingTask } from '../run-tasks.ts';
import { namesOf } from '../subjects.ts';
import type { WritingRun } from '../writing-run.ts';

/** A location that has a name keeps it. `siblings` are those being written beside it. */
export function locationTask(
  run: WritingRun,
  location: Location,
  siblings: readonly Location[],
): WritingTask<'location'> {
  const entry = location.name
    ? (entryNamed(run.lore.glossary, location.name) ?? bareEntry(location.name, 'place'))
    : null;
  return {
    pass: 'location',
    identity: location.id,
    query: location.name || `${location.kind} ${run.brief.theme}`,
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
