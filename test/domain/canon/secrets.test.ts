import { expect, test } from 'vitest';
import { givesAway } from '../../../src/domain/canon/secrets.ts';
import { truthSchema } from '../../../src/domain/canon/truth.ts';

const secret = truthSchema.parse({
  key: 'WARDEN',
  statement: 'The miller drowned the bell.',
  secret: true,
  terms: ['Pale Warden', ['Orm', 'Salt Ring']],
});

test.each([
  ['They call him the pale warden.', true],
  ['Orm dined late. The Salt Ring paid.', true],
  ['Some say the miller drowned the bell!', true],
  ['Orm dined late with Orm the younger.', false],
  ['The Salt Ring paid for the storm.', false],
])('whether "%s" gives the secret away is %s', (text, expected) => {
  expect(givesAway(text, [secret])).toBe(expected);
});

test('a revealed truth gives nothing away', () => {
  expect(givesAway('The Pale Warden', [{ ...secret, secret: false }])).toBe(false);
});
