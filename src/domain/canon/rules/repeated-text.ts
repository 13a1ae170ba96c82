import type { Entity } from '../../entities/entity.ts';
import { perEntity } from '../entity-index.ts';
import type { EntityRule } from '../rule.ts';
import { similarity, wordingOf } from '../similarity.ts';
import { textsOf } from '../texts.ts';

const DISTINCT = new Set(['personality', 'voice', 'aim', 'description', 'title', 'summary', 'truth', 'reason']);
const SAME_TEXT = 0.85;

const byField = perEntity((entity) =>
  textsOf(entity).flatMap(({ field }) => (DISTINCT.has(field) ? `${entity.type}.${field}` : [])),
);

const byModel = (entity: Entity): boolean => 'provenance' in entity && entity.provenance.writer === 'model';

export const repeatedText: EntityRule = {
  code: 'REPEATED_TEXT',
  refuses:
    "A model's title, description, personality, voice, aim, summary or reason that is nearly another's, or a subplot's turn that changes nothing.",
  advice: 'The same has been written before. Write something new.',
  occasions: ['forge', 'week'],
  example: {
    on: 'vassal',
    passes: { description: 'Can smell rain.' },
    fails: { description: 'Counts every coin twice!' },
  },
  check({ entity, before, changed }, { entityIndex }) {
    if (!byModel(entity)) return [];
    const turned = entity.type === 'subplot' && before?.type === 'subplot' && entity.stage !== before.stage;
    if (turned && similarity(wordingOf(entity.summary), before.summary) >= SAME_TEXT) {
      return [{ field: 'summary', message: 'The subplot took a turn, and its summary stayed the same.' }];
    }
    return changed.flatMap(({ field, text }) => {
      const wording = wordingOf(text);
      const same = (other: Entity): boolean =>
        other !== entity &&
        textsOf(other).some((prose) => prose.field === field && similarity(wording, prose.text) >= SAME_TEXT);
      if (!entityIndex.lookup(byField, `${entity.type}.${field}`).some(same)) return [];
      const message = `Another ${entity.type} has nearly this ${field}.`;
      return [{ field, message, advice: `${message} Write a new one.` }];
    });
  },
};
