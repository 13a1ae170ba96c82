import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { parse, validate } from 'graphql';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { inProcess } from '../src/api/in-process.ts';
import { schema } from '../src/api/schema/index.ts';
import { openTestApp } from './support/app.ts';
import { answerTo, STOCK_CLIENTS, withoutTypeNames } from './support/stock-clients.ts';
import { forgeDraft, importExample } from './support/world.ts';

const ROOT = join(import.meta.dirname, '..');
const PAGES = [
  'README.md',
  ...readdirSync(join(ROOT, 'docs'))
    .filter((name) => name.endsWith('.md'))
    .map((name) => `docs/${name}`),
];
const read = (page) => readFileSync(join(ROOT, page), 'utf8');
const examplesIn = (page) => [...read(page).matchAll(/```graphql\n(.*?)```/gs)].map(([, operation]) => operation);

let app;
beforeAll(async () => {
  app = await openTestApp();
  await importExample(app);
  await forgeDraft(app);
});
afterAll(() => app.close());

/** What the reader would have in hand by now. */
async function variables() {
  const { seasons, jobs } = await app.query(`{
    jobs(first: 1) { nodes { id } }
    seasons { nodes { id approval { id } chapters { id } npcs { id version } lines { key id version } heldWeek { mutations { nodes { id } } } } }
  }`);
  const [{ id, approval, chapters, npcs, lines, heldWeek }] = seasons.nodes;
  return {
    seasonId: id,
    approvalId: approval.id,
    chapterId: chapters.at(-1).id,
    npcId: npcs.at(-1).id,
    npcVersion: npcs.at(-1).version,
    lineKey: lines.at(-1).key,
    lineId: lines.at(-1).id,
    lineVersion: lines.at(-1).version,
    mutationId: heldWeek?.mutations.nodes[0].id,
    jobId: jobs.nodes[0].id,
  };
}

/** Both clients must give what the server answered. They send the same operation, so the server runs it once. */
async function runInEachClient(api, query: string, given) {
  let answer;
  const send = (sent: string) => (answer ??= answerTo(api, sent, given));
  for (const [name, open] of Object.entries(STOCK_CLIENTS)) {
    const data = await open(send)(query, given);
    expect(withoutTypeNames(data), `${name}: ${query}`).toEqual(withoutTypeNames((await answer).data));
  }
  const { __typename, ...fields } = (await answer).data;
  return fields;
}

test.each([
  'seasons',
  'editing',
  'stale-text',
  'approval',
  'live',
  'proposals',
  'corrections',
  'decisions',
  'translation',
  'analysis',
  'api',
  'api-ids',
  'api-failures',
  'packages',
])('the examples in docs/%s.md run in order, in Apollo Client and in urql', async (guide) => {
  const api = inProcess(app, { name: 'reader', role: 'ADMIN' });
  expect(examplesIn(`docs/${guide}.md`)).not.toEqual([]);
  for (const query of examplesIn(`docs/${guide}.md`)) {
    for (const answer of Object.values(await runInEachClient(api, query, await variables()))) {
      expect(answer, query).not.toBeNull();
      expect(answer.__typename, JSON.stringify(answer)).not.toBe('Failure');
      if (answer.__typename === 'Job' && answer.id)
        expect(await app.jobs.wait(answer.id), query).toMatchObject({ errorMessage: null });
    }
  }
});

test('every GraphQL example in the docs fits the schema', () => {
  const faults = PAGES.flatMap((page) =>
    examplesIn(page).flatMap((query) => validate(schema, parse(query)).map(({ message }) => `${page}: ${message}`)),
  );
  expect(faults).toEqual([]);
});

test('the architecture page names no source file that is gone', () => {
  const sources = readdirSync(join(ROOT, 'src'), { recursive: true }).map(
    (name) => `/src/${name.replaceAll('\\', '/')}`,
  );
  const named = [...read('docs/architecture.md').matchAll(/`([\w/-]+\/[\w-]+\.tsx?)`/g)].map(([, path]) => path);
  const exists = (path) => existsSync(join(ROOT, path)) || sources.some((source) => source.endsWith(`/${path}`));
  expect(named.length).toBeGreaterThan(10);
  expect(named.filter((path) => !exists(path))).toEqual([]);
});

test('every link in the docs leads to a file, and the README lists every page', () => {
  const broken = PAGES.flatMap((page) =>
    [...read(page).matchAll(/\]\((?!https?:|#)([^)#]+)/g)]
      .filter(([, path]) => !existsSync(join(ROOT, dirname(page), path)))
      .map(([, path]) => `${page}: ${path}`),
  );
  expect(broken).toEqual([]);
  expect(PAGES.slice(1).filter((page) => !read('README.md').includes(`(${page})`))).toEqual([]);
});
