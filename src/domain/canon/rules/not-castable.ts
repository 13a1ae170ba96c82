import { isCharacter } from '../names.ts';
import type { EntityRule } from '../rule.ts';

export const notCastable: EntityRule = {
  code: 'NOT_CASTABLE',
  refuses:
    "Casting someone in the brief's `cast.exclude`, or someone who is dead in the lore and not in `cast.include`.",
  advice: 'That person cannot appear. Invent someone else, with another name.',
  occasions: ['forge', 'week', 'edit'],
  example: { on: 'vassal', passes: { name: 'Bren Tarrow' }, fails: { name: 'Queen Ysolde' } },
  check({ entity, changed }, { lore }) {
    if (!isCharacter(entity) || entity.departing || !changed.some(({ field }) => field === 'name')) return [];
    const { name } = entity;
    if (lore.isExcluded(name)) return [{ field: 'name', message: `The brief excludes ${name} from the cast.` }];
    if (!lore.isDead(name)) return [];
    return [
      { field: 'name', message: `${name} is dead in the lore: to cast them, add them to the brief's cast.include.` },
    ];
  },
};
