import type { Entity } from '../../entities/entity.ts';
import { type EntityIndex, perEntity } from '../entity-index.ts';
import type { Context, EntityRule, Finding, Subject } from '../rule.ts';
import { fingerprint } from '../similarity.ts';
import { speakerIdOf } from '../texts.ts';
import { CHANGE_THE_SUBJECT } from './secret-term.ts';

const byNameInGame = perEntity((entity) => ('gameKey' in entity && entity.gameKey ? [fingerprint(entity.name)] : []));

function ownersOf(entity: Entity, entityIndex: EntityIndex): string[] {
  const ids = [entity.type === 'relationship' ? entity.sourceId : speakerIdOf(entity)];
  return [entity, ...ids.map((id) => entityIndex.get(id))].flatMap((owner) =>
    owner?.type === 'npc' || owner?.type === 'location' ? [owner.name] : [],
  );
}

export function secretLoreUsedBy(
  { entity, changed }: Pick<Subject, 'entity' | 'changed'>,
  { secretLore, entityIndex }: Pick<Context, 'secretLore' | 'entityIndex'>,
): Finding[] {
  const origin = {
    provenance: 'provenance' in entity ? entity.provenance : undefined,
    owners: ownersOf(entity, entityIndex),
    isInGame: (name: string) => entityIndex.lookup(byNameInGame, fingerprint(name)).length > 0,
  };
  return changed.flatMap(({ field, text }) => {
    const use = secretLore({ field, text, ...origin });
    return use ? [{ ...use, field }] : [];
  });
}

export const usesSecretLore: EntityRule = {
  code: 'SECRET_LORE',
  refuses: 'A text that [uses lore](secret-lore.md#lore-that-becomes-secret) which is secret now.',
  advice: CHANGE_THE_SUBJECT,
  example: { on: 'line', passes: { text: 'The cellar is dry.' }, fails: { text: 'Blackvault is dry.' } },
  check: secretLoreUsedBy,
};
