import { MUTATION_LEVELS, type MutationLevel, type Npc } from '../../entities/entity.ts';
import type { EntityRule } from '../rule.ts';
import { isUnmasked } from './immutable-field.ts';

const NEEDS: readonly (readonly [keyof Npc, MutationLevel])[] = [
  ['aim', 'major'],
  ['faction', 'major'],
  ['role', 'rewrite'],
  ['personality', 'rewrite'],
  ['voice', 'rewrite'],
  ['culture', 'rewrite'],
  ['archetype', 'rewrite'],
];

export const mutationTooDeep: EntityRule = {
  code: 'MUTATION_TOO_DEEP',
  refuses: 'A new aim or faction below Major, or a new role, personality, voice, culture or archetype below Rewrite.',
  advice: 'Change only what the mutation level allows.',
  occasions: ['week'],
  example: { on: 'npc', passes: { goal: 'Find a second ferry' }, fails: { aim: 'Burn the ferry' } },
  check({ entity, before }, { screen }) {
    if (entity.type !== 'npc' || before?.type !== 'npc') return [];
    // A reveal shows a true allegiance, whatever the level.
    const revealed = entity.hidden === null && isUnmasked(before, screen.truths);
    const allowed = Math.max(
      MUTATION_LEVELS.indexOf(before.mutationLevel),
      revealed ? MUTATION_LEVELS.indexOf('major') : 0,
    );
    return NEEDS.filter(
      ([field, level]) => entity[field] !== before[field] && MUTATION_LEVELS.indexOf(level) > allowed,
    ).map(([field, level]) => ({
      field,
      message: `A new ${field} needs a ${level} mutation, and ${before.name} allows only ${before.mutationLevel}.`,
      advice: `Keep the ${field} exactly as it is.`,
    }));
  },
};
