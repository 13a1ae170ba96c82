import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { getNamedType, isCompositeType, isRequiredArgument } from 'graphql';
import { afterAll, beforeAll, expect, onTestFinished, test, vi } from 'vitest';
import { schema } from '../../src/api/schema/index.ts';
import { proceduralWriter } from '../../src/features/writing/writers/procedural/procedural-writer.ts';
import { openTestApp, startTestServer } from '../support/app.ts';
import { runCommand } from '../support/command.ts';
import { editorOf } from '../support/editing.ts';
import { readPackages } from '../support/packages.ts';
import { exampleBrief, forgeDraft, goLive, importExample, mutate, q, runWeeks, SMALL } from '../support/world.ts';

let server;
let app;
beforeAll(async () => {
  server = await startTestServer();
  ({ app } = server);
});
afterAll(() => server.close());

const run = (...args: string[]) => runCommand(app.folder, ...args);
const generate = (brief: string) => mutate(app, `generateSeason(briefFile: ${q(brief)})`, 'Job', 'id');

test('init writes files that are sound as they stand, never overwrites one, and keeps secrets out of git', async () => {
  const read = (name) => readFileSync(join(app.folder.path, name), 'utf8');
  writeFileSync(join(app.folder.path, '.gitignore'), '.env\r\nmine');
  writeFileSync(join(app.folder.path, '.env'), '# mine\n');
  expect((await run('init')).stdout).toContain('Kept your .env.');
  expect([read('.env'), read('.gitignore')]).toEqual(['# mine\n', '.env\r\nmine\n.worldforge*\n']);
  await mutate(app, `importCanon(content: ${q(read('canon.yaml'))})`, 'CanonChange', 'unchanged');
  const starter = `generateSeason(briefFile: ${q(read('brief.yaml'))}, profileFile: ${q(read('game-profile.yaml'))})`;
  await expect(mutate(app, starter, 'Job', 'id')).rejects.toMatchObject({ code: 'NO_LORE' });
});

test('bad input gets one line with its cause and its fix, and changes nothing', async () => {
  await importExample(app);
  expect(await run('week', 'run')).toEqual({
    code: 1,
    stdout: '',
    stderr: 'No season is live: generate one, then approve it. See "worldforge season generate --brief FILE".\n',
  });
  await expect(generate('theme: [unclosed')).rejects.toThrow('Cannot read the brief, line 1');
  await expect(generate(exampleBrief({ requiredTruths: ['TRUTH_TYPO'] }))).rejects.toThrow(
    'TRUTH_TYPO, which is not in the canon',
  );
  await expect(generate(exampleBrief({ cast: { include: ['Hesper Quill'] } }))).rejects.toThrow('dead or historical');
  await expect(generate(exampleBrief({ theme: 'The Night Painter returns' }))).rejects.toMatchObject({
    code: 'SECRET_IN_PROMPT',
  });
  expect(await app.db.season.count()).toBe(0);
});

test('a marker in a draft cannot be reached without a token, by any root field or content path', async () => {
  const { seasonId, approvalId } = await forgeDraft(app, {}, 9);
  const lead = editorOf(app, seasonId);
  await lead.edit('Npc', (await lead.read('npcs { id }')).npcs[3].id, { goal: 'Grow Zyxwort' });
  await mutate(app, `stageDraft(approvalId: ${q(await lead.approvalId())})`, 'Approval', 'id');

  const answered = [];
  for (const { name, type, args } of Object.values(schema.getQueryType().getFields())) {
    const given = args
      .filter(isRequiredArgument)
      .map((arg) => `${arg.name}: ${q(name === 'approval' ? approvalId : seasonId)}`);
    const { data } = await server.post(
      `{ ${name}${given.length ? `(${given})` : ''} ${isCompositeType(getNamedType(type)) ? '{ __typename }' : ''} }`,
    );
    if (data?.[name]) answered.push(name);
  }
  expect(answered).toEqual([]);
  for (const path of [
    'content/version',
    'content/packages/Season01_Week00/npcs.json',
    'staging/version',
    'staging/packages/1/npcs.json',
  ]) {
    expect((await fetch(`${server.url}/api/${path}`)).ok).toBe(false);
  }
  await mutate(app, `reject(approvalId: ${q(await lead.approvalId())})`, 'Approval', 'id');
});

