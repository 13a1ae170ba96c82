import { entitySchemas } from '../../entities/entity.ts';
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

const ONE_LINE = new Set(['name', 'title', 'role', 'culture', 'faction']);

function fault(field: string, path: string, problem: string): Finding {
  return { field, message: `${path}: ${problem}.`, advice: `Correct ${path}. ${problem}.` };
}

export const faultsInShape = perEntity((entity): Finding[] => {
  const { error } = entitySchemas[entity.type].safeParse(entity);
  const faults = (error?.issues ?? []).map(({ path, message }) => fault(String(path[0]), path.join('.'), message));
  const faulty = new Set(faults.map(({ field }) => field));
  if (faulty.has('revelations')) return faults;
  for (const { field, text } of textsOf(entity)) {
    if (faulty.has(field)) continue;
    if (!/[\p{L}\p{N}]/u.test(text)) faults.push(fault(field, field, 'It holds no word'));
    else if (ONE_LINE.has(field) && text.includes('\n')) faults.push(fault(field, field, 'It must be on one line'));
  }
  return faults;
});
