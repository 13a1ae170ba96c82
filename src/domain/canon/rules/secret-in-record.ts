import type { Entity } from '../../entities/entity.ts';
import { type EntityIndex, perEntity } from '../entity-index.ts';
import type { EntityRule, Finding } from '../rule.ts';
import { completes } from '../secrets.ts';
import { textsOf } from '../texts.ts';
import { CHANGE_THE_SUBJECT } from './secret-term.ts';

const bySpeaker = perEntity((entity) => (entity.type === 'line' ? [entity.npcId] : []));

/** What a player sees together: one entity's texts, and with an NPC's all that they say. */
function recordOf(owner: Entity, entityIndex: EntityIndex) {
  return [owner, ...(owner.type === 'npc' ? entityIndex.lookup(bySpeaker, owner.id) : [])].flatMap(textsOf);
}

export const secretInRecord: EntityRule = {
  code: 'SECRET_IN_RECORD',
  refuses: "The phrases of a secret's list meeting in one entity's fields, or in an NPC's fields and lines.",
  advice: CHANGE_THE_SUBJECT,
  example: { on: 'line', passes: { text: 'The salt is late again.' }, fails: { text: 'The Salt Ring is late again.' } },
  check({ entity, before, changed }, { screen, entityIndex, occasion }) {
    const owner = entity.type === 'line' ? entityIndex.get(entity.npcId) : entity;
    if (!owner || owner.type === 'story') return [];
    const newSpeaker = entity.type === 'line' && before?.type === 'line' && before.npcId !== entity.npcId;
    const findings: Finding[] = [];
    for (const { field, text } of newSpeaker ? textsOf(entity) : changed) {
      const own = screen.read(text).clues;
      if (own.length === 0) continue;
      const record = recordOf(owner, entityIndex).flatMap((prose) => screen.read(prose.text).clues);
      const inName = 'name' in owner ? screen.read(owner.name).clues : [];
      for (const { label, span } of own) {
        const { giveaway, phrase } = label;
        if (!completes(record, giveaway) || completes(own, giveaway)) continue;
        // A name cannot be rewritten, so unless it is what changed, the fault lies with the other phrases.
        const renamed = field === 'name' && occasion !== 'audit';
        if (!renamed && inName.some((clue) => clue.label.phrase === phrase)) continue;
        const whose = 'name' in owner ? `the record of ${owner.name}` : `one ${owner.type}`;
        const message = `"${giveaway.phrases.join('" and "')}" meet in ${whose}, which gives away a secret.`;
        findings.push({ field, message, truthKey: giveaway.truthKey, span });
      }
    }
    return findings;
  },
};
