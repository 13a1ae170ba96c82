import { type Entity, identityOf } from '../entities/entity.ts';
import { mapProse, proseOf } from '../world/prose.ts';
import { entitiesOf, type World } from '../world/world.ts';
import { lineId } from './dialogue.ts';

const UNSPACED = '\\p{sc=Han}\\p{sc=Hiragana}\\p{sc=Katakana}\\p{sc=Thai}';
const LETTER = `[[\\p{L}\\p{N}]--[${UNSPACED}]]`;
const SENTENCE_START = /(^|[.!?:]\s+|["“‘])$/u;

const escaped = (text: string): string => text.replace(/[\\^$.*+?()[\]{}|/]/g, '\\$&');
const whole = (pattern: string, flags = ''): RegExp =>
  new RegExp(`(?<!${LETTER})(?:${pattern})(?!${LETTER})`, `v${flags}`);
const partsOf = (name: string): string[] => name.split(/\s+/).filter((part) => /^\p{Lu}.{2}/u.test(part));

/**
 * Rewrites a text for a new name. A character is also known by their first or last name alone, which is replaced where
 * it can only mean them: nobody else bears it, and it is not an ordinary word at the start of a sentence.
 */
export function renaming(world: World, entity: Entity, from: string, to: string): (text: string) => string {
  const others = entitiesOf(world).flatMap((one) =>
    'name' in one && identityOf(one) !== identityOf(entity) ? [one.name] : [],
  );
  const [was, is] = [partsOf(from), partsOf(to)];
  const forms = new Map([[from, to]]);
  if ((entity.type === 'npc' || entity.type === 'vassal') && was.length > 1) {
    for (const at of [0, -1]) {
      const part = was.at(at) ?? '';
      if (!others.some((name) => whole(escaped(part)).test(name))) forms.set(part, is.at(at) ?? to);
    }
  }
  const prose = entitiesOf(world)
    .flatMap(proseOf)
    .map(({ text }) => text)
    .join('\n');
  const ordinary = new Set(
    [...forms.keys()].filter((form) => form !== from && whole(escaped(form.toLowerCase())).test(prose)),
  );
  // Longer names come first, so that one which holds this name is matched whole and left alone.
  const names = [...new Set([...forms.keys(), to, ...others.filter((name) => name.includes(from))])].sort(
    (a, b) => b.length - a.length,
  );
  const pattern = whole(names.map(escaped).join('|'), 'g');

  return (text) =>
    text.replace(pattern, (found: string, at: number) => {
      if (found === from) return to;
      const partOfAnother = /^ \p{Lu}\p{Ll}/u.test(text.slice(at + found.length));
      const mayBeWord = ordinary.has(found) && SENTENCE_START.test(text.slice(0, at));
      return partOfAnother || mayBeWord ? found : (forms.get(found) ?? found);
    });
}

/** The entity with `rewrite` applied to all its prose, or the same object if that changes nothing. Names are left alone. */
export function reworded<T extends Entity>(entity: T, rewrite: (text: string) => string): T {
  const next: Entity = mapProse(entity, (text, { properName }) => (properName ? text : rewrite(text)));
  return (next.type === 'line' && next !== entity ? { ...next, id: lineId(next.text) } : next) as T;
}

/** What players read as its name. A plot's title is quoted where it is mentioned. */
function nameOf(entity: Entity): string | undefined {
  if (entity.type === 'chapter' || entity.type === 'subplot') return `“${entity.title}”`;
  return 'name' in entity ? entity.name : undefined;
}

/** All of `world` that changes when names go from those in `before` to those in `after`. */
export function carryRenames(world: World, pairs: readonly (readonly [before: Entity, after: Entity])[]): Entity[] {
  const rewrites = pairs.flatMap(([before, after]) => {
    const [from, to] = [nameOf(before), nameOf(after)];
    return from && to && from !== to ? [renaming(world, before, from, to)] : [];
  });
  if (rewrites.length === 0) return [];
  const rewrite = (text: string): string => rewrites.reduce((now, next) => next(now), text);
  return entitiesOf(world).flatMap((entity) => {
    const next = reworded(entity, rewrite);
    return next === entity ? [] : [next];
  });
}
