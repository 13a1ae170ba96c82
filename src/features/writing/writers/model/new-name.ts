import type { z } from 'zod';
import { randomStream } from '../../../../algorithms/random/stream.ts';
import type { Pass } from '../passes.ts';
import type { Ask, Setting } from '../writer.ts';
import { written } from './fields.ts';
import type { Fact } from './form.ts';

type Asked = Pick<Ask<Pass>, 'key' | 'attempt'>;

/** Requests that cannot see each other would all choose the model's favourite names. */
function initialsFor({ key, attempt }: Asked, { seed }: Setting): [string, string] {
  const { pick } = randomStream(seed, key, attempt);
  return [pick([...'ABCDFGHIJKMNOPRSTUVWY']), pick([...'BCDFGHKLMNOPRSTVW'])];
}

export const nameHint = (ask: Asked, setting: Setting): Fact =>
  `The name begins with the sound ${initialsFor(ask, setting)[0]}`;

const REST = '[a-zà-öø-ÿ]{2,11}';

/** A person's new name. A small model takes the hint for the name itself. */
export function newName(ask: Asked, setting: Setting): z.ZodType<string> {
  const [given, family] = initialsFor(ask, setting);
  return written(setting, `${given}${REST} ${family}${REST}`, String).refine(
    (name) => !/^(\p{Lu}\.? ?){1,2}$/u.test(name),
    'Initials are not a name',
  );
}
