import { afterAll, beforeAll, expect, test } from 'vitest';
import { establishTruths, loadCanon, revealTruths } from '../../src/features/gate/canon-store.ts';
import { importCanon } from '../../src/features/gate/import-canon.ts';
import { recordFacts, retractFactsAfter } from '../../src/features/gate/timeline.ts';
import { line, truths } from '../domain/canon/sample-world.ts';
import { ship, storeLiveSeason } from '../features/gate/live-season.ts';
import { openTestApp } from '../support/app.ts';

let app: Awaited<ReturnType<typeof openTestApp>>;
let seasonId: string;

const RESULT = '... on CanonChange { added { key } unchanged } ... on Failure { code message }';
const fileOf = (...list) => JSON.stringify({ truths: list });
const guarded = (...terms) => ({
  key: 'B',
  statement: 'Roake is the Grey Heron of the Reed Knives.',
  secret: true,
  terms,
});
const as = (role) => ({ name: role.toLowerCase(), role });

const importFile = async (content) =>
  (await app.query(`mutation($content: String!) { importCanon(content: $content) { ${RESULT} } }`, { content }))
    .importCanon;

async function supersede(truth, caller?) {
  const mutation = `mutation($key: String!, $content: String!) { supersedeTruth(key: $key, content: $content, reason: "Retcon") { ${RESULT} } }`;
  return (await app.query(mutation, { key: truth.key, content: fileOf(truth) }, caller)).supersedeTruth;
}

beforeAll(async () => {
  app = await openTestApp();
  await importFile(fileOf(...truths));
});
afterAll(() => app.close());

test('importing the same truths again, wrapped and ordered otherwise, changes nothing', async () => {
  const before = await loadCanon(app.db);
  const again = truths.map((truth) => ({
    ...truth,
    statement: truth.statement.replace(' ', '\n'),
    terms: truth.terms.toReversed(),
  }));
  expect(await importFile(fileOf(...again))).toEqual({ added: [], unchanged: 2 });
  expect(await loadCanon(app.db)).toEqual(before);
});

test.each([
  ['a changed truth', { ...truths[0], forbids: [] }, /TWO_MOONS is canon already.*"forbids".*supersede it/],
  [
    'a secret without terms',
    { key: 'B', statement: 'Hush.', secret: true },
    /line 1.*B has no terms.*list the phrases/,
  ],
  ['terms that miss their statement', guarded('Grey Heron Reed Knives'), /none of its terms is found in its own/],
  ['a pair that half misses it', guarded(['Roake', 'Read Knives']), /lacks "Read Knives"/],
  ['two phrases in one term', guarded('Grey Heron', 'Reed Knives, the gang'), /"Reed Knives, the gang" is several/],
  ['terms without a secret', { key: 'B', statement: 'Hush.', terms: ['hush'] }, /add "secret: true"/],
  ['a phrase without words', { key: 'B', statement: 'Hush.', forbids: ['?'] }, /holds no word/],
  ['a key used twice', { key: 'A', statement: 'Again.' }, /A is used twice/],
  [
    'a public truth that tells a secret',
    { key: 'B', statement: 'The Pale Warden is tall.' },
    /B would give away the secret in WARDEN/,
  ],
  [
    'a secret that a public truth tells',
    { key: 'B', statement: 'The moons are hollow.', secret: true, terms: ['moons'] },
    /TWO_MOONS would give away the secret in B/,
  ],
])('a file with %s is refused whole, with the fix', async (_, truth, message) => {
  const before = await loadCanon(app.db);
  expect((await importFile(fileOf({ key: 'A', statement: 'Fine.' }, truth))).message).toMatch(message);
  expect(await loadCanon(app.db)).toEqual(before);
});

test.each([
  `UPDATE "Truth" SET "statement" = 'Nine moons.'`,
  `UPDATE "Truth" SET "secret" = false`,
  `UPDATE "Truth" SET "terms" = '[]', "revealedAt" = now()`,
  `DELETE FROM "Truth"`,
  `TRUNCATE "Truth"`,
])('the database itself refuses %s', async (sql) => {
  await expect(app.db.$executeRawUnsafe(sql)).rejects.toThrow(/immutable/);
});

test('a check explains the rule, the truth and the span', async () => {
  const { checkText } = await app.query(
    '{ checkText(text: "Ask the PALE-warden.") { passed violations { code truth { key } span { start end text } } } }',
  );
  expect(checkText).toEqual({
    passed: false,
    violations: [{ code: 'SECRET_TERM', truth: { key: 'WARDEN' }, span: { start: 8, end: 19, text: 'PALE-warden' } }],
  });
});

