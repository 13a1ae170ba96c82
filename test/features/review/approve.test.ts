import { createServer } from 'node:http';
import { Command } from 'commander';
import { afterAll, beforeAll, describe, expect, test, vi } from 'vitest';
import { inProcess } from '../../../src/api/in-process.ts';
import { checkApprovals } from '../../../src/cli/check-approvals.ts';
import { defineSeason } from '../../../src/cli/commands/season.ts';
import { openSession } from '../../../src/cli/session.ts';
import { addWebhook } from '../../../src/features/publishing/webhooks.ts';
import { goLiveAsApproved } from '../../../src/features/review/approve.ts';
import { watchApprovals } from '../../../src/features/review/watch-approvals.ts';
import { startTestServer } from '../../support/app.ts';
import { args, editorOf, goLiveUnnamed } from '../../support/editing.ts';
import { packageFaults } from '../../support/packages.ts';
import { forgeDraft, mutate, q, readPackage, runJob, runWeeks } from '../../support/world.ts';

const RITA = { name: 'Rita', role: 'REVIEWER' };
const ARNO = { name: 'Arno', role: 'AUTHOR' };
const LATER = '2099-01-01T00:00:00.000Z';

const receiver = createServer((_request, response) => response.writeHead(204).end());

let server;
let app;
let first;
let second;
let seasonId;
let cast;

beforeAll(async () => {
  server = await startTestServer();
  ({ app } = server);
  first = await goLiveUnnamed(app, { reveals: { TRUTH_THE_GAUGES: 1 } });
  const { npcs } = await first.read('npcs { id name fromLore }');
  const named = (wanted) => npcs.find(({ name }) => name === wanted);
  const [renamed, contested] = npcs.filter(({ fromLore }) => !fromLore).concat(npcs.toReversed());
  cast = { odile: named('Odile Marrash'), benno: named('Benno Tarvick'), renamed, contested };
  const carryOver = [cast.odile.name, renamed.name, contested.id];
  ({ seasonId } = await forgeDraft(app, { reveals: {}, cast: { include: ['Benno Tarvick'], carryOver } }, 2));
  second = editorOf(app, seasonId);
  await new Promise((resolve) => receiver.listen(0, '127.0.0.1', resolve));
  await addWebhook(app, `http://127.0.0.1:${receiver.address().port}`, 'tester');
});
afterAll(() => server.close().finally(() => receiver.close()));

const effect = async (selection = 'basis') =>
  (await app.query(`{ approvalEffect(approvalId: ${q(await second.approvalId())}) { ${selection} } }`)).approvalEffect;
const decide = async (name, given = {}, caller = RITA) =>
  mutate(app, `${name}(${args({ approvalId: await second.approvalId(), ...given })})`, 'Approval', 'status', caller);
const traces = async () =>
  (await second.read('cancelledApprovals { approvedBy goLiveAt notes cause cancelledBy reason }')).cancelledApprovals;
const addTruth = (truth) =>
  mutate(app, `importCanon(content: ${q(q({ truths: [truth] }))})`, 'CanonChange', 'unchanged');

/** From the queue, which has them in order and at once. */
async function news() {
  const jobs = await app.db.job.findMany({ where: { kind: 'call-webhook' }, orderBy: { id: 'asc' } });
  return jobs.map(({ input }) => JSON.parse(input.body)).filter(({ type }) => type.startsWith('approval.'));
}

/** Runs a command against the server, in this process: starting one costs seconds. */
async function run(...words) {
  const program = new Command().option('--json');
  defineSeason(program.command('season'));
  vi.stubEnv('WORLDFORGE_DATA_DIR', app.settings.dataDir);
  const write = vi.spyOn(process.stdout, 'write').mockReturnValue(true);
  try {
    await program.parseAsync(['season', ...words], { from: 'user' });
    return write.mock.calls.map(([text]) => text).join('');
  } finally {
    write.mockRestore();
    vi.unstubAllEnvs();
  }
}

