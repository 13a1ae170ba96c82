import { afterAll, beforeAll, expect, test } from 'vitest';
import { startTestServer } from '../../support/app.ts';
import { buildWorkbench } from './visitor.ts';

let server;
beforeAll(async () => {
  buildWorkbench();
  server = await startTestServer();
}, 240_000);
afterAll(() => server.close());

const get = (path: string, accept = 'text/html') => fetch(server.url + path, { headers: { accept } });

test('every view’s address gives the page, under a policy that allows nothing inline or foreign', async () => {
  const [home, deep] = [await get('/', '*/*'), await get('/seasons/any/cast?q=a.b')];
  expect(await deep.text()).toBe(await home.text());
  expect(deep.headers.get('cache-control')).toBe('no-cache');
  const policy = deep.headers.get('content-security-policy');
  expect(policy).toContain("default-src 'none'");
  expect(policy).not.toMatch(/unsafe|\*|https?:/);
});

test('an asset is cached for good, and a missing one is neither cached nor answered with the page', async () => {
  const [script] = /\/assets\/[^"]+\.js/.exec(await (await get('/')).text());
  const found = await get(script, '*/*');
  expect([found.status, found.headers.get('content-type')]).toEqual([200, expect.stringContaining('javascript')]);
  expect(found.headers.get('cache-control')).toContain('immutable');

  for (const path of [
    '/assets/gone.js',
    '/assets/',
    '/assets/%E0%A4%A',
    '/assets/..%2f..%2f..%2fpackage.json',
    '/api/none',
  ]) {
    const missing = await get(path);
    expect([path, missing.status]).toEqual([path, 404]);
    expect(missing.headers.get('cache-control') ?? '').not.toContain('immutable');
  }
});
