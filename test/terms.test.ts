import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { parse, visit } from 'graphql';
import { parseSync, Visitor } from 'vite';
import { expect, test } from 'vitest';

const ROOT = join(import.meta.dirname, '..');

/** Words that docs/terms.md has replaced. `unless` names the subjects in which one is the right word. */
const RETIRED = [
  { word: /(?<!World )\bforg(e|es|ed|ing)\b/i, say: 'generate' },
  { word: /(?<!\ba )\bties?\b(?!-)/i, say: 'relationship, or "a tie" for an equal vote' },
  { word: /\bside stor(y|ies)\b/i, say: 'subplot' },
  { word: /^Places$/, say: 'Locations' },
  { word: /\bentr(y|ies)\b/i, say: 'entity', unless: /glossary|audit|lorebook/i },
  { word: /\bclues?\b/i, say: 'fact' },
  { word: /\bteas(e|es|ed|ing)\b/i, say: 'hint' },
  { word: /\bvalidator\b/i, say: 'gate' },
  { word: /\b(a|the|its|their|each|every) locks?\b/i, say: 'text lock, or quest lock' },
  { word: /\b(a|the|its|your|each) directions?\b/i, say: 'NPC direction, or voice direction' },
  { word: /\b(your|token's|admin|author|reviewer|analyst|tester|game) role\b/i, say: 'access role' },
];

const read = (path) => readFileSync(join(ROOT, path), 'utf8');
const filesIn = (folder, pattern) =>
  readdirSync(join(ROOT, folder), { recursive: true })
    .filter((name) => pattern.test(name) && !name.includes('generated'))
    .map((name) => `${folder}/${name}`);

function paragraphs() {
  return ['README.md', ...filesIn('docs', /\.md$/)].flatMap((page) =>
    read(page)
      .replace(/```.*?```|\n {4}[^\n]*npm run [^\n]*|\]\([^)]*\)/gs, '')
      .split(/\n\n|\n(?=[|-])/)
      .map((text) => ({ where: page, text })),
  );
}

function descriptions() {
  const found = [];
  visit(parse(read('schema.graphql')), {
    enter(node, _key, _parent, _path, ancestors) {
      if (!node.description) return;
      const where = [...ancestors, node].flatMap(({ name }) => name?.value ?? []).join('.');
      found.push({ where, text: node.description.value });
    },
  });
  return found;
}

/** Its texts, without its operations, selectors, addresses and keys. */
function textsIn(folder) {
  return filesIn(folder, /\.tsx?$/).flatMap((where) => {
    const texts = [];
    new Visitor({
      JSXText: ({ value }) => texts.push(value),
      Literal: ({ value }) => typeof value === 'string' && texts.push(value),
      TemplateLiteral: ({ quasis }) => texts.push(quasis.map(({ value }) => value.cooked).join('…')),
    }).visit(parseSync(where, read(where)).program);
    const isCode = (text) => /^[^A-Z\s]\S*$|^\s*(query|mutation|subscription|fragment) |\.entry\b|^entry …$/.test(text);
    return texts.filter((text) => !isCode(text)).map((text) => ({ where, text }));
  });
}

test.each([
  ['the docs', paragraphs],
  ["the API's descriptions", descriptions],
  ['the commands', () => textsIn('src/cli')],
  ['the workbench', () => textsIn('src/workbench')],
])('no retired word is in %s', (_name, textsOf) => {
  const texts = textsOf();
  const faults = texts.flatMap(({ where, text }) => {
    const prose = text.replace(/`[^`]*`/g, '`…`').replace(/\s+/g, ' ');
    return RETIRED.filter(({ word, unless }) => word.test(prose) && !unless?.test(`${where} ${text}`)).map(
      ({ word, say }) => `${where} has "${word.exec(prose)[0]}": say ${say}`,
    );
  });
  expect(texts.length).toBeGreaterThan(500);
  expect(faults).toEqual([]);
});
