const FORMATS = {
  markdown: ['md', 'markdown', 'mdown'],
  text: ['txt', 'text'],
  html: ['html', 'htm', 'xhtml'],
  docx: ['docx'],
  pdf: ['pdf'],
  table: ['csv', 'tsv', 'xlsx'],
  json: ['json'],
  card: ['png'],
};
export type Format = keyof typeof FORMATS;

export const UNKNOWN_FORMAT =
  'its format is not one that can be read; save it as .md, .txt, .html, .docx, .pdf, .csv or .xlsx';

/** It holds files, and is none itself. */
export const isArchive = (name: string): boolean => /\.zip$/i.test(name);

export function formatOf(name: string): Format | undefined {
  const extension = name.slice(name.lastIndexOf('.') + 1).toLowerCase();
  return (Object.keys(FORMATS) as Format[]).find((format) => FORMATS[format].includes(extension));
}
