import { mkdirSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished } from 'vitest';
import { makePackage, sha256, writePackage } from './packages.ts';
import { startHost } from './stand-in-host.ts';

/** Long enough that only a scenario which asks for a timeout or a poll ever gets one. */
export const PATIENT = {
  updates: 'manual',
  startTimeoutMs: 30_000,
  requestTimeoutMs: 30_000,
  pollMs: 600_000,
  retryMs: 10,
};

export function scratchFolder() {
  const folder = mkdtempSync(join(tmpdir(), 'worldforge-client-'));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true, maxRetries: 3 }));
  return folder;
}

/** The package's stamp, once its two stamped files and its manifest are seen to agree. */
function stampOf(held) {
  if (!held) return null;
  expect(held.lastLine).toBe(held.recap);
  expect(held.recap).toMatch(new RegExp(`^${held.worldId}${held.version}\\D*$`));
  return held.recap;
}

/** Plays one scenario of vectors/updates.json or vectors/live.json. vectors/README.md explains the steps. */
export async function playScenario(game, steps) {
  const root = scratchFolder();
  const [cache, bundled] = [join(root, 'cache'), join(root, 'bundled')];
  mkdirSync(cache);
  const host = await startHost();
  onTestFinished(async () => {
    await game('stop');
    host.close();
  });
  const addresses = {
    server: { serverUrl: host.url },
    cdn: { cdnUrl: `${host.url}/cdn` },
    both: { serverUrl: `${host.url}/`, cdnUrl: `${host.url}/cdn/` },
    redirect: { cdnUrl: `${host.url}/moved/here` },
  };

  const actions = {
    bundle(spec) {
      writePackage(bundled, makePackage(spec));
      if (spec.broken) writeFileSync(join(bundled, 'story.json'), '{}');
    },
    corrupt({ file }) {
      const ending = file === 'manifest.json' ? file : sha256(host.newest().files.get(file));
      writeFileSync(
        join(
          cache,
          readdirSync(cache).find((key) => key.endsWith(ending)),
        ),
        '{"half',
      );
    },
    start({ options: { via = 'server', ...options } = {}, diesAfterWrites }) {
      return game('start', { ...PATIENT, ...addresses[via], ...options, cache, bundled, diesAfterWrites });
    },
    check: () => game('check'),
    apply: () => game('apply'),
    stop: () => game('stop'),
    wait() {},
  };

  async function observe() {
    const state = await game('state');
    const { problems, updates } = await game('news');
    return {
      ...state,
      updates,
      holds: stampOf(state.holds),
      pending: stampOf(state.pending),
      reported: problems.map((problem) => problem.code),
      missing: problems.find((problem) => problem.code === 'missing-behaviors')?.message,
      fetched: host.fetched.toSorted(),
      cachedFiles: readdirSync(cache).length,
      subscribers: host.subscribers(),
      crowded: host.mostAtOnce > 6,
      staleAnswers: host.staleAnswers > 1,
    };
  }

  actions.bundle({ world: 'sample', version: 0 });
  for (const step of steps) {
    host.fetched = [];
    await game('news');
    const done = (actions[step.do] ?? host[step.do])(step);
    await (step.refused ? expect(done).rejects.toThrow(step.refused) : done);
    if (step.expect) expect(await observe(), JSON.stringify(step)).toMatchObject(step.expect);
    if (step.until) await expect.poll(observe, { timeout: 20_000, interval: 10 }).toMatchObject(step.until);
  }
  expect(readdirSync(root).sort()).toEqual(['bundled', 'cache']);
}
