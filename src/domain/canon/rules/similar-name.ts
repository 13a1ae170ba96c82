import { perEntity } from '../entity-index.ts';
import { isCharacter, likenessesOf } from '../names.ts';
import type { EntityRule } from '../rule.ts';
import { fingerprint } from '../similarity.ts';

const byLikeness = perEntity((entity) => (isCharacter(entity) ? likenessesOf(entity.name) : []));

export const similarName: EntityRule = {
  code: 'SIMILAR_NAME',
  refuses: "An invented name that is easily taken for another character's, of this season or an earlier one.",
  advice: 'That name is too like another. Choose one that looks and sounds different.',
  occasions: ['forge', 'week'],
  example: { on: 'vassal', passes: { name: 'Edda Haldane' }, fails: { name: 'Orm Holdane' } },
  check({ entity, changed }, { entityIndex, history, lore }) {
    if (!isCharacter(entity) || entity.departing || !changed.some(({ field }) => field === 'name')) return [];
    if ((entity.type === 'npc' && entity.fromLore) || lore.has(entity.name)) return [];
    const likenesses = byLikeness(entity);
    const past = likenesses.flatMap((likeness) => history.characters.get(likeness) ?? []);
    const returning = past.some(({ id, name }) => id === entity.id && name === entity.name);
    if (returning) return [];
    const present = likenesses
      .flatMap((likeness) => entityIndex.lookup(byLikeness, likeness))
      .filter(isCharacter)
      .filter(({ name }) => fingerprint(name) !== fingerprint(entity.name));
    const other = [...present, ...past].find(({ id }) => id !== entity.id);
    if (!other) return [];
    const message = `${entity.name} is too like ${other.name}${past.includes(other) ? ', of another season' : ''}.`;
    return [{ field: 'name', message, advice: `${message} Choose a name that looks and sounds different.` }];
  },
};
