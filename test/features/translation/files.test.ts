import fc from 'fast-check';
import { strToU8, unzipSync, zipSync } from 'fflate';
import iconv from 'iconv-lite';
import { describe, expect, test } from 'vitest';
import writeWorkbook from 'write-excel-file/node';
import { writeStringsCsv } from '../../../src/features/translation/files/csv.ts';
import { writePo } from '../../../src/features/translation/files/po.ts';
import { withSources } from '../../../src/features/translation/files/problem-sources.ts';
import { readStringFile } from '../../../src/features/translation/files/read.ts';
import { writeXliff } from '../../../src/features/translation/files/write-xliff.ts';
import { LANGUAGES } from '../../platform/text/languages.ts';
import { outline, row, TABLE, UNTOUCHED } from './rows.ts';

const FORMATS = Object.entries({ csv: writeStringsCsv, xlf: writeXliff, po: writePo });
const read = (name, content, locale = 'de') => readStringFile(name, Buffer.from(content), locale);
const found = async (...file) => outline(await read(...file)).map(([, result]) => result);

describe.each(FORMATS)('as %s, a string table', (extension, write) => {
  const name = `de.${extension}`;

  test('gives back any text that it was written with', async () => {
    const text = fc
      .string({ unit: fc.constantFrom(...'ab é漢😀=+-@,;"<>&#1\'\\\n%'), minLength: 1 })
      .map((raw) => raw.trim())
      .filter((one) => one && !one.startsWith("'"));
    const roundTrip = fc.asyncProperty(text, text, async (translation, source) => {
      const file = write([row({ translation, source, context: translation, scene: source })], 'en', 'de');
      expect(await read(name, file)).toMatchObject([{ lineId: 'line_1', source, translation }]);
    });
    await fc.assert(roundTrip, { seed: 1, numRuns: 60 });
  });

  test("sent back untouched neither renews a stale translation nor passes a model's", async () => {
    expect(outline(await read(name, write(TABLE, 'en', 'de')))).toEqual(UNTOUCHED);
  });

  test('tells the translator where a text stands, and how long it may be', () => {
    const file = write([row({ maxLength: 123 })], 'en', 'de');
    for (const told of ['The Mill', 'Ann', 'A greeting.', '123']) expect(file).toContain(told);
  });

  test.each(Object.entries(LANGUAGES))('in %s is read in its Windows code page', async (locale, [pages, ...lines]) => {
    const file = write(
      lines.map((translation, at) => row({ lineId: `line_${at}`, translation })),
      'en',
      locale,
    );
    expect(await found(name, iconv.encode(file.replace('\uFEFF', ''), pages.split(' ')[0]), locale)).toEqual(lines);
  });
});

test('a problem names its source, or else its id', () => {
  const problems = [2, 3].map((row) => ({ row, message: 'No.' }));
  const rows = [
    { row: 2, lineId: 'line_1', source: 'Good\nday.' },
    { row: 3, lineId: 'line_2' },
  ];
  expect(withSources(problems, rows).map(({ message }) => message)).toEqual([
    'No. Its source text in the file: "Good day."',
    'No. Its id: line_2',
  ]);
});

describe('a spreadsheet', () => {
  const saved = (page, ...lines) =>
    iconv.encode(`id;translation\n${lines.map((line, at) => `line_${at};${line}`).join('\n')}`, page);

  test('of one row is read by its locale', async () => {
    expect(await found('pl.csv', saved('windows-1250', 'Dzień dobry, wędrowcze'), 'pl')).toEqual([
      'Dzień dobry, wędrowcze',
    ]);
    expect(await found('fr.csv', saved('macintosh', 'Bonne journée, étranger'), 'fr')).toEqual([
      'Bonne journée, étranger',
    ]);
  });

  test.each([
    ['es-MX', 'El 1.º mide 20 m².', 'Adiós, señor.'],
    ['fr-CA', 'Il a creusé 3 m³ à côté.', 'Ça coûte 5 £, ou 2½ écus.'],
    ['de', 'Größe: 3×4, ±2 µm, § 7.', 'Grüße von Mühle™ © 1820.'],
  ])('in %s may have the symbols of its code page', async (locale, ...lines) => {
    expect(await found('a.csv', saved('windows-1252', ...lines), locale)).toEqual(lines);
  });

  test.each([
    ['ca', 'cp850', 'Àrea de la cel·la'],
    ['it', 'macintosh', 'È tardi.'],
    ['sk', 'windows-1250', 'Choď doľava.'],
    ['el', 'iso-8859-7', 'Θα ’ρθω αύριο.'],
    ['el', 'windows-1253', 'Φεύγει η Άννα.'],
  ])('in %s, saved as %s, gives no row that another code page would read otherwise', async (locale, page, line) => {
    const [ambiguous, plain] = await read('a.csv', saved(page, line, 'OK.'), locale);
    expect(ambiguous.problem).toMatchObject({ code: 'GARBLED', message: expect.stringContaining('UTF-8') });
    expect(plain).not.toHaveProperty('problem');
  });

  test('in a code page that lacks a letter of its language is garbled', async () => {
    expect(await found('uk.csv', saved('cp866', 'Привіт, друже.', 'Дякую тобі'), 'uk')).toEqual(['GARBLED', 'GARBLED']);
  });

  test('that a save has spoilt gives no row that may have been spoilt unseen', async () => {
    expect(await found('pl.csv', saved('windows-1252', 'To Michał', 'Dobranoc, wędrowcze.', 'Tak.'), 'pl')).toEqual([
      'GARBLED',
      'GARBLED',
      'Tak.',
    ]);
    expect(await found('lt.csv', saved('maccenteuro', 'Prašome ištaisyti žemiau.'), 'lt')).toEqual(['GARBLED']);
  });

  test("in a workbook gives a formula's error as it shows", async () => {
    const parts = unzipSync(
      await writeWorkbook([
        ['id', 'de'],
        ['line_1', 7],
      ]).toBuffer(),
    );
    const sheet = Buffer.from(parts['xl/worksheets/sheet1.xml']).toString();
    parts['xl/worksheets/sheet1.xml'] = strToU8(
      sheet.replace(/<c r="B2".*?<\/c>/, '<c r="B2" t="e"><f>NA()</f><v>#N/A</v></c>'),
    );
    expect(await found('de.xlsx', zipSync(parts))).toEqual(['#N/A']);
  });
});