test('an analyst can neither see a secret nor probe for one', async () => {
  const query = '{ truths { nodes { key } } truth(key: "WARDEN") { terms } }';
  expect(await app.query(query, {}, as('ANALYST'))).toEqual({ truths: { nodes: [{ key: 'TWO_MOONS' }] }, truth: null });
  expect((await app.query(query, {}, as('REVIEWER'))).truth.terms).toEqual([['Pale Warden'], ['Haldane', 'Salt Ring']]);
  await expect(app.query('{ checkText(text: "Pale Warden") { passed } }', {}, as('ANALYST'))).rejects.toThrow(
    /may not/,
  );
});

test('only an admin supersedes a truth, and the old one stays on record', async () => {
  const truth = { key: 'TWO_MOONS', statement: 'There are three moons.' };
  await expect(supersede(truth, as('AUTHOR'))).rejects.toThrow(/may not/);
  expect(await supersede(truth)).toEqual({ added: [{ key: 'TWO_MOONS' }], unchanged: 0 });
  expect(
    await app.query(
      '{ truth(key: "TWO_MOONS") { predecessor { statement supersededBy supersededBecause } } checkText(text: "A third moon") { passed } }',
    ),
  ).toEqual({
    truth: { predecessor: { statement: truths[0].statement, supersededBy: 'tester', supersededBecause: 'Retcon' } },
    checkText: { passed: true },
  });
});

test('a reveal counts once, and outlasts a new import and a supersession', async () => {
  const foreseen = await loadCanon(app.db, ['WARDEN']);
  for (const week of [9, 10]) await revealTruths(app.db, ['WARDEN'], { seasonId: 'one', week });
  expect(await loadCanon(app.db)).toEqual(foreseen);
  expect(await importFile(fileOf(truths[1]))).toEqual({ added: [], unchanged: 1 });
  await supersede({ ...truths[1], statement: 'Orm Haldane was the Pale Warden.' });
  const { truth } = await app.query('{ truth(key: "WARDEN") { secret revealedInWeek } }', {}, as('ANALYST'));
  expect(truth).toEqual({ secret: false, revealedInWeek: 9 });
  await expect(app.db.truth.updateMany({ data: { revealedAt: null } })).rejects.toThrow(/immutable/);
});

test("a season's own truth is established once, and comes after the imported ones", async () => {
  const { version } = await loadCanon(app.db);
  for (const statement of ['The weir broke.', 'The weir held.'])
    await establishTruths(app.db, [{ key: 'A_CHAPTER', statement }], { seasonId: 'one', week: 0 });
  const canon = await loadCanon(app.db);
  expect(canon.version).toBe(version + 1);
  expect(canon.truths.at(-1)).toMatchObject({ key: 'A_CHAPTER', statement: 'The weir broke.' });
});

test('new canon lists the shipped lines that it contradicts, and tells the hook once it is committed', async () => {
  seasonId = await storeLiveSeason(app.db);
  await ship(app.db, seasonId, 1, [line('gone', 'Boats rot.')]);
  const heard = [];
  const content = fileOf({ key: 'RAFTS', statement: 'Only rafts ply the river.', forbids: ['boat'] });
  const change = await importCanon(
    app,
    { content, by: 'ana' },
    async (...args) => void heard.push(...args, await app.db.truth.count({ where: { key: 'RAFTS' } })),
  );
  expect(change.contradicted).toMatchObject([
    { key: 'boat', current: true, violations: [{ truthKey: 'RAFTS' }] },
    { key: 'gone', current: false },
  ]);
  expect(heard).toEqual([change, 'ana', 1]);
});

test('the timeline lists each fact once, and leaves out what a rollback retracted', async () => {
  for (const week of [1, 1, 2])
    await recordFacts(app.db, { seasonId, week, facts: [`Flood ${week}.`, `Ebb ${week}.`] });
  await retractFactsAfter(app.db, seasonId, 1);
  const { standing, all } = await app.query(
    '{ standing: timeline { nodes { text } } all: timeline(includeRetracted: true) { nodes { week } } }',
  );
  expect(standing.nodes).toEqual([{ text: 'Flood 1.' }, { text: 'Ebb 1.' }]);
  expect(all.nodes.map(({ week }) => week)).toEqual([1, 1, 2, 2]);
});

test('a secret that was stored with terms that miss it still stands, but is not superseded by another such', async () => {
  const stored = { ...guarded('Heron, Knives'), key: 'LOOSE', forbids: [] };
  await app.db.truth.create({ data: stored });
  expect(await importFile(fileOf(stored))).toEqual({ added: [], unchanged: 1 });
  expect(await supersede({ ...stored, terms: ['Herons; Knives'] })).toMatchObject({ code: 'UNGUARDED_SECRET' });
});
