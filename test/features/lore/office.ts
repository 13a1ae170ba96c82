import { strToU8, zipSync } from 'fflate';

const OFFICE = 'http://schemas.openxmlformats.org';

export const pack = (parts: Record<string, string>) =>
  zipSync(Object.fromEntries(Object.entries(parts).map(([name, xml]) => [name, strToU8(xml)])));

/** A Word file of paragraphs, each with its style's id and any properties of its type. */
export function docx(
  paragraphs: [style: string, text: string, type?: string][],
  styles: Record<string, [name: string, basedOn?: string]> = {},
) {
  const main = `xmlns:w="${OFFICE}/wordprocessingml/2006/main"`;
  const body = paragraphs.map(
    ([style, text, type = '']) =>
      `<w:p><w:pPr><w:pStyle w:val="${style}"/></w:pPr><w:r><w:rPr>${type}</w:rPr><w:t>${text}</w:t></w:r></w:p>`,
  );
  const defined = Object.entries(styles).map(
    ([id, [name, basedOn = 'Normal']]) =>
      `<w:style w:type="paragraph" w:styleId="${id}"><w:name w:val="${name}"/><w:basedOn w:val="${basedOn}"/></w:style>`,
  );
  return pack({
    'word/document.xml': `<w:document ${main}><w:body>${body.join('')}</w:body></w:document>`,
    'word/styles.xml': `<w:styles ${main}>${defined.join('')}</w:styles>`,
  });
}

/** A PNG file with one more chunk, whose length may lie. No reader here looks at the picture or the checksums. */
export function png(type: string, data: Buffer, length = data.length) {
  const chunk = (name: string, body: Buffer, size: number) =>
    Buffer.concat([Buffer.from(size.toString(16).padStart(8, '0'), 'hex'), Buffer.from(name), body, Buffer.alloc(4)]);
  return Buffer.concat([
    Buffer.from('89504e470d0a1a0a', 'hex'),
    chunk('IHDR', Buffer.alloc(13), 13),
    chunk(type, data, length),
    chunk('IEND', Buffer.alloc(0), 0),
  ]);
}

export function xlsx(sheet: string, rows: string[][], options = {}) {
  const { state = 'visible', moreRows = '', merged = 'Z9:Z9', hiddenRow, hiddenColumn = 9, filter = '' } = options;
  const columns = `<cols><col min="${hiddenColumn}" max="${hiddenColumn}" hidden="1"/></cols>`;
  const main = `xmlns="${OFFICE}/spreadsheetml/2006/main"`;
  const links = `${OFFICE}/officeDocument/2006/relationships`;
  const cell = (text, row, column) => `<c r="${'ABCDEF'[column]}${row}" t="inlineStr"><is><t>${text}</t></is></c>`;
  const data = rows.map(
    (row, at) =>
      `<row r="${at + 1}" hidden="${at + 1 === hiddenRow}">${row.map((text, i) => cell(text, at + 1, i)).join('')}</row>`,
  );
  return pack({
    'xl/workbook.xml': `<workbook ${main} xmlns:r="${links}"><sheets><sheet name="${sheet}" state="${state}" sheetId="1" r:id="a"/></sheets></workbook>`,
    'xl/_rels/workbook.xml.rels': `<Relationships xmlns="${OFFICE}/package/2006/relationships"><Relationship Id="a" Type="${links}/worksheet" Target="worksheets/sheet1.xml"/></Relationships>`,
    'xl/worksheets/_rels/sheet1.xml.rels': `<Relationships><Relationship Id="t" Type="${links}/table" Target="../tables/table1.xml"/></Relationships>`,
    'xl/styles.xml': `<styleSheet ${main}>${options.styles ?? ''}</styleSheet>`,
    'xl/tables/table1.xml': `<table ${main}>${options.tableFilter ?? ''}</table>`,
    'xl/worksheets/sheet1.xml': `<worksheet ${main}>${columns}<sheetData>${data.join('')}${moreRows}</sheetData>${filter}<mergeCells><mergeCell ref="${merged}"/></mergeCells></worksheet>`,
  });
}

/** A PDF of one page. */
export const pdf = (lines: [size: number, y: number, text: string][]) =>
  pdfOf(lines.map(([size, y, text]) => `BT /F1 ${size} Tf 72 ${y} Td (${text}) Tj ET`).join('\n'));

/** A PDF of one page, whose content is given in Latin-1 as `filters` have packed it. */
export function pdfOf(stream: string, filters = '') {
  const objects = [
    '<</Type/Catalog/Pages 2 0 R>>',
    '<</Type/Pages/Kids[3 0 R]/Count 1>>',
    '<</Type/Page/Parent 2 0 R/MediaBox[0 0 612 792]/Contents 4 0 R/Resources<</Font<</F1 5 0 R>>>>>>',
    `<</Length ${stream.length}/Filter[${filters}]>>\nstream\n${stream}\nendstream`,
    '<</Type/Font/Subtype/Type1/BaseFont/Helvetica>>',
  ];
  let file = '%PDF-1.4\n';
  const entries = objects.map((object, at) => {
    const offset = file.length;
    file += `${at + 1} 0 obj\n${object}\nendobj\n`;
    return `${String(offset).padStart(10, '0')} 00000 n \n`;
  });
  return Buffer.from(
    `${file}xref\n0 6\n0000000000 65535 f \n${entries.join('')}trailer\n<</Size 6/Root 1 0 R>>\nstartxref\n${file.length}\n%%EOF`,
    'latin1',
  );
}
