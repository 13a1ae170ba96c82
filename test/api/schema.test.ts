import { readdirSync, readFileSync } from 'node:fs';
import {
  getNamedType,
  graphql,
  isIntrospectionType,
  isSpecifiedScalarType,
  isUnionType,
  parse,
  validate,
} from 'graphql';
import { expect, test } from 'vitest';
import { builder } from '../../src/api/builder.ts';
import { schema } from '../../src/api/schema/index.ts';

const types = Object.values(schema.getTypeMap()).filter(
  (type) => !isIntrospectionType(type) && !isSpecifiedScalarType(type),
);

test('every type, field, argument and enum value is described', () => {
  const bare = types.flatMap((type) => {
    const members = type.getValues?.() ?? Object.values(type.getFields?.() ?? {});
    const parts = [
      [type.name, type],
      ...members.map((member) => [`${type.name}.${member.name}`, member]),
      ...members.flatMap(({ name, args = [] }) => args.map((arg) => [`${type.name}.${name}(${arg.name})`, arg])),
    ];
    return parts.filter(([, part]) => !part.description).map(([name]) => name);
  });
  expect(bare).toEqual([]);
});

test('every mutation can answer with a Failure', () => {
  const without = Object.values(schema.getMutationType().getFields()).filter((field) => {
    const type = getNamedType(field.type);
    return !isUnionType(type) || !type.getTypes().some(({ name }) => name === 'Failure');
  });
  expect(without.map(({ name }) => name)).toEqual([]);
});

test('the worked examples are valid', () => {
  const folder = new URL('../../examples/graphql/', import.meta.url);
  const faults = readdirSync(folder)
    .filter((name) => name.endsWith('.graphql'))
    .flatMap((name) =>
      validate(schema, parse(readFileSync(new URL(name, folder), 'utf8'))).map((fault) => `${name}: ${fault.message}`),
    );
  expect(faults).toEqual([]);
});

test('an object that names no permission stays closed behind a public field', async () => {
  const Draft = builder.objectRef('Unmarked').implement({ fields: (t) => ({ text: t.exposeString('text') }) });
  builder.queryField('leak', (t) =>
    t.field({ type: Draft, authScopes: { can: 'public' }, resolve: () => ({ text: 'spoiler' }) }),
  );
  const result = await graphql({
    schema: builder.toSchema(),
    source: '{ leak { text } }',
    contextValue: { caller: null },
  });
  expect(result).toMatchObject({ data: null, errors: [{ extensions: { code: 'UNAUTHENTICATED' } }] });
});

test('a query that names no permission stops the schema from being built', () => {
  builder.queryField('careless', (t) => t.string({ resolve: () => 'spoiler' }));
  expect(() => builder.toSchema()).toThrow('Query.careless must say who may use it');
});
