import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Story } from 'inkjs';
import * as ink from 'inkjs/full';
import { afterAll, expect, test } from 'vitest';
import { folderReader, readPackage as read } from '../../src/client/node.ts';
import { readWorkbook } from '../../src/platform/text/read-workbook.ts';
import { expectSameAsClient } from '../domain/engines/engine-suite.ts';
import { compileInk, playInk, playYarn } from '../domain/engines/players.ts';
import { startTestServer } from '../support/app.ts';
import { runCommand } from '../support/command.ts';
import { editorOf } from '../support/editing.ts';
import { runExample, scriptsIn } from '../support/page-examples.ts';
import { goLive, readPackage, runWeeks, SMALL } from '../support/world.ts';

const server = await startTestServer();
afterAll(() => server.close());
const { app } = server;
const { seasonId } = await goLive(app, { counts: SMALL });
const first = join(app.settings.packagesDir, readPackage(app).folder);
const editor = editorOf(app, seasonId);
const scriptOf = async (args = 'ahead: false') =>
  (await editor.read(`recordingScript(${args}) { withheld rows { key speaker text direction sameAs change earlier } }`))
    .recordingScript;
// The secret is told in week 3.
const [present, ahead, all] = [
  await scriptOf(),
  await scriptOf('ahead: true'),
  await scriptOf('ahead: true, secrets: true'),
];
await runWeeks(app, 5);
const latest = join(app.settings.packagesDir, readPackage(app).folder);

const at = (...path) => join(app.folder.path, ...path);
const exporting = (...args) => runCommand(app.folder, 'package', 'export', ...args);
const storyIn = (folder) =>
  new Story(compileInk(new Map(readdirSync(at(folder)).map((name) => [name, readFileSync(at(folder, name), 'utf8')]))));

const players = [['ink', playInk], ...(process.env.YARN_PLAYER ? [['Yarn', playYarn]] : [])];

test.each(players)("a season's first and sixth weeks play in %s as on our own client", async (_, play) => {
  const seen = [];
  for (const folder of [first, latest])
    seen.push(...expectSameAsClient(play, await read(folderReader(folder)), 2, 300));
  const kinds = ['line', 'option', 'on_talk', 'on_accept', 'on_turn_in', 'on_choose'];
  expect(seen.map(([kind]) => kind)).toEqual(expect.arrayContaining(kinds));
});

test('main.ink plays with no hook bound, and its save carries on in a later export', async () => {
  expect(await exporting('ink', 'story', '--from', first)).toMatchObject({
    code: 0,
    stdout: expect.stringContaining('week 0'),
  });
  const { conversations, quests } = JSON.parse(readFileSync(at('story', 'worldforge.json'), 'utf8'));
  const story = Object.assign(storyIn('story'), { allowExternalFunctionFallbacks: true });
  story.ContinueMaximally();
  expect(story.currentChoices.map(({ text }) => text)).toContain(readPackage(app).npcs[0].name);
  const offer = conversations.find(({ kind, play }) => kind === 'offer' && story.EvaluateFunction(`can_${play}`));
  story.ChoosePathString(offer.play);
  const taken = (one) => quests.filter(({ progress }) => one.variablesState[progress] !== 'none').map(({ key }) => key);
  for (let turn = 0; turn < 50 && story.ContinueMaximally() !== null && story.currentChoices.length > 0; turn++)
    story.ChooseChoiceIndex(turn % story.currentChoices.length);
  story.ChoosePathString('finish');
  story.ContinueMaximally();
  expect(taken(story)).toHaveLength(1);

  expect(await exporting('ink', 'story')).toMatchObject({ code: 0, stdout: expect.stringContaining('week 5') });
  const later = storyIn('story');
  later.state.LoadJson(story.state.ToJson());
  expect(
    quests.filter(({ progress }) => /active|ready/.test(later.variablesState[progress])).map(({ key }) => key),
  ).toEqual(taken(story));
});

test('the examples in docs/engines.md talk to someone and pick an item up', async () => {
  await exporting('ink', 'game/story', '--from', first);
  const [logged, seen] = [[], {}];
  const modules = { 'inkjs/full': ink, 'node:fs': { readFileSync: (path, as) => readFileSync(at(path), as) } };
  const code = `${scriptsIn('docs/engines.md').join('')}Object.assign(seen, { story, met });`;
  await runExample(code, modules, { seen, console: { log: (...parts) => logged.push(parts) } });
  expect(logged[0][0]).toContainEqual(expect.stringMatching(/^speaker:/));
  expect(seen.story.variablesState[seen.met]).toBe(true);
});

