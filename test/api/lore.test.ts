import { mkdirSync, renameSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, beforeAll, expect, test, vi } from 'vitest';
import { inProcess } from '../../src/api/in-process.ts';
import { importPaths } from '../../src/cli/commands/lore-import.ts';
import { openSession } from '../../src/cli/session.ts';
import { importCanon } from '../../src/features/gate/import-canon.ts';
import { openLore } from '../../src/features/lore/lore.ts';
import { openTestApp } from '../support/app.ts';
import { type ModelServer, startModelServer } from '../support/model-server.ts';

let app: Awaited<ReturnType<typeof openTestApp>>;
let model: ModelServer;

const NO_CANON = { version: 0, truths: [] };
const ANALYST = { name: 'analyst', role: 'ANALYST' };

async function importFiles(contents) {
  const files = Object.entries(contents).map(([name, content]) => ({ name, content }));
  const { importLore } = await app.query(
    `mutation($files: [FileInput!]!) {
      importLore(files: $files) { ... on LoreImport { files { outcome problem secretBecause secretParts } job { id } } }
    }`,
    { files },
  );
  await app.jobs.wait(importLore.job.id);
  return importLore.files;
}

async function search(query, args = '', caller?) {
  const document = `query($query: String!) { searchLore(query: $query, ${args}) { passage { id sourceName text } } }`;
  return (await app.query(document, { query }, caller)).searchLore.map(({ passage }) => passage);
}
const byWords = (query, args = '') => search(query, `mode: KEYWORD, ${args}`);
const mutate = async (call) => Object.values(await app.query(`mutation { ${call} { ... on Failure { code } } }`))[0];
const embedded = () => model.requests.splice(0).flatMap(({ body }) => body.input);

beforeAll(async () => {
  model = await startModelServer();
  app = await openTestApp({ env: { ...model.env, WORLDFORGE_EMBEDDING_MODEL: 'text-embedding-3-small' } });
});
afterAll(async () => {
  await app.close();
  await model.close();
  expect(model.faults).toEqual([]);
});

test('a writer with no lore is told how to get some', async () => {
  await expect(app.lore.forWriter({ sourceNames: undefined, canon: NO_CANON })).rejects.toThrow(/import some first/);
  expect(await search('anything')).toEqual([]);
});

test('an unreadable file is named, the rest import, and the import says what it marked', async () => {
  const files = {
    'a/x.json': '{',
    '../x.md': 'Out.',
    'a/Secret/x.md': 'Hush.',
    'a/x.md': 'Open. %% Hush. %%',
    'a/y.md': '',
  };
  expect(await importFiles(files)).toMatchObject([
    { outcome: 'FAILED', problem: expect.stringContaining('not valid JSON') },
    { outcome: 'FAILED', problem: expect.stringContaining('relative path') },
    { outcome: 'ADDED', secretBecause: 'folder "Secret"' },
    { outcome: 'ADDED', secretBecause: null, secretParts: ['comment'] },
    { outcome: 'EMPTY' },
  ]);
});

test('importing again embeds only what changed, and a citation outlasts change and removal', async () => {
  const text = (fate) => `## Bell\nThe bell is ${fate}.\n## Mill\nThe mill turns.`;
  await importFiles({ 'b/town.md': text('cracked') });
  const [cited] = await byWords('cracked');
  embedded();
  expect(await importFiles({ 'b/town.md': text('cracked') })).toMatchObject([{ outcome: 'UNCHANGED' }]);
  expect(await importFiles({ 'b/town.md': text('mended') })).toMatchObject([{ outcome: 'REPLACED' }]);
  expect(embedded()).toEqual(['Town > Bell\nThe bell is mended.']);
  expect(await byWords('cracked')).toEqual([]);

  await mutate('removeLore(sourceNames: ["b"])');
  expect(await byWords('mill')).toEqual([]);
  expect(
    await app.query(`{ loreSources(name: "b") { nodes { name } } lorePassage(id: "${cited.id}") { text current } }`),
  ).toEqual({
    loreSources: { nodes: [] },
    lorePassage: { text: 'The bell is cracked.', current: false },
  });
  expect(await mutate('removeLore(sourceNames: ["b"])')).toEqual({ code: 'UNKNOWN_LORE_SOURCE' });
});

test("an author's choice of secrecy outranks the mark, and outlasts an edit", async () => {
  await importFiles({ 'c/weir.md': 'The weir hums.', 'c/spoilers.md': 'The otter knows.' });
  const [weir] = await byWords('weir');
  await mutate(`setLoreSecrecy(passageIds: ["${weir.id}"], secret: true)`);
  await mutate('setLoreSecrecy(sourceNames: ["c/spoilers.md"], secret: false)');
  await importFiles({ 'c/weir.md': 'The weir hums loudly.' });
  expect(await byWords('weir otter')).toMatchObject([{ text: 'The otter knows.' }]);
  await mutate('setLoreSecrecy(sourceNames: ["c/spoilers.md"], secret: null)');
  expect(await byWords('weir otter')).toEqual([]);
  expect(await byWords('weir otter', 'secrets: true')).toHaveLength(2);
});

