import { isIntrospectionType, isObjectType } from 'graphql';
import { beforeAll, expect, test } from 'vitest';
import { contextFor } from '../../src/api/context.ts';
import { can } from '../../src/api/permissions.ts';
import { schema } from '../../src/api/schema/index.ts';
import { Role } from '../../src/platform/database/database.ts';

const CALLERS = {
  nobody: null,
  ...Object.fromEntries(Object.values(Role).map((role) => [role, { name: 'Ada', role }])),
};
const ROOTS = ['Query', 'Mutation', 'Subscription'];

const fields = Object.values(schema.getTypeMap())
  .filter((type) => isObjectType(type) && !isIntrospectionType(type))
  .flatMap((type) => Object.values(type.getFields()).map((field) => ({ type, field, name: `${type}.${field.name}` })));

/** Calls the field as graphql-js would, with an app and a parent that notice any use and allow none. */
async function reaches({ type, field }, caller) {
  let touched = false;
  const tripwire = () =>
    new Proxy(
      {},
      {
        get(_target, name) {
          if (name === 'then') return undefined;
          touched = true;
          throw new Error('The resolver was reached');
        },
      },
    );
  const info = { parentType: type, fieldName: field.name, returnType: field.type, schema, path: { key: field.name } };
  const enter = type.name === 'Subscription' ? field.subscribe : field.resolve;
  // Some types look at the object to say who may see it.
  const parent = typeof type.extensions.pothosOptions.authScopes === 'function' ? {} : tripwire();
  try {
    const answer = await enter(parent, {}, contextFor(tripwire(), caller), info);
    return touched || answer !== null || !field.extensions.pothosOptions.unauthorizedResolver;
  } catch (error) {
    return touched || !['FORBIDDEN', 'UNAUTHENTICATED'].includes(error.extensions?.code);
  }
}

const open = {};
beforeAll(async () => {
  for (const [who, caller] of Object.entries(CALLERS)) {
    open[who] = [];
    for (const one of fields) if (await reaches(one, caller)) open[who].push(one);
  }
});

const rootsOf = (who) => open[who].filter(({ type }) => ROOTS.includes(type.name)).map(({ name }) => name);
const besides = (who, other) => rootsOf(who).filter((name) => !rootsOf(other).includes(name));
/** A mutation's wrapper holds nothing of its own. */
const typesOf = (who) => [
  ...new Set(open[who].map(({ type }) => type.name).filter((name) => !ROOTS.includes(name) && !/Success$/.test(name))),
];

test.each(Object.keys(CALLERS))('%s reaches exactly the fields whose permissions they hold', (who) => {
  function holds(rule) {
    if (typeof rule === 'function') return holds(rule({}, {}));
    return !rule || [rule.can, rule.or].some((permission) => permission && can(CALLERS[who], permission));
  }
  const declared = fields.filter(({ type, field }) => {
    const ofType = ROOTS.includes(type.name) ? undefined : type.extensions.pothosOptions.authScopes;
    return holds(field.extensions.pothosOptions.authScopes) && holds(ofType);
  });
  expect(open[who].map(({ name }) => name)).toEqual(declared.map(({ name }) => name));
});

test('an admin reaches every field', () => {
  expect(open.ADMIN).toHaveLength(fields.length);
});

test('without a token there are only announcements and signing in', () => {
  expect(rootsOf('nobody').sort()).toEqual([
    'Mutation.signIn',
    'Mutation.signOut',
    'Query.invitee',
    'Query.viewer',
    'Subscription.packageReady',
  ]);
  expect(typesOf('nobody').sort()).toEqual([
    'Failure',
    'FailurePart',
    'FailureSubject',
    'IssuedToken',
    'PackageReady',
    'PageInfo',
    'Remedy',
    'Viewer',
  ]);
});

test("a game's token adds only what its players do, and no type of the world", () => {
  expect(besides('GAME', 'nobody').sort()).toEqual([
    'Mutation.erasePlayer',
    'Mutation.recordPlayerEvents',
    'Query.mediateAction',
    'Query.playerIntent',
  ]);
  const ofTheWorld = ['Entity', 'World'].flatMap((name) => schema.getPossibleTypes(schema.getType(name)));
  expect(ofTheWorld.filter(({ name }) => typesOf('GAME').includes(name))).toEqual([]);
});

test("a tester's token adds nothing to GraphQL", () => {
  expect(open.TESTER).toEqual(open.nobody);
});

test('an analyst changes nothing that others see, and reaches nothing hidden', () => {
  const mutations = besides('ANALYST', 'nobody').filter((name) => name.startsWith('Mutation.'));
  expect(mutations.filter((name) => !/\.(previewWeeks|markRead|cancelJob)$/.test(name))).toEqual([]);
  expect(open.ANALYST.filter(({ name }) => /^Hidden|\.hidden$/.test(name)).map(({ name }) => name)).toEqual([]);
});

test('an author cannot approve, a reviewer cannot write a season, and neither makes tokens or weeks', () => {
  for (const [who, own] of [
    ['AUTHOR', 'approve'],
    ['REVIEWER', 'generateSeason'],
  ]) {
    for (const name of [own, 'createToken', 'runWeek']) expect(rootsOf(who)).not.toContain(`Mutation.${name}`);
  }
});
