import { perEntity } from '../entity-index.ts';
import { isCharacter } from '../names.ts';
import type { EntityRule } from '../rule.ts';
import { fingerprint } from '../similarity.ts';

const byName = perEntity((entity) => {
  if (isCharacter(entity)) return [`character ${fingerprint(entity.name)}`];
  return entity.type === 'location' && !entity.departing ? [`place ${fingerprint(entity.name)}`] : [];
});

export const duplicateName: EntityRule = {
  code: 'DUPLICATE_NAME',
  refuses: 'Two NPCs or vassals, or two places, with one name.',
  advice: 'That name is taken. Choose another.',
  example: { on: 'vassal', passes: { name: 'Bren Tarrow' }, fails: { name: 'orm haldane' } },
  check({ entity, changed }, { entityIndex }) {
    const [key] = byName(entity);
    const name = key && changed.find(({ field }) => field === 'name')?.text;
    const other = name && entityIndex.lookup(byName, key).find((candidate) => candidate !== entity);
    if (!other) return [];
    const message = `Another ${other.type} is already called ${name}.`;
    return [{ field: 'name', message, advice: `The name ${name} is taken. Choose another.` }];
  },
};