describe('an approval for later', () => {
  const schedule = () => decide('approve', { goLiveAt: LATER, notes: 'For the new year.' });
  const trace = { approvedBy: 'Rita', goLiveAt: LATER, notes: 'For the new year.' };

  test('stands against other decisions until it is cancelled, which leaves its trace and tells the team', async () => {
    await expect(decide('cancelApproval')).rejects.toMatchObject({ code: 'NOT_SCHEDULED' });
    await schedule();
    await expect(decide('reject')).rejects.toThrow('Rita has approved revision 1 to go live at a set time');
    await expect(decide('cancelApproval', {}, ARNO)).rejects.toMatchObject({ extensions: { code: 'FORBIDDEN' } });
    expect(await run('cancel', '--reason', 'Too soon.')).toContain('Revision 1 is waiting for review again');
    expect((await second.read('approval { status goLiveAt }')).approval).toEqual({ status: 'PENDING', goLiveAt: null });
    expect(await traces()).toMatchObject([{ ...trace, cause: 'CANCELLED', reason: 'Too soon.' }]);
    expect(await news()).toMatchObject([{ type: 'approval.cancelled', data: { approvedBy: 'Rita', goLiveAt: LATER } }]);
  });

  test('stands against an edit until it is cancelled, and each revision credits its own maker', async () => {
    await schedule();
    const identity = cast.contested.id;
    const edit = args({
      seasonId,
      identity,
      version: await second.versionOf(identity),
      changes: { name: 'Perrin Vole' },
    });
    const editing = () => mutate(app, `editNpc(${edit})`, 'Edited', '__typename', ARNO);
    await expect(editing()).rejects.toThrow('Rita has approved revision 1 to go live at a set time: cancel that first');
    expect((await second.read('approval { goLiveAt }')).approval).toEqual({ goLiveAt: LATER });
    await decide('cancelApproval');
    await editing();
    const { nodes } = (await second.read('approvals { nodes { createdBy } }')).approvals;
    expect(nodes).toEqual([{ createdBy: 'Arno' }, { createdBy: 'tester' }]);
  });

  test('that new canon dooms is shown and announced once, and can then be sent back', async () => {
    await second.add('Line', { npcId: cast.benno.id, text: 'There is marzipan in the lock.' });
    await schedule();
    await addTruth({ key: 'NO_SWEETS', statement: 'Nobody here makes sweets.', forbids: ['marzipan'] });
    await watchApprovals(app)();
    expect((await news()).filter(({ type }) => type === 'approval.blocked')).toMatchObject([
      { data: { code: 'REFUSED' } },
    ]);
    expect(q(await news())).not.toContain('marzipan');
    expect((await second.read('approval { obstacle { message } }')).approval.obstacle.message).toContain('marzipan');
    const session = openSession(() => inProcess(app, RITA), false);
    expect(await checkApprovals(session)).toMatchObject([{ ok: false, detail: expect.stringContaining('marzipan') }]);
    await expect(decide('approve')).rejects.toMatchObject({ code: 'REFUSED' });

    const [{ key }] = (await second.read('lines { key }')).lines;
    await runJob(
      app,
      `requestRevision(${args({ approvalId: await second.approvalId(), notes: 'No sweets.', items: [key] })})`,
    );
    expect((await traces())[0]).toMatchObject({ ...trace, cause: 'REVISED' });
  });

  test('that is bound to fail gives way to the edit that mends it, on the record', async () => {
    const key = await second.add('Line', { npcId: cast.benno.id, text: 'A pelican has moved in upstairs.' });
    await schedule();
    await addTruth({ key: 'NO_BIRDS', statement: 'The canal has no seabirds.', forbids: ['pelican'] });
    await second.remove(key);
    expect((await traces())[0]).toMatchObject({ ...trace, cause: 'EDITED', cancelledBy: 'tester' });
    expect((await news()).at(-1).text).toContain('tester has edited the draft');
  });

  test('that fails when its time comes is pending again, and says why', async () => {
    const key = await second.add('Line', { npcId: cast.benno.id, text: 'I keep a walrus under the stairs.' });
    const id = await second.approvalId();
    await schedule();
    await goLiveAsApproved(app, id);
    await addTruth({ key: 'NO_BEASTS', statement: 'The canal has no beasts.', forbids: ['walrus'] });
    await expect(goLiveAsApproved({ ...app, now: () => new Date(LATER) }, id)).rejects.toMatchObject({
      code: 'REFUSED',
    });
    expect((await second.read('approval { status }')).approval.status).toBe('PENDING');
    expect((await traces())[0]).toMatchObject({ cause: 'FAILED', reason: expect.stringContaining('walrus') });
    expect((await news()).at(-1)).toMatchObject({ type: 'approval.failed', data: { approvalId: id, code: 'REFUSED' } });
    await second.remove(key);
  });
});