test("an export replaces none of a team's own files, and names a locale that the package lacks", async () => {
  expect(await exporting('yarn', 'yarn', '--from', latest)).toMatchObject({ code: 0 });
  expect(JSON.parse(readFileSync(at('yarn', 'worldforge.yarnproject'), 'utf8'))).toMatchObject({ baseLanguage: 'en' });
  writeFileSync(at('yarn', 'lines.yarn'), 'title: Ours');
  expect(await exporting('yarn', 'yarn')).toMatchObject({
    code: 1,
    stderr: expect.stringContaining('lines.yarn is not from an export'),
  });
  expect((await exporting('ink', 'story', '--locale', 'de')).stderr).toContain('no translation into de');
});

function spokenIn({ lines, conversations }) {
  const remarks = conversations.flatMap(({ nodes }) => nodes.flatMap((node) => [node, ...node.options]));
  return new Map([...lines.map(({ key, text }) => [key, text]), ...remarks.map(({ id, text }) => [id, text])]);
}

test('a recording script has all that the package says, and marks what an earlier one said otherwise', async () => {
  const [then, now] = [await read(folderReader(first)), await read(folderReader(latest))];
  const [had, has] = [spokenIn(then), spokenIn(now)];
  const { rows } = await scriptOf(`since: ${then.manifest.version}`);
  expect(new Map(rows.map(({ key, text }) => [key, text]))).toEqual(has);
  const voiced = rows.filter(({ speaker }) => speaker !== 'Player');
  const changeOf = ({ key, text }) => (!had.has(key) ? 'NEW' : had.get(key) === text ? null : 'CHANGED');
  expect(voiced.map(({ change }) => change)).toEqual(voiced.map(changeOf));
  expect(voiced.map(changeOf)).toEqual(expect.arrayContaining(['NEW', null]));
});

test('what is to come is given only when asked for, and what may tell a secret only when that is', async () => {
  expect(present.withheld).toBe(0);
  expect(present.rows.length).toBe(spokenIn(await read(folderReader(first))).size);
  expect(ahead.withheld).toBeGreaterThan(0);
  expect(all.rows).toHaveLength(ahead.rows.length + ahead.withheld);
  const had = new Set(ahead.rows.map(({ key }) => key));
  const { rows } = await scriptOf(`ahead: true, since: ${(await read(folderReader(first))).manifest.version}`);
  expect(rows.filter(({ key, speaker, change }) => speaker !== 'Player' && !had.has(key) && change !== 'NEW')).toEqual(
    [],
  );
  const analyst = { name: 'ann', role: 'ANALYST' };
  await expect(app.query('{ liveSeason { recordingScript { lines } } }', undefined, analyst)).rejects.toThrow(
    'may not',
  );
});

test("a line's direction is a change for its actor, and none for players", async () => {
  const { lines, manifest } = readPackage(app);
  const { key, id, text } = lines[0];
  await editor.edit('Line', key, { direction: '=under her breath' });
  const options = ['--since', String(manifest.version), '--only-changes'];
  const exported = await runCommand(app.folder, 'recording', 'export', 'studio', ...options);
  expect(exported).toMatchObject({ code: 0, stdout: expect.stringContaining('1 of them new or changed') });
  const sheets = readWorkbook(readFileSync(at('studio', 'script.xlsx')));
  expect(sheets.map(({ sheet }) => sheet)).toEqual(['Cast', 'By character', 'By scene', 'No longer used']);
  expect(sheets[1].data[1]).toEqual(expect.arrayContaining([key, '=under her breath', text, 'changed', 'undirected']));
  expect((await runCommand(app.folder, 'recording', 'export', 'studio')).stderr).toContain('add --force');

  await editor.hotfix(lines[1].key, 'The barges are late again, and my soup is cold.');
  const shipped = readPackage(app).lines.find((line) => line.key === key);
  expect([shipped.id, 'direction' in shipped]).toEqual([id, false]);
});
