import { describe, expect, test } from 'vitest';
import { ENTITY_RULES, TEXT_RULES } from '../../src/canon/rulebook.ts';
import { shape } from '../../src/canon/rules/shape.ts';
import { entitiesOf } from '../../src/world/world.ts';
import { validator, world } from './sample-world.ts';

describe.each([shape, ...TEXT_RULES, ...ENTITY_RULES])('$code', ({ code, example, occasions = ['forge'] }) => {
  const sample = entitiesOf(world).find(({ type }) => type === example.on);
  const codes = (edit) =>
    validator(occasions[0]).codes({ ...sample, ...(example.on === 'line' && { id: 'new' }), ...edit });

  test('accepts its passing example', () => {
    expect(codes(example.passes)).toEqual([]);
  });

  test('is the one rule that refuses its failing example', () => {
    expect(codes(example.fails)).toEqual([code]);
  });
});