describe('XLIFF', () => {
  const first = (unit) =>
    `<xliff version="1.2"><file target-language="de"><body><trans-unit id="line_1"${unit}</trans-unit></body></file></xliff>`;
  const second = (parts, language = 'de-AT') =>
    `<xliff version="2.0" trgLang="${language}"><file id="f"><unit id="line_1">${parts}</unit></file></xliff>`;
  const segment = (source, target?, attributes = '') =>
    `<segment ${attributes}><source>${source}</source>${target ? `<target>${target}</target>` : ''}</segment>`;
  const target = (attributes, text = 'Eins.') => first(`><source>One.</source><target ${attributes}>${text}</target>`);
  const seg = (mid, text) => `<mrk mtype="seg" mid="${mid}">${text}</mrk>`;
  const segmented = (text, more = '') =>
    first(
      `><source>One. Two.</source><seg-source>${seg(1, 'One.')} ${seg(2, 'Two.')}</seg-source><target>${text}</target>${more}`,
    );
  const SPACE = '<ignorable><source> </source></ignorable>';

  test.each([
    [
      'marks and CDATA',
      second(segment('Hi.', 'Gr&#252;&#223; <mrk id="m">Gott</mrk>. ') + segment('Bye.', '<![CDATA[Ade & so.]]>')),
      'Grüß Gott. Ade & so.',
    ],
    ['an ignorable space', second(segment('One.', 'Eins.') + SPACE + segment('Two.', 'Zwei.')), 'Eins. Zwei.'],
    ["a space at a segment's edge", second(segment('One. ', 'Eins.') + segment('Two.', 'Zwei.')), 'Eins. Zwei.'],
    ['the same, in a script that has none', second(segment('One. ', '一。') + segment('Two.', '二。')), '一。二。'],
    [
      'targets in another order',
      second(
        segment('One.', 'Eins.').replace('<target', '<target order="3"') +
          SPACE +
          segment('Two.', 'Zwei.').replace('<target', '<target order="1"'),
      ),
      'Zwei. Eins.',
    ],
    [
      'a placeholder',
      second(
        `<originalData><data id="d">{npc}</data></originalData>${segment('Ask', 'Frag <ph id="1" dataRef="d"/>')}`,
      ),
      'Frag {npc}',
    ],
    ['a line break', target('', 'Eins.<x id="1" ctype="lb"/>Zwei.'), 'Eins.\nZwei.'],
    ['a code with its text', target('', 'Frag <x id="1" equiv-text="{npc}"/>'), 'Frag {npc}'],
    ['a code without its text', target('', 'Eins.<x id="1"/>Zwei.'), 'INLINE_TAG'],
    ['one in a segment', segmented(`${seg(1, 'Eins<ph id="1"/>.')} ${seg(2, 'Zwei.')}`), 'INLINE_TAG'],
    ['bold type', target('', '<g id="1" ctype="bold">Eins</g>.'), 'INLINE_TAG'],
    ['formatting of version 2', second(segment('One.', '<pc id="1">Eins</pc>.')), 'INLINE_TAG'],
    ['a deleted code', target('', 'Eins.<mrk mtype="x-sdl-deleted"><x id="1"/></mrk>'), 'Eins.'],
    ['a comment', second(segment('One.', '<sm id="1" type="comment"/>Eins.<em startRef="1"/>')), 'Eins.'],
    ['one of two segments', second(segment('One.', 'Eins.') + SPACE + segment('Two.')), 'PARTIAL'],
    [
      'one of two, and a copy',
      second(segment('One.', 'Eins.') + SPACE + segment('Two.', 'Two.', 'state="initial"')),
      'PARTIAL',
    ],
    ['no segment, but a space', second(segment('One.') + SPACE + segment('Two.')), undefined],
    [
      'a segment that a tool filled in',
      second(segment('One.', 'Eins.', 'state="initial" subState="x:fuzzy"')),
      'UNREVIEWED',
    ],
    ['segments of 1.2', segmented(`${seg(1, 'Eins.')} ${seg(2, 'Zwei.')}`), 'Eins. Zwei.'],
    ['those with no space between', segmented(seg(1, 'Eins.') + seg(2, 'Zwei.')), 'Eins. Zwei.'],
    ['one of those empty', segmented(`${seg(1, 'Eins.')} ${seg(2, '')}`), 'PARTIAL'],
    ['one of those left out', segmented(seg(1, 'Eins.')), 'PARTIAL'],
    [
      "Trados' draft",
      segmented(
        `${seg(1, 'Eins.')} ${seg(2, 'Zwei.')}`,
        '<sdl:seg-defs><sdl:seg id="1" conf="Translated"/><sdl:seg id="2" conf="Draft" origin="tm"/></sdl:seg-defs>',
      ),
      'UNREVIEWED',
    ],
    ["memoQ's match", first(' mq:status="PreTranslated"><source>One.</source><target>Eins.</target>'), 'UNREVIEWED'],
    ['a text that needs review', target('state="needs-review-translation"'), 'UNREVIEWED'],
    ['a fuzzy match', target('state="needs-translation" state-qualifier="fuzzy-match"'), 'UNREVIEWED'],
    ['a fuzzy match that was confirmed', target('state="translated" state-qualifier="fuzzy-match"'), 'Eins.'],
    ["a machine's suggestion", target('state="translated" state-qualifier="mt-suggestion"'), 'UNREVIEWED'],
    ["a machine's text", target('state="translated" state-qualifier="leveraged-mt"'), 'UNREVIEWED'],
    ['one that was signed off', target('state="signed-off" state-qualifier="mt-suggestion"'), 'Eins.'],
    ["a machine's segment", second(segment('One.', 'Eins.', 'state="translated" subState="x:mt"')), 'UNREVIEWED'],
    ['one that was reviewed', second(segment('One.', 'Eins.', 'state="reviewed" subState="x:mt"')), 'Eins.'],
    ['a rejected state', target('state="x-rejected"'), 'UNREVIEWED'],
    ['a rejected text', target('state="translated" state-qualifier="rejected-grammar"'), 'UNREVIEWED'],
    ['a state that is not known', target('state="x-not-approved"'), 'UNREVIEWED'],
    ["a tool's own approval", target('state="x-approved"'), 'Eins.'],
    ['a target filled in by hand', target('state="needs-translation"'), 'Eins.'],
    ['a copy of the source', target('state="needs-translation"', 'One.'), undefined],
    ['a copy that is final', target('state="final"', 'One.'), 'One.'],
  ])('with %s', async (_, file, result) => {
    expect(await found('de.xlf', file)).toEqual([result]);
  });

  test.each([
    ['translated into fr', second(segment('One.', 'Un.'), 'fr')],
    ['not sound XML', second(segment('One.', 'Eins.')).slice(0, -20)],
    ['nested', `<xliff>${'<g>'.repeat(500)}${'</g>'.repeat(500)}</xliff>`],
    ['not XLIFF', '<resources><string>Hallo</string></resources>'],
  ])('is refused as %s', async (cause, file) => {
    await expect(read('a.xliff', file)).rejects.toMatchObject({
      code: 'INVALID_FILE',
      message: expect.stringContaining(cause),
    });
  });
});

describe('PO', () => {
  const file = writePo([row({ status: 'machine', translation: 'Guten Tag.' })], 'en', 'de');

  test("takes a model's text once its fuzzy flag is off, and tells of an edit that still has it", async () => {
    expect(await found('de.po', file.replace('fuzzy, ', ''))).toEqual(['Guten Tag.']);
    expect(await found('de.po', file.replace('Guten', 'Schönen'))).toEqual(['UNREVIEWED']);
    expect(await found('de.po', file.replace(/^msg(ctxt|id "G|str "G)/gm, '#~ $&'))).toEqual([]);
  });

  test.each([
    ['translated into fr', file.replace('Language: de', 'Language: fr_CA')],
    ['is not PO', file.replace('Guten Tag.', 'Sag "Tag".')],
    ['is not PO', file.trimEnd().slice(0, -4)],
    ['Duplicate', `${file}\n${file.slice(file.indexOf('msgctxt'))}`],
    ['no entries', '# Nothing yet'],
    ['empty', ''],
  ])('is refused as %s', async (cause, text) => {
    await expect(read('de.po', text)).rejects.toMatchObject({
      code: 'INVALID_FILE',
      message: expect.stringContaining(cause),
    });
  });
});
