import type { Entity, EntityType } from '../entities/entity.ts';

export interface Reference {
  readonly field: string;
  /** What it may point at. */
  readonly types: readonly EntityType[];
  readonly identity: string;
}

function to(field: string, types: EntityType | EntityType[], ...identities: (string | null)[]): Reference[] {
  return identities.flatMap((identity) => (identity === null ? [] : [{ field, types: [types].flat(), identity }]));
}

/** Everything that must exist for this entity to make sense. */
export function referencesOf(entity: Entity): Reference[] {
  switch (entity.type) {
    case 'story':
      return [];
    case 'npc': {
      const args = entity.routines.flatMap(({ when, perform }) => [...when, ...perform]).flatMap((call) => call.args);
      return [...to('locationId', 'location', entity.locationId), ...to('routines', ['npc', 'location'], ...args)];
    }
    case 'vassal':
      return to('locationId', 'location', entity.locationId);
    case 'location':
      return to('connections', 'location', ...entity.connections);
    case 'chapter':
    case 'subplot':
      return [...to('npcIds', 'npc', ...entity.npcIds), ...to('locationId', 'location', entity.locationId)];
    case 'relationship':
      return [...to('sourceId', 'npc', entity.sourceId), ...to('targetId', 'npc', entity.targetId)];
    case 'quest':
      return [
        ...to('giverId', 'npc', entity.giverId),
        ...to('chapterId', 'chapter', entity.chapterId),
        ...to('subplotId', 'subplot', entity.subplotId),
        ...to('prerequisites', 'quest', ...entity.prerequisites),
        ...entity.objectives.flatMap((objective) => [
          ...to('objectives', 'location', objective.locationId),
          ...to('objectives', 'npc', objective.npcId),
          ...to('objectives', 'item', objective.itemId),
          ...to('objectives', 'lock', objective.lockId),
          ...to('objectives', 'fact', objective.factId),
        ]),
      ];
    case 'item':
      return [
        ...to('locationId', 'location', entity.locationId),
        ...to('lockId', 'lock', entity.lockId),
        ...to('holderId', 'npc', entity.holderId),
      ];
    case 'lock':
      return [
        ...to('locationId', 'location', entity.locationId),
        ...to('keyItemId', 'item', entity.keyItemId),
        ...to('factId', 'fact', entity.factId),
      ];
    case 'fact':
      return to('knownBy', 'npc', ...entity.knownBy);
    case 'line':
      return [
        ...to('npcId', 'npc', entity.npcId),
        ...to('questKey', 'quest', entity.questKey),
        ...entity.requires.flatMap(({ questKey, factId }) => [
          ...to('requires', 'quest', questKey),
          ...to('requires', 'fact', factId),
        ]),
      ];
  }
}
