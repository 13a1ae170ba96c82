// Has a release store one of everything, and keeps it in releases/COMMIT. With a built checkout of the release:
//   .ci/with-postgres npx tsx test/upgrades/make/fixtures.ts CHECKOUT
import assert from 'node:assert/strict';
import { execFileSync, spawnSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { gzipSync } from 'node:zlib';
import { FIXTURES, fixture, pack } from '../fixtures.ts';
import { makeHistory } from './history.ts';
import { questionsAbout } from './questions.ts';
import { importFrom, openRelease } from './release.ts';

const { TEST_DATABASE_URL: serverUrl } = process.env;
assert(process.argv[2] && serverUrl, 'Name a built checkout, and run this through .ci/with-postgres.');
const checkout = resolve(process.argv[2]);
const release = execFileSync('git', ['-C', checkout, 'rev-parse', '--short=7', 'HEAD'], { encoding: 'utf8' }).trim();
const folder = mkdtempSync(join(tmpdir(), 'worldforge-fixtures-'));

const keep = (name: string, text: string) =>
  writeFileSync(fixture(release, name), name.endsWith('.gz') ? gzipSync(text, { level: 9 }) : text);

const worldforge = (env, ...args: string[]) =>
  execFileSync(process.execPath, [join(checkout, 'dist/cli/main.js'), ...args], { cwd: folder, env });

function dieInAJob(...url: string[]) {
  const args = [...process.execArgv, join(import.meta.dirname, 'die-in-a-job.ts'), checkout, folder, ...url];
  assert.equal(spawnSync(process.execPath, args, { stdio: 'inherit' }).signal, 'SIGKILL');
}

/** A player who took every quest of week 0, and what the release's client made of that save at week 4. */
async function saveGame() {
  const { folderReader, newProgress, pickLine, readPackage, reconcile } = await importFrom(checkout, 'client/node.ts');
  const read = (name) => readPackage(folderReader(join(folder, 'content-packages', name)));
  const opening = await read('Season01_Week00');
  const saved = newProgress();
  for (const [index, { key }] of opening.quests.entries()) saved.quests[key] = ['done', 'ready'][index] ?? 'active';
  saved.facts = opening.facts.slice(0, 2).map(({ id }) => id);
  for (const { id: npcId } of opening.npcs) pickLine(opening, saved, { npcId, trigger: 'greet' });
  reconcile(opening, saved);

  const after = structuredClone(saved);
  const quests = reconcile(await read('Season01_Week04'), after);
  keep(
    'progress.json',
    `${JSON.stringify({ saved, reconciled: { with: 'Season01_Week04', quests, after } }, null, 2)}\n`,
  );
}

// Refused if it exists: what a release stored is never made again.
mkdirSync(join(FIXTURES, release));
try {
  const app = await openRelease(checkout, folder);
  const { seasonFiles, ...ids } = await makeHistory(app);
  const answers = {};
  for (const [name, query] of Object.entries(questionsAbout(ids)))
    answers[name] = { query, data: await app.query(query) };
  await app.close();
  keep('answers.json.gz', JSON.stringify({ ...ids, answers }));
  for (const [name, text] of Object.entries(seasonFiles)) keep(`${name}.yaml.gz`, text);
  pack(join(folder, 'content-packages'), fixture(release, 'packages.zip.br'));
  await saveGame();

  worldforge({}, 'backup', 'moving.backup');
  worldforge({ DATABASE_URL: serverUrl }, 'restore', 'moving.backup', '--moved');
  dieInAJob(serverUrl);
  const options = ['--no-owner', '--no-privileges', '--rows-per-insert=200'];
  const dump = execFileSync('pg_dump', [...options, serverUrl], { encoding: 'utf8', maxBuffer: 2 ** 28 });
  // Only psql knows its own commands.
  keep('postgres.sql.gz', dump.replace(/^\\(un)?restrict .*/gm, ''));

  dieInAJob();
  pack(join(folder, '.worldforge/database'), fixture(release, 'database.zip.br'));
  worldforge({}, 'backup', fixture(release, 'world.backup'));
} finally {
  rmSync(folder, { recursive: true });
}
