import iconv from 'iconv-lite';
import { expect, test } from 'vitest';
import { readSource } from '../../../src/features/lore/read-source.ts';
import { LANGUAGES } from '../../platform/text/languages.ts';

const prose = (locale) => LANGUAGES[locale].slice(1).join('\n\n');

test.each([
  ['pl', 'windows-1250', 'Read as Windows-1250, which gives "Dzień", "wędrowcze.", "Łódź".'],
  ['fr', 'macintosh', 'Read as MacRoman, which gives "journée,"'],
])('lore in %s that was saved as %s is read, and the guess is told', async (locale, page, doubt) => {
  const read = await readSource('mill.txt', iconv.encode(prose(locale), page));
  expect(read.chunks.map(({ text }) => text).join()).toContain(LANGUAGES[locale][3]);
  expect(read.doubt).toContain(doubt);
});

test.each([
  ['mill.md', iconv.encode(prose('pl'), 'windows-1252'), 'has lost letters'],
  ['mill.csv', iconv.encode(`name,about\nMill,"${prose('ru')}"`, 'windows-1252'), 'has lost letters'],
  ['mill.txt', Buffer.from(iconv.decode(Buffer.from(prose('de')), 'windows-1252')), '"GrÃ¼ÃŸ" is garbled'],
])('%s, which a save has destroyed, is refused', async (name, bytes, cause) => {
  await expect(readSource(name, bytes)).rejects.toThrow(cause);
});

test('a stray garbled word is told, and placeholders and addresses are not', async () => {
  const doubtOf = async (text) => (await readSource('mill.md', Buffer.from(text))).doubt;
  expect(await doubtOf(`${prose('fr')}\n\nThe millerâ€™s key.`)).toContain('"millerâ€™s" is garbled');
  expect(await doubtOf('Leader: ???\n\nWho?! See wiki.example/index.php?title=Mill or a.example/b?raw')).toBeNull();
});

test('a table of names that can be read in two ways is refused, and one whose prose tells its language is read', async () => {
  const names = iconv.encode('name;job\nEva Lučka;Baker\nJan Novák;Smith', 'windows-1250');
  await expect(readSource('town.csv', names)).rejects.toThrow('"Luèka" may be "Lučka"');
  const about = `${LANGUAGES.fr.slice(1).join(' ')} Elle vit près de la rivière avec son père et les enfants du village.`;
  const { chunks } = await readSource('town.csv', iconv.encode(`name;about\nHélène;${about}`, 'windows-1252'));
  expect(chunks).toMatchObject([{ headings: expect.arrayContaining(['Hélène']) }]);
});
