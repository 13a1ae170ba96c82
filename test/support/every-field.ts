import { getNamedType, isEnumType, isLeafType, isRequiredArgument } from 'graphql';
import { inProcess } from '../../src/api/in-process.ts';
import { schema } from '../../src/api/schema/index.ts';

/** Where to find each type from which a week can be reached. */
const PLACES = {
  Query: (field) => `{ ${field} }`,
  Season: (field) => `{ liveSeason { ${field} } }`,
  Approval: (field) => `{ liveSeason { approval { ${field} } } }`,
  Npc: (field) => `{ liveSeason { npcs { ${field} } } }`,
};
/** That a job ran is no secret. */
const LEFT_OUT = ['jobs'];

/** A refused field that cannot be null would take its neighbours with it. */
function isOpen({ extensions: { pothosOptions } }) {
  return !pothosOptions.authScopes || pothosOptions.unauthorizedResolver;
}

function selectionOf(field, given, depth: number): string | undefined {
  if (field.args.some((arg) => isRequiredArgument(arg) && !(arg.name in given))) return undefined;
  const args = field.args
    .filter(({ name }) => name in given && !(name === 'id' && field.name === 'npc'))
    .map(({ name, type }) => `${name}: ${isEnumType(getNamedType(type)) ? given[name] : JSON.stringify(given[name])}`);
  const call = args.length > 0 ? `${field.name}(${args})` : field.name;
  const type = getNamedType(field.type);
  if (isLeafType(type)) return call;
  if (depth === 0) return undefined;
  const inner = Object.values(type.getFields())
    .filter(isOpen)
    .flatMap((one) => selectionOf(one, given, one.name === 'nodes' ? depth : depth - 1) ?? []);
  return `${call} { __typename ${inner.join(' ')} }`;
}

/** A query for each field, with the plain fields of what it gives. An argument takes the `given` value of its name. */
export const queriesOfEveryField = (given: object) =>
  Object.entries(PLACES).flatMap(([type, place]) =>
    Object.values(schema.getType(type).getFields()).flatMap((field) => {
      const selection = !LEFT_OUT.includes(field.name) && selectionOf(field, given, 1);
      return selection ? [[`${type}.${field.name}`, place(selection)]] : [];
    }),
  );

/** Each field's own answer. */
export async function askEveryField(app, caller, given: object) {
  const answers = {};
  for (const [name, query] of queriesOfEveryField(given))
    answers[name] = JSON.parse(JSON.stringify(await inProcess(app, caller).execute({ query })));
  return answers;
}
