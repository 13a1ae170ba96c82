import { KINDS } from '../../entities/entity.ts';
import { proseWhere } from '../../world/prose.ts';
import { perEntity } from '../entity-index.ts';
import type { Finding, Rule } from '../rule.ts';
import { textsOf } from '../texts.ts';

export const shape: Rule = {
  code: 'BAD_SHAPE',
  refuses:
    'A field that is missing, of the wrong type, out of range or without a word, or a name or title on two lines.',
  advice: 'Fill every field, and keep within its limits.',
  example: { on: 'relationship', passes: { trust: 100 }, fails: { trust: 101 } },
};

function fault(field: string, path: string, problem: string): Finding {
  return { field, message: `${path}: ${problem}.`, advice: `Correct ${path}. ${problem}.` };
}

export const faultsInShape = perEntity((entity): Finding[] => {
  const { error } = KINDS[entity.type].schema.safeParse(entity);
  const faults = (error?.issues ?? []).map(({ path, message }) => fault(String(path[0]), path.join('.'), message));
  const faulty = new Set(faults.map(({ field }) => field));
  const unfit = [
    ...textsOf(entity).flatMap(({ field, text }) =>
      /[\p{L}\p{N}]/u.test(text) ? [] : fault(field, field, 'It holds no word'),
    ),
    ...proseWhere(entity, ({ oneLine }) => oneLine).flatMap(({ field, text }) =>
      text.includes('\n') ? fault(field, field, 'It must be on one line') : [],
    ),
  ];
  return [...faults, ...unfit.filter(({ field }) => !faulty.has(field))];
});
