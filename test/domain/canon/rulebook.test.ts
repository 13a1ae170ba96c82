import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { ENTITY_RULES, TEXT_RULES } from '../../../src/domain/canon/rulebook.ts';
import { MEANING_RULES } from '../../../src/domain/canon/rules/meaning.ts';
import { shape } from '../../../src/domain/canon/rules/shape.ts';
import { entitiesOf } from '../../../src/domain/world/world.ts';
import { validator, world } from './sample-world.ts';

const RULES = [shape, ...TEXT_RULES, ...ENTITY_RULES];

describe.each(RULES)('$code', ({ code, example, occasions = ['forge'] }) => {
  const sample = entitiesOf(world).find(({ type }) => type === example.on);
  const codes = (edit) =>
    validator(occasions[0]).codes({ ...sample, ...(example.on === 'line' && { id: 'new' }), ...edit });

  test('accepts its passing example', () => {
    expect(codes(example.passes)).toEqual([]);
  });

  test('is the one rule that refuses its failing example', () => {
    expect(codes(example.fails)).toEqual([code]);
  });
});

test.each(['firewall', 'judge'])('the table in docs/%s.md is that of the rules', async (name) => {
  const path = `../../../docs/${name}.md`;
  const table = (...rows) =>
    rows
      .toSpliced(
        1,
        0,
        rows[0].map(() => '---'),
      )
      .map((cells) => `| ${cells.join(' | ')} |`)
      .join('\n');
  const edit = (fields) =>
    Object.entries(fields)
      .map(([field, value]) => `${field} \`${String(value).replace('\u200B', '\\u200B')}\``)
      .join(', ');
  const tables = {
    rules: table(
      ['Code', 'Refuses', 'Applies', 'Passes', 'Fails'],
      ...RULES.map(({ code, refuses, occasions, example }) => [
        `\`${code}\``,
        refuses,
        occasions?.join(', ').replace('forge', 'generation') ?? 'always',
        edit(example.passes),
        edit(example.fails),
      ]),
    ),
    meaning: table(
      ['Code', 'Refuses'],
      ...Object.entries(MEANING_RULES).map(([code, { refuses }]) => [`\`${code}\``, refuses]),
    ),
  };
  const page = readFileSync(new URL(path, import.meta.url), 'utf8');
  const current = page.replace(
    /(<!-- (\w+) -->\n).*?(<!-- \/)/gs,
    (_, start, name, end) => `${start}${tables[name]}\n${end}`,
  );
  await expect(current).toMatchFileSnapshot(path);
});