test('commands beside a server tell its subscribers, and give the same bytes as another world with the same seed', async () => {
  writeFileSync(join(app.folder.path, 'brief.yaml'), exampleBrief());
  const generated = await run('season', 'generate', '--brief', 'brief.yaml', '--seed', '1');
  expect(generated.stdout).toContain('10 NPCs, 5 vassals, 3 chapters');
  expect(generated.stdout).toContain(`Read it in the workbench at ${server.url}, then`);
  expect((await run('season', 'approve')).stdout).toBe('Season 1 is live: published Season01_Week00, version 1.\n');
  const heard = server
    .socket()
    .iterate({ query: 'subscription { packageReady(afterVersion: 1) { version week } }' })
    .next();
  expect((await run('week', 'run')).stdout).toContain('Week 1: published Season01_Week01, version 2.\n');
  expect((await heard).value.data.packageReady).toEqual({ version: 2, week: 1 });
  expect(JSON.parse((await run('season', 'list', '--json')).stdout)[0]).toMatchObject({
    number: 1,
    story: { week: 1 },
  });

  const twin = await openTestApp();
  try {
    await goLive(twin, { counts: SMALL });
    await runWeeks(twin);
    const filesOf = (world) => readPackages(world).map(({ manifest }) => manifest.files);
    expect(filesOf(twin)).toEqual(filesOf(app));
  } finally {
    await twin.close();
  }
});

test("commands show a release's effect without acting, and decide on an author's edit", async () => {
  const { id, vassals } = (await app.query('{ liveSeason { id vassals { id } } }')).liveSeason;
  const author = editorOf(app, id, { name: 'Bea', role: 'AUTHOR' });
  const { proposal } = await author.edit('Vassal', vassals[0].id, { description: 'Weigher of eels' });
  expect((await run('proposal', 'list')).stdout).toMatch(/edit by Bea: not passed\n.*\n.*-> "Weigher of eels"/);
  const { stdout } = await run('week', 'run', '--dry-run');
  expect(stdout).toMatch(/^Week 2 would be written and published.*Proposals that stay behind: 1/s);
  expect((await run('proposal', 'send', proposal.id)).stdout).toBe('Published Season01_Week01_r2, version 3.\n');
  expect((await run('week', 'run', '--basis', /--basis (\w+)/.exec(stdout)[1])).stderr).toContain('has changed since');
});

test("commands warn that an edit to this week's news must be sent, and say so if it never was", async () => {
  const { id, story } = (await app.query('{ liveSeason { id story { identity } } }')).liveSeason;
  const author = editorOf(app, id, { name: 'Bea', role: 'AUTHOR' });
  const { proposal } = await author.edit('Story', story.identity, { transitionNarrative: 'The mill is for sale.' });
  const warning = new RegExp(`has news of its own.*"worldforge proposal send ${proposal.id}"`);
  expect((await run('proposal', 'pass', proposal.id)).stdout).toMatch(warning);
  expect((await run('week', 'run', '--dry-run')).stdout).toMatch(warning);
  await run('week', 'run');
  expect((await run('proposal', 'list', '--all')).stdout).toContain(
    'overtaken, and never sent (Week 2 has news of its own)',
  );
});

test('a run of weeks says once that its refused tries need no action, and where to see why', async () => {
  const { write } = proceduralWriter;
  const leaking = vi
    .spyOn(proceduralWriter, 'write')
    .mockImplementation(async (pass, setting, asks) =>
      (await write(pass, setting, asks)).map((reply, at) =>
        pass === 'line' && at === 0 ? { ...reply, answer: { text: 'I am the Night Painter.' } } : reply,
      ),
    );
  onTestFinished(() => leaking.mockRestore());
  const { stdout } = await run('week', 'run', '--count', '2');
  expect(stdout.match(/Refused tries/g)).toHaveLength(2);
  expect(stdout).toMatch(/version \d+\. Refused tries: \d+\. No refused try reaches players, so you need do nothing/);
  expect(stdout.match(/"worldforge report refusals"/g)).toHaveLength(1);
});
