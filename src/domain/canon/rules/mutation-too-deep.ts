import { stringify } from 'safe-stable-stringify';
import { fieldOf, fieldsWhere } from '../../entities/entity.ts';
import { MUTATION_LEVELS } from '../../entities/shared-fields.ts';
import type { EntityRule } from '../rule.ts';
import { isUnmasked } from './immutable-field.ts';

export const mutationTooDeep: EntityRule = {
  code: 'MUTATION_TOO_DEEP',
  refuses: 'A new aim or faction below Major, or a new role, personality, voice, culture or archetype below Rewrite.',
  advice: 'Change only what the mutation level allows.',
  occasions: ['week'],
  example: { on: 'npc', passes: { goal: 'Find a second ferry' }, fails: { aim: 'Burn the ferry' } },
  check({ entity, before }, { screen }) {
    if (!before || !('mutationLevel' in before)) return [];
    // A reveal shows a true allegiance, whatever the level.
    const revealed = fieldOf(entity, 'hidden') === null && isUnmasked(before, screen.truths);
    const allowed = Math.max(
      MUTATION_LEVELS.indexOf(before.mutationLevel),
      revealed ? MUTATION_LEVELS.indexOf('major') : 0,
    );
    const who = 'name' in before ? before.name : before.title;
    return MUTATION_LEVELS.slice(allowed + 1).flatMap((level) =>
      fieldsWhere(before.type, ({ mutation }) => mutation === level)
        .filter((field) => stringify(fieldOf(entity, field)) !== stringify(fieldOf(before, field)))
        .map((field) => ({
          field,
          message: `A new ${field} needs a ${level} mutation, and ${who} allows only ${before.mutationLevel}.`,
          advice: `Keep the ${field} exactly as it is.`,
        })),
    );
  },
};
