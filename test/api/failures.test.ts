import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { failureFrom, forTerminal } from '../../src/cli/failures.ts';
import { openTestApp } from '../support/app.ts';
import { goLive, q } from '../support/world.ts';

const DATA = 'code message parts { text subject { kind id label } } remedy { action subjectId }';

let app;
beforeAll(async () => {
  app = await openTestApp();
  await goLive(app);
});
afterAll(() => app.close());

const failureOf = async (field) =>
  (await app.query(`mutation { result: ${field} { ... on Failure { ${DATA} } } }`)).result;
const subjectsOf = ({ parts }) => parts.flatMap(({ subject }) => subject ?? []);

test('a failure gives its subjects and its remedy as data, and only the terminal makes a command of that', async () => {
  const { key } = await app.db.truth.findFirstOrThrow({ where: { secret: false, seasonId: null } });
  const failure = await failureOf(`importCanon(content: ${q(q({ truths: [{ key, statement: 'Otherwise.' }] }))})`);
  expect(subjectsOf(failure)).toEqual([{ kind: 'TRUTH', id: key, label: null }]);
  expect(failure.parts.map(({ text }) => text).join('')).toBe(failure.message);
  expect(failure.remedy).toEqual({ action: 'SUPERSEDE_TRUTH', subjectId: key });
  expect(forTerminal(failureFrom(failure))).toBe(
    `${failure.message} See "worldforge canon supersede ${key} FILE --reason TEXT".`,
  );
});

test('bad input names its field as a subject, and the limit in plain words', async () => {
  const failure = await failureOf(
    'generateSeason(brief: { theme: "T", toneGuide: "T", requiredTruths: [], counts: { npcs: 1 } })',
  );
  expect(failure.message).toBe('Correct brief.counts.npcs: it must be at least 3.');
  expect(subjectsOf(failure)).toMatchObject([{ kind: 'FIELD', id: 'brief.counts.npcs' }]);
});

test('an error outside a mutation has the same data in its extensions', async () => {
  const error = await app
    .query('{ tokens { __typename } }', {}, { name: 'ada', role: 'ANALYST' })
    .catch((thrown) => thrown);
  expect(error.extensions.code).toBe('FORBIDDEN');
  expect(subjectsOf(error.extensions)).toMatchObject([{ kind: 'OPERATION', id: 'Query.tokens' }]);
});

test("a job keeps its failure's data, and shows a role without secrets none of it", async () => {
  await app.db.season.updateMany({ data: { model: 'absent' } });
  const { runWeek } = await app.query('mutation { runWeek { ... on Job { id } } }');
  await app.jobs.wait(runWeek.id);
  const read = async (role) =>
    (await app.query(`{ job(id: ${q(runWeek.id)}) { failure { ${DATA} } } }`, {}, { name: 'ada', role })).job.failure;
  expect(await read('AUTHOR')).toMatchObject({ code: 'MODEL_NOT_SET', remedy: { action: 'CONFIGURE_SERVER' } });
  expect(JSON.stringify(await read('ANALYST'))).not.toContain('absent');
});

const sourcesIn = (folder) =>
  readdirSync(folder, { recursive: true })
    .filter((name) => /\.tsx?$/.test(name) && !name.includes('generated'))
    .map((name) => join(folder, name));
const having = (pattern, folder) => sourcesIn(folder).filter((file) => pattern.test(readFileSync(file, 'utf8')));

test('no feature names a command, and every screen asks for the whole of a failure', () => {
  expect(having(/"worldforge [a-z]/, 'src/features')).toEqual([]);
  expect(having(/\.\.\. on Failure/, 'src/workbench')).toEqual([]);
});
