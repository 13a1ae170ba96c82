import type { Random } from '../../src/algorithms/random/stream.ts';
import type { Schema } from './model-rules.ts';

const words = (text: string) => text.split(' ');

const ONSETS = words('B Br D Dr F G Gr H J K L M N P R S St T Th V W Y Z');
const MIDDLES = words('an ar el en id il ol om or ud ul un ask esp ith orv');
const ENDINGS = words('a o ic et us en ard wick mund by ley ra na dis mer ton');
const QUALITIES = words(
  'broken missing borrowed rusted unpaid salted forged narrow spare crooked sealed damp stolen painted heavy cracked second cheap tarred mended hollow bitter sunken patched',
);
const THINGS = words(
  'ledger ferry lantern anchor cart licence barrel net bell chest receipt oar ladder charter kiln awning winch skiff scale loom saddle casket tally mast cellar gate wagon banner',
);
const FOLK = words(
  'clerk cooper widow pilot porter bailiff tanner chandler mason drover brewer cook weaver miller smith carter warden courier fisher broker',
);
const DEEDS = words(
  'hid sold moved burned counted pawned marked traded buried claimed dropped weighed locked found lost bought seized swapped hauled checked',
);
const ORDERS = words('Recover Sell Mend Hide Trace Buy Guard Deliver Inspect Replace Claim Borrow Pawn Copy');
const TIMES = words('yesterday today twice again overnight lately somehow early late already quietly alone');

function text(field: string, { pick }: Random) {
  const word = () => pick(ONSETS) + pick(MIDDLES) + pick(ENDINGS);
  const thing = () => `${pick(QUALITIES)} ${pick(THINGS)}`;
  const titled = (phrase: string) => phrase.replace(/\b\w/g, (letter) => letter.toUpperCase());
  if (field === 'name') return `${word()} ${word()}`;
  if (field === 'ancestry') return `${word()}ish`;
  if (/occupation/i.test(field)) return pick(FOLK);
  if (field === 'title' || field === 'faction') return `The ${titled(`${pick(FOLK)} and the ${thing()}`)}`;
  if (['prize', 'key', 'lock'].includes(field)) return `${word()} ${titled(pick(THINGS))}`;
  if (field.endsWith('To')) return `${pick(ORDERS)} the ${pick(FOLK)}'s ${thing()}`;
  const [, about] = /^item \d+, about (.+)/.exec(field) ?? [];
  if (about) return `Near ${about}, a ${pick(FOLK)} ${pick(DEEDS)} the ${thing()}.`;
  const near = `${pick(words('behind under beside near'))} ${pick(words('my your their our'))} ${pick(THINGS)}`;
  return `${pick(words('The One That Some Our Your'))} ${pick(FOLK)} ${pick(DEEDS)} ${pick(words('the that another this'))} ${thing()} ${near} ${pick(TIMES)}.`;
}

/** A value for any strict schema. A `meek` one is as a judge gives who finds nothing: false, null, empty or first. */
export function answerFor(schema: Schema, random: Random, meek: boolean, field = ''): unknown {
  const choose = <T>(choices: T[]) => (meek ? (choices[0] as T) : random.pick(choices));
  if (schema.const !== undefined) return schema.const;
  if (schema.enum) return choose(schema.enum);
  if (schema.anyOf) {
    const nullFirst = schema.anyOf.toSorted((a, b) => Number(b.type === 'null') - Number(a.type === 'null'));
    return answerFor(choose(nullFirst), random, meek, field);
  }
  switch (choose([schema.type].flat().toSorted((a, b) => Number(b === 'null') - Number(a === 'null')))) {
    case 'object': {
      const properties = Object.entries(schema.properties ?? {});
      return Object.fromEntries(properties.map(([name, child]) => [name, answerFor(child, random, meek, name)]));
    }
    case 'array': {
      const least = schema.minItems ?? 0;
      const length = meek ? least : random.int(least, schema.maxItems ?? least + 3);
      return Array.from({ length }, () => answerFor(schema.items ?? {}, random, meek, field));
    }
    case 'integer':
    case 'number':
      return random.int(schema.minimum ?? 0, schema.maximum ?? 100);
    case 'boolean':
      return choose([false, true]);
    case 'null':
      return null;
    default:
      return text(field, random);
  }
}

/** Texts that share words lie close together. */
export function vectorFor(input: string, dimensions: number) {
  const vector = new Array<number>(dimensions).fill(0);
  for (const word of input.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? [input]) {
    const slot =
      [...word].reduce((hash, letter) => (hash * 31 + (letter.codePointAt(0) ?? 0)) % 1_000_003, 7) % dimensions;
    vector[slot] = (vector[slot] ?? 0) + 1;
  }
  const length = Math.hypot(...vector);
  return vector.map((value) => value / length);
}
