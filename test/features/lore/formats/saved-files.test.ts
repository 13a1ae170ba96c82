import { constants, deflateSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { headingOf } from '../../../../src/features/lore/document.ts';
import { forPlayers, passagesOf } from '../notes.ts';
import { docx, pdfOf, png, xlsx } from '../office.ts';

const read = async (name, content) =>
  (await passagesOf({ [name]: content })).map((passage) => [headingOf(passage), passage.text, passage.secret]);

const STYLES = {
  H: ['heading 1'],
  Own: ['Chapter', 'H'],
  Gm: ['GM Only'],
  Aside: ['Aside', 'Gm'],
  Toc: ['toc 1'],
};

test.each([
  ['hidden type', [['Normal', 'He lies.', '<w:vanish/>']], 'Atlas'],
  ['a style named as secret', [['Aside', 'He lies.']], 'Atlas'],
  ['such a style of type', [['Normal', 'He lies.', '<w:rStyle w:val="Gm"/>']], 'Atlas'],
  [
    "a team's own heading style",
    [
      ['Toc', 'Spoilers 2'],
      ['Own', 'Spoilers'],
      ['Normal', 'He lies.'],
    ],
    'Atlas > Spoilers',
  ],
])('in Word, %s keeps a secret', async (_how, paragraphs, heading) => {
  const file = docx([['Normal', 'It floods.', '<w:vanish w:val="0"/>'], ...paragraphs], STYLES);
  expect(await read('Atlas.docx', file)).toEqual([
    ['Atlas', 'It floods.', false],
    [heading, 'He lies.', true],
  ]);
});

test("merged cells and a title row leave each of a table's cells under its own header", async () => {
  const table = `<table><tr><td colspan=4>Our crew<tr><th>Name<th>Faction<th colspan=2>Secret
    <tr><td>Ann<td rowspan=2>Eels<td><td><tr><td>Jon<td>A spy<td>A thief</table>`;
  expect(await read('Cast.html', table)).toEqual([
    ['Cast', 'Our crew', false],
    ['Cast > Ann', 'Faction: Eels', false],
    ['Cast > Jon', 'Faction: Eels', false],
    ['Cast > Jon', 'Secret: A spy\nSecret: A thief', true],
  ]);
});

const CREW = [
  ['Name', 'Role', 'Secret'],
  ['Ann', 'Cook', 'yes'],
  ['Jon', 'Pilot'],
];

test.each([
  ['a mark merged over its rows', { merged: 'C2:C3' }],
  ['a hidden sheet', { state: 'hidden' }],
])('in a workbook, %s keeps a secret', async (_how, options) => {
  expect(await read('Cast.xlsx', xlsx('Sheet1', CREW, options))).toEqual([
    ['Cast > Ann', 'Role: Cook', true],
    ['Cast > Jon', 'Role: Pilot', true],
  ]);
});

const FILTER =
  '<autoFilter><filterColumn colId="1"><filters><filter val="Cook"/></filters></filterColumn></autoFilter>';

test.each(['filter', 'tableFilter'])('a row hidden under a %s may be a secret, and is refused', async (place) => {
  const file = xlsx('Crew', CREW, { hiddenRow: 3, [place]: FILTER });
  await expect(read('Cast.xlsx', file)).rejects.toThrow('row 3 of "Crew" is hidden while a filter is on');
});

test.each([
  ['a hidden row is secret', { hiddenRow: 3 }, ['Role: Pilot\nHome: Weir']],
  ['a hidden column is secret', { hiddenColumn: 2 }, ['Role: Cook', 'Role: Pilot']],
  ['hidden names hide all', { hiddenColumn: 1 }, ['Role: Cook\nHome: Quay', 'Role: Pilot\nHome: Weir']],
  ['a filter that hides nothing changes nothing', { filter: FILTER }, []],
  [
    'a filter button with nothing chosen is no filter',
    { hiddenRow: 3, filter: '<autoFilter><filterColumn colId="1" hiddenButton="1"/></autoFilter>' },
    ['Role: Pilot\nHome: Weir'],
  ],
])('in a workbook, %s', async (_how, options, secrets) => {
  const rows = ['Name Role Home', 'Ann Cook Quay', 'Jon Pilot Weir'].map((row) => row.split(' '));
  const passages = await read('Cast.xlsx', xlsx('Sheet1', rows, options));
  expect(passages.filter(([, , secret]) => secret).map(([, text]) => text)).toEqual(secrets);
});

test('a workbook with a megabyte of tags that never close is refused as damaged', async () => {
  const file = xlsx('Crew', CREW, { tableFilter: `${'<filterColumn '.repeat(100_000)}/>` });
  await expect(read('Cast.xlsx', file)).rejects.toThrow('damaged');
});

const CARD = Buffer.from(Buffer.from('{"name":"Zoë","description":"{{char}} rows."}').toString('base64'));
const chunk = (start, text) => Buffer.concat([Buffer.from(start), text]);

test.each([
  ['tEXt', chunk('chara\0', CARD)],
  ['tEXt', chunk('Chara\0', CARD)],
  ['zTXt', chunk('ccv3\0\0', deflateSync(CARD))],
  ['iTXt', chunk('chara\0\0\0en\0\0', CARD)],
  ['iTXt', chunk('chara\0\x01\0\0\0', deflateSync(CARD))],
])('a card in a %s chunk is read (%#)', async (type, data) => {
  expect(await read('card.png', png(type, data))).toEqual([['Zoë', 'Type: Character\nZoë rows.', false]]);
});

test('any other picture holds no lore, even a JPEG under the wrong name', async () => {
  expect(await read('map.png', png('tEXt', Buffer.from('Software\0GIMP')))).toEqual([]);
  expect(await read('map.png', Buffer.from('ffd8ffe000104a464946', 'hex'))).toEqual([]);
});

const swelling = (bytes) => deflateSync(Buffer.alloc(bytes), { level: 1 });

/** A gigabyte of blanks in a few kilobytes. Blocks that end in a full flush can be repeated. */
function packedTwice() {
  const once = deflateSync(Buffer.alloc(1e6, ' '), { finishFlush: constants.Z_FULL_FLUSH });
  const stream = deflateSync(Buffer.concat([once, ...Array(999).fill(once.subarray(2))]));
  return pdfOf(stream.toString('latin1'), '/FlateDecode/FlateDecode');
}

test.each([
  ['png', () => png('zTXt', chunk('chara\0\0', swelling(16_000_001))), /unpacks to over 16 MB/],
  ['png', () => png('tEXt', CARD, 0x7fffffff), /damaged/],
  ['pdf', packedTwice, /over 600 MB of memory/],
  ['docx', () => docx([['Normal', 'a'.repeat(5_000_001)]]), /over 5,000,000 characters/],
  [
    'xlsx',
    () => xlsx('Cast', CREW, { moreRows: '<row r="99999"><c r="SA99999"><v>1</v></c></row>' }),
    /SA99999 of "Cast"/,
  ],
  ['html', () => `<table><tr><td>Name<td colspan=999999999>${'Role '.repeat(99)}<tr><td>Ann`, /over 5,000,000/],
])('a small .%s that would swell is refused by its limit (%#)', async (extension, make, cause) => {
  await expect(read(`a.${extension}`, make())).rejects.toThrow(cause);
});

test("a table's row of totals is nobody", async () => {
  const { glossary } = await forPlayers({ 'Characters.csv': 'Name,Role,Pay\nAnn Reed,Cook,4\nTotal,,4\n' });
  expect(glossary.map(({ name }) => name)).toEqual(['Ann Reed']);
});
