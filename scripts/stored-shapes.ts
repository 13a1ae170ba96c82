// A stored shape that changes without a new version would make what users have stored unreadable.
import { createHash } from 'node:crypto';
import { stringify } from 'safe-stable-stringify';
import { z } from 'zod';
import type { Versioned } from '../src/platform/database/stored-json.ts';

export const SHAPES_FILE = 'prisma/stored-shapes.json';

/** For each shape, a hash of each of its versions, oldest first. */
export type Shapes = Record<string, string[]>;

type Shape = Pick<Versioned<unknown>, 'name' | 'version' | 'schema'>;

function hashOf({ schema }: Shape): string {
  const json = stringify(z.toJSONSchema(schema), (key, value) => (key === 'required' ? value.toSorted() : value));
  return createHash('sha256').update(String(json)).digest('hex').slice(0, 16);
}

/** The record with any new version added. Throws if one that it has is no longer what it was. */
export function withNewVersions(recorded: Shapes, shapes: readonly Shape[]): Shapes {
  const current = shapes.map((shape) => {
    const { name, version } = shape;
    const known = recorded[name] ?? [];
    if (known.length === version - 1) return [name, [...known, hashOf(shape)]];
    if (known.length === version && known.at(-1) === hashOf(shape)) return [name, known];
    throw new Error(
      `The stored shape of ${name} has changed since its version ${known.length}: give it exactly ${known.length} upgrades. ` +
        `If that version was never released, take its hash out of ${SHAPES_FILE} instead.`,
    );
  });
  const gone = Object.keys(recorded).find((name) => !shapes.some((shape) => shape.name === name));
  if (gone) throw new Error(`Users have stored a ${gone}, and nothing reads one any more: put it back.`);
  return Object.fromEntries(current);
}
