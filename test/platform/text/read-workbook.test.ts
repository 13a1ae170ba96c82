import { expect, test } from 'vitest';
import { readWorkbook } from '../../../src/platform/text/read-workbook.ts';
import { pack } from '../../features/lore/office.ts';

const STRINGS = `<sst><si><t>Eel &amp; Otter</t></si>
  <si><r><t xml:space="preserve">Old </t></r><r><rPr><b/></rPr><t>東京</t></r><rPh><t>トウキョウ</t></rPh></si></sst>`;
const STYLES = `<styleSheet><numFmts><numFmt numFmtId="164" formatCode="[$-407]d\\.\\ mmmm\\ yyyy"/>
  <numFmt numFmtId="165" formatCode="[Red]0\\ &quot;days&quot;"/></numFmts><cellStyleXfs><xf numFmtId="14"/></cellStyleXfs>
  <cellXfs><xf numFmtId="0"><alignment/></xf><xf numFmtId="14"/><xf numFmtId="164"/><xf numFmtId="165"/></cellXfs></styleSheet>`;

function workbook(rows, { listed = ['a'], properties = '', end = '</sheetData></worksheet>' } = {}) {
  const sheets = listed.map((id, at) => `<sheet name="Sheet${at + 1}" r:id="${id}"/>`).join('');
  const link = (id, type) => `<Relationship Id="${id}" Type="relationships/${type}" Target="/xl/${type}.xml"/>`;
  return pack({
    'xl/workbook.xml': `<workbook><workbookPr ${properties}/><sheets>${sheets}</sheets></workbook>`,
    'xl/_rels/workbook.xml.rels': `<Relationships>${link('a', 'worksheet')}${link('b', 'worksheet')}${link('c', 'chartsheet')}</Relationships>`,
    'xl/sharedStrings.xml': STRINGS,
    'xl/styles.xml': STYLES,
    'xl/worksheet.xml': `<worksheet><sheetData>${rows}${end}`,
  });
}

test.each([
  ['a shared text', '<c t="s"><v>0</v></c>', 'Eel & Otter'],
  ['a text in several types, without its reading aid', '<c t="s"><v>1</v></c>', 'Old 東京'],
  ["a formula's result", '<c t="str"><f>A2&amp;B2</f><v>a_x000A_b_x005F_x000A_</v></c>', 'a\nb_x000A_'],
  ['a number', '<c><v>1.1000000000000001</v></c>', '1.1'],
  ['a number with a unit', '<c s="3"><v>12</v></c>', '12'],
  ['a truth value', '<c t="b"><v>0</v></c>', 'false'],
  ['a date', '<c s="1"><v>45351</v></c>', '2024-02-29'],
  ['a time in a format of its own', '<c s="2"><v>45351.4375</v></c>', '2024-02-29T10:30:00.000Z'],
  ['a date in the strict format', '<c t="d"><v>2024-02-29T00:00:00</v></c>', '2024-02-29'],
  ["a formula's error", '<c t="e"><v>#REF!</v></c>', undefined],
])('a cell with %s reads as text', (_, cell, text) => {
  expect(readWorkbook(workbook(`<row>${cell}</row>`))[0].data[0]?.[0]).toBe(text);
});

test('a workbook from an old Mac counts its dates from 1904', () => {
  const file = workbook('<row><c s="1"><v>43889</v></c></row>', { properties: 'date1904="1"' });
  expect(readWorkbook(file)[0].data).toEqual([['2024-02-29']]);
});

test('rows and cells with no address follow the ones before, hidden or not', () => {
  const rows = '<row r="2"><c r="B2"><v>1</v></c><c><v>2</v></c></row><row hidden="1"><c><v>3</v></c></row>';
  const [{ data, hidden }, ...others] = readWorkbook(workbook(rows, { listed: ['c', 'a'] }));
  expect(data.map(String)).toEqual([',,', ',1,2', '3,,']);
  expect([[...hidden.rows], others]).toEqual([[3], []]);
});

test.each([
  ['lists a sheet twice', '', { listed: ['a', 'a'] }],
  ['lists a sheet under two ids', '', { listed: ['a', 'b'] }],
  ['has a sheet cut short', '<row><c><v>1</v></c></row>', { end: '' }],
  ['lacks a text that a cell names', '<row><c t="s"><v>2</v></c></row>', {}],
])('a workbook that %s is refused as damaged', (_, rows, options) => {
  expect(() => readWorkbook(workbook(rows, options))).toThrow('it is damaged');
});