test("a hidden truth's terms leave search and the glossary, and an analyst cannot ask for secrets", async () => {
  await importFiles({
    'd/people/Edwin Roake.md': '---\naliases: [The Grey Heron]\n---\nEdwin Roake advises the harbour.',
  });
  const glossary = async () => (await app.query('{ glossary(kind: PERSON, name: "roake") { aliases } }')).glossary;
  expect(await glossary()).toEqual([{ aliases: ['The Grey Heron'] }]);
  const truths = [{ key: 'HERON', statement: 'Roake is the Grey Heron.', secret: true, terms: ['Grey Heron'] }];
  await importCanon(app, { content: JSON.stringify({ truths }), by: 'tester' });
  expect(await glossary()).toEqual([{ aliases: [] }]);
  expect(await search('Roake', 'limit: 1', ANALYST)).toMatchObject([{ text: 'Edwin Roake advises the harbour.' }]);
  expect(await byWords('Grey Heron')).toEqual([]);
  await expect(search('Roake', 'secrets: true', ANALYST)).rejects.toThrow(/may not see secret lore/);
  await expect(app.query('{ loreSources { nodes { name } } }', {}, ANALYST)).rejects.toThrow(/may not use/);
});

test('a search keeps to its sources, limit and token budget, and batches stay within the limits', async () => {
  const rows = Array.from({ length: 150 }, (_, at) => `Barge ${at},Carries gravel down the river`);
  embedded();
  await importFiles({ 'e/barges.csv': ['Name,Cargo', ...rows].join('\n'), 'f/barges.md': 'Gravel is heavy.' });
  expect(model.requests.map(({ body }) => body.input.length)).toEqual([64, 64, 23]);
  expect(await search('gravel', 'sourceNames: ["f"]')).toMatchObject([{ sourceName: 'f/barges.md' }]);
  expect(await search('gravel', 'sourceNames: ["e"], limit: 20')).toHaveLength(20);
  expect(await search('gravel', 'sourceNames: ["e"], limit: 20, tokens: 30')).toHaveLength(2);
  await expect(search('gravel', 'sourceNames: ["nowhere"]')).rejects.toThrow(/No lore source or folder is named/);
  await expect(search('gravel', 'limit: 0')).rejects.toThrow(/limit from 1 to 100/);
  await mutate('removeLore(sourceNames: ["e"])');
});

test('a new process embeds nothing again, and a new model everything', async () => {
  const restart = (embeddingModel) =>
    openLore({ ...app, jobs: { ...app.jobs, define() {} }, settings: { ...app.settings, embeddingModel } });
  const ask = (lore) => lore.search(['gravel'], { canon: NO_CANON, secrets: true }, { limit: 1, tokens: 100 });
  embedded();
  await ask(restart('text-embedding-3-small'));
  expect(embedded()).toEqual(['gravel']);
  expect(await ask(restart('text-embedding-3-large'))).toMatchObject([[{ passage: { text: 'Gravel is heavy.' } }]]);
  expect(embedded()).toEqual(
    expect.arrayContaining(['Barges\nGravel is heavy.', 'Weir\nThe weir hums loudly.', 'gravel']),
  );
});

test('the command follows a folder: a note moved among the secrets leaves no public copy', async () => {
  const vault = join(app.folder.path, 'vault');
  mkdirSync(join(vault, 'Secrets'), { recursive: true });
  mkdirSync(join(vault, 'coast'));
  writeFileSync(join(vault, 'coast', 'smugglers.md'), 'Smugglers use the cove.');
  const print = vi.fn();
  const session = { ...openSession(() => inProcess(app, { name: 'tester', role: 'ADMIN' }), false), print };
  await importPaths(session, [join(vault, 'coast')]);
  await importPaths(session, [vault]);
  expect(await byWords('cove')).toMatchObject([{ sourceName: 'vault/coast/smugglers.md' }]);

  renameSync(join(vault, 'coast', 'smugglers.md'), join(vault, 'Secrets', 'smugglers.md'));
  await importPaths(session, [vault], { dryRun: true });
  const [{ id: confirm }, text] = print.mock.lastCall;
  expect(text).toMatch(/Moved:\n.*coast.* -> .*Secrets.*\nMade secret:\n.*smugglers.md \(folder "Secrets"\)/);
  expect(await byWords('cove')).toHaveLength(1);
  await expect(importPaths(session, [vault], { confirm: 'another' })).rejects.toThrow(/make a new lore preview/);
  await importPaths(session, [vault], { confirm });
  expect(print.mock.lastCall[1]).toMatch(/Secrets\/smugglers.md \(folder "Secrets"\)\nMoved:\n {2}vault\/coast/);
  expect(await byWords('cove')).toEqual([]);
});

test('sources can be filtered by whether they hold secrets', async () => {
  const having = async (secrets) =>
    (await app.query(`{ loreSources(name: "c", secrets: ${secrets}) { nodes { name hasSecretParts held } } }`))
      .loreSources.nodes;
  await importFiles({ 'c/mill.md': 'The mill turns.' });
  expect(await having(true)).toEqual([
    { name: 'c/spoilers.md', hasSecretParts: false, held: false },
    { name: 'c/weir.md', hasSecretParts: true, held: true },
  ]);
  expect(await having(false)).toMatchObject([{ name: 'c/mill.md' }]);
});