describe('a draft that waits while the live season runs on', () => {
  let questKey;

  beforeAll(async () => {
    await second.add('Line', { npcId: cast.benno.id, text: `Have you seen ${cast.renamed.name} today?` });
    await second.edit('Npc', cast.benno.id, { name: 'Jory Pike' });
    await second.edit('Npc', cast.renamed.id, { voice: 'Slow, and counts under the breath.' });
    await first.edit('Npc', cast.renamed.id, { name: 'Ysolde Brack', voice: 'Quick as a wren.' });
    await first.edit('Npc', cast.contested.id, { name: 'Hob Tanner' });
    [{ key: questKey }] = readPackage(app).quests;
    await first.edit('Quest', questKey, { journal: 'BENNO TARVICK is late, so ask hob tanner why.' });
    await runWeeks(app);
    await first.settings({ lineRate: 20, paused: true });
    await runJob(app, 'stageWeek');
    await first.edit('Npc', cast.renamed.id, { role: 'Keeper of the spare oars' });
  });

  test('shows all that approving it would do', async () => {
    await second.call('comment', { identity: cast.benno.id, text: 'Do not approve.' }, 'Comment');
    const shown =
      await effect(`seasonNumber obstacle { message } archives { number } discards { number } renames { from to }
      settings { name value } openComments { text } unsent { status createdBy diff { changes { label } } }
      carriedOver { changes { identity type label kind fields { field after } } }`);
    expect(shown).toMatchObject({
      seasonNumber: 2,
      obstacle: null,
      archives: { number: 1 },
      discards: { number: 2 },
      openComments: [{ text: 'Do not approve.' }],
      unsent: [{ status: 'PASSED', diff: { changes: [{ label: 'Ysolde Brack' }] } }],
    });
    expect(shown.settings).toEqual(
      expect.arrayContaining([
        { name: 'lineRate', value: 20 },
        { name: 'paused', value: false },
      ]),
    );
    expect(shown.renames).toEqual(
      expect.arrayContaining([
        { from: 'Benno Tarvick', to: 'Jory Pike' },
        { from: 'Hob Tanner', to: 'Perrin Vole' },
      ]),
    );
    const changeOf = (id) => shown.carriedOver.changes.find(({ identity }) => identity === id);
    expect(changeOf(questKey).kind).toBe('ADDED');
    expect(changeOf(cast.renamed.id).fields).toContainEqual({ field: 'name', after: 'Ysolde Brack' });
    expect(changeOf(cast.odile.id).fields).toContainEqual({ field: 'hidden', after: '' });

    const printed = await run('approve', '--dry-run');
    expect(printed).toMatch(/held week 2 is discarded.*Benno Tarvick -> Jory Pike.*Do not approve\..*--basis \w+/s);
    expect(readPackage(app).manifest.season).toBe(1);
  });

  test.each([
    ['a comment', () => second.call('comment', { identity: cast.odile.id, text: 'Wait.' }, 'Comment')],
    [
      'a proposal',
      async () => {
        const { id: identity } = cast.benno;
        const edit = {
          seasonId: (await first.read('id')).id,
          identity,
          version: await first.versionOf(identity),
          changes: { role: 'Oarsman' },
        };
        await mutate(app, `editNpc(${args(edit)})`, 'Edited', '__typename', ARNO);
      },
    ],
    ['a setting', () => first.settings({ lineRate: 30 })],
    ['a hotfix', () => first.hotfix(readPackage(app).lines[0].key, 'Mind the third step; it bites.')],
    ['a discarded week', () => mutate(app, 'discardWeek', 'Week', 'id')],
  ])('is not approved on a preview from before %s', async (_what, move) => {
    const { basis } = await effect();
    await move();
    await expect(decide('approve', { basis })).rejects.toMatchObject({ code: 'STALE_VERSION' });
  });

  test('goes live with its people as players last had them, and its own edits standing', async () => {
    const last = readPackage(app);
    const added = (await effect('carriedOver { changes { kind } }')).carriedOver.changes.filter(
      ({ kind }) => kind === 'ADDED',
    );
    await decide('approve', await effect());
    const opening = readPackage(app);
    const npcIn = ({ npcs }, { id }) => npcs.find((npc) => npc.id === id);
    expect(npcIn(opening, cast.odile).faction).toMatch(/Turnpike Company/);
    expect(npcIn(opening, cast.renamed)).toMatchObject({ name: 'Ysolde Brack', role: npcIn(last, cast.renamed).role });
    expect(npcIn(opening, cast.contested).name).toBe('Perrin Vole');
    expect(opening.lines.map(({ text }) => text)).toContain('Have you seen Ysolde Brack today?');
    expect(opening.quests.find(({ key }) => key === questKey).journal).toBe(
      'JORY PIKE is late, so ask perrin vole why.',
    );
    for (const old of ['Benno Tarvick', 'Hob Tanner', cast.renamed.name])
      expect(q(opening).toLowerCase()).not.toContain(old.toLowerCase());

    const { npcs, relationships, week } = await second.read(
      'npcs { id voice hidden { __typename } } relationships { hidden { __typename } } week { diff { changes { kind } } }',
    );
    expect([...npcs, ...relationships].filter(({ hidden }) => hidden)).toEqual([]);
    expect(npcIn({ npcs }, cast.renamed).voice).toBe('Slow, and counts under the breath.');
    expect(week.diff.changes.filter(({ kind }) => kind === 'ADDED')).toEqual(added);
    expect(packageFaults(app)).toEqual([]);
  });
});
