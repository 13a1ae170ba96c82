import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Command } from 'commander';
import { afterAll, beforeAll, describe, expect, test, vi } from 'vitest';
import { definePlan } from '../../../src/cli/commands/plan.ts';
import { defineQuest } from '../../../src/cli/commands/quest.ts';
import { printFailure } from '../../../src/cli/output.ts';
import { playtest } from '../../../src/cli/playtest.ts';
import { folderReader, readPackage as openPackage } from '../../../src/client/node.ts';
import { branchesOf } from '../../../src/domain/story/quest-branches.ts';
import { apply, get } from '../../../src/domain/world/world.ts';
import { loadCanon } from '../../../src/features/gate/canon-store.ts';
import { openGate } from '../../../src/features/gate/gate.ts';
import { askPlanner } from '../../../src/features/gate/proof/prover.ts';
import { buildPackage } from '../../../src/features/publishing/build.ts';
import { submitRevision } from '../../../src/features/snapshots/approvals.ts';
import { loadSeason } from '../../../src/features/snapshots/season.ts';
import { loadWorld } from '../../../src/features/snapshots/snapshots.ts';
import { generatedSeason } from '../../domain/quests/seasons.ts';
import { startTestServer } from '../../support/app.ts';
import { approveDraft, forgeDraft, importExample, q, readPackage, runJob, runWeeks } from '../../support/world.ts';

let server;
let app;
let draft;

beforeAll(async () => {
  server = await startTestServer();
  ({ app } = server);
  await importExample(app);
  draft = await forgeDraft(app, { weeks: 3 });
});
afterAll(() => server.close());

/** Runs a command against the server, in this process: starting one costs seconds. */
async function run(...args) {
  const program = new Command().option('--json');
  defineQuest(program.command('quest'));
  definePlan(program.command('plan'));
  vi.stubEnv('WORLDFORGE_DATA_DIR', app.settings.dataDir);
  vi.stubEnv('WORLDFORGE_PACKAGES_DIR', app.settings.packagesDir);
  const writes = [process.stdout, process.stderr].map((stream) => vi.spyOn(stream, 'write').mockReturnValue(true));
  await program.parseAsync(args, { from: 'user' }).catch((error) => {
    printFailure(error, false);
    process.exitCode = 1;
  });
  const [stdout, stderr] = writes.map(({ mock }) => mock.calls.map(([text]) => text).join(''));
  const code = process.exitCode ?? 0;
  process.exitCode = 0;
  vi.restoreAllMocks();
  vi.unstubAllEnvs();
  return { code, stdout, stderr };
}

async function head() {
  const season = await loadSeason(app.db, draft.seasonId);
  return { season, world: await loadWorld(app.db, season.headId) };
}

/** A change that puts a chapter's only key behind its own lock. */
function lockingIn(world) {
  const quest = world.quests.find(({ chapterId, objectives }) => chapterId && objectives.some(({ lockId }) => lockId));
  const lock = get(world, 'lock', quest.objectives.find(({ lockId }) => lockId).lockId);
  const key = get(world, 'item', lock.keyItemId);
  const put = [
    { ...lock, factId: null },
    { ...key, lockId: lock.id, holderId: null },
  ];
  return { quest, change: { put }, reason: `${key.name} is behind the ${lock.name}, which it opens.` };
}

describe('a draft', () => {
  test("shows each chapter's walkthrough, graph and soft-lock search", async () => {
    const { approvals } = await app.query(readFileSync('examples/graphql/40-quest-proofs.graphql', 'utf8'));
    expect(approvals.nodes[0].chapters).toHaveLength(3);
    for (const { proof } of approvals.nodes[0].chapters) {
      expect(proof).toMatchObject({ verdict: 'SOLVABLE', faults: [], softLocks: { exhaustive: true, wayIn: null } });
      expect(proof.walkthrough.at(-1).text).toMatch(/^Turn in /);
      expect(proof.graph).toContainEqual(expect.objectContaining({ label: 'is given by' }));
    }
  });

  test('with a broken quest cannot be approved until that has been laid out and written again', async () => {
    const { season, world } = await head();
    const { quest, change, reason } = lockingIn(world);
    await app.db.approval.update({ where: { id: draft.approvalId }, data: { status: 'VOID' } });
    const broken = await app.db.$transaction((tx) => submitRevision(app, tx, season, apply(world, change)));
    await expect(approveDraft(app, broken.id)).rejects.toMatchObject({
      code: 'QUEST_UNPROVED',
      message: expect.stringContaining(reason),
    });
    expect(await run('quest', 'prove')).toMatchObject({
      code: 1,
      stdout: expect.stringContaining(reason),
    });

    draft = { ...draft, ...(await runJob(app, `completeDraft(approvalId: ${q(broken.id)})`)) };
    const { world: repaired } = await head();
    expect(get(repaired, 'quest', quest.key)).toMatchObject({ prerequisites: quest.prerequisites });
    expect(get(repaired, 'quest', quest.key).journal).not.toBe(quest.journal);
    expect(repaired.npcs).toEqual(world.npcs);
    expect(await approveDraft(app, draft.approvalId)).toEqual({ status: 'APPROVED' });
  });
});

describe('a live season', () => {
  test('lets the bot finish every quest from the package, those of settled decisions too', async () => {
    await runWeeks(app, 3);
    const { world } = await head();
    expect(world.decisions.map(({ state }) => state)).toContain('settled');

    const { code, stdout, stderr } = await run('quest', 'playtest', '--json');
    expect({ code, stderr }).toEqual({ code: 0, stderr: '' });
    const playable = world.quests.filter(({ state }) => state !== 'retired');
    expect(JSON.parse(stdout).filter(({ finished }) => finished)).toHaveLength(playable.length);
  });

  test('fails the bot when a package lacks what a game needs', async () => {
    const content = await openPackage(folderReader(join(app.settings.packagesDir, readPackage(app).folder)));
    const problems = (changes) => playtest({ ...content, ...changes }).flatMap((result) => result.problems);
    expect(problems({ items: [] })).toContainEqual(expect.stringMatching(/which is not in the world/));
    expect(problems({ linesIn: () => [] })).toContainEqual(expect.stringMatching(/has no offer line/));
    expect(problems({ locations: content.locations.map((place) => ({ ...place, connections: [] })) })).toContainEqual(
      expect.stringMatching(/found no way on/),
    );
  });

  test.each(['week', 'edit'])(
    'refuses a breaking %s alone, naming the link, and publishes no broken world',
    async (mode) => {
      const { season, world } = await head();
      const { brief, profile } = season;
      const canon = await loadCanon(app.db);
      const gate = await openGate(app, { seasonId: season.id, brief, profile, week: world.story.week, mode, canon });
      const { quest, change, reason } = lockingIn(world);
      const giver = get(world, 'npc', quest.giverId);
      const moved = { ...giver, locationId: get(world, 'location', giver.locationId).connections[0] };

      const judged = await gate.admit(world, [change, { put: [moved] }]);
      expect(judged.violations[0][0]).toMatchObject({ code: 'UNFINISHABLE_QUEST', identity: quest.key });
      expect(judged.violations[0][0].message).toContain('Its walkthrough needs that ');
      expect(judged.violations[0][0].message).toContain(reason);
      expect(judged.violations[1]).toEqual([]);
      expect(judged.world).toEqual(apply(world, { put: [moved] }));
      await expect(buildPackage(app, gate, season, apply(world, change), canon.version)).rejects.toThrow(reason);
    },
  );

  test("tells a game's backend which action to block, from the player's recorded events", async () => {
    const token = await server.token('GAME');
    const quest = readPackage(app).quests.find(({ chapterId }) => chapterId);
    const ask = (action) =>
      server.post(
        `{ mediateAction(playerId: "p1", action: {${action}}) { allowed kind quests { questKey brokenLinks plan { text } faults { kind } } } }`,
        { token },
      );
    const event = `{id: "e1", playerId: "p1", type: ACCEPT_QUEST, questKey: ${q(quest.key)}}`;
    await server.post(`mutation { recordPlayerEvents(events: [${event}]) { __typename } }`, { token });

    const attack = (await ask(`type: DEFEAT, npcId: ${q(quest.giverId)}`)).data.mediateAction;
    expect(attack).toMatchObject({ allowed: false, kind: 'EXCEPTIONAL' });
    expect(attack.quests).toContainEqual(expect.objectContaining({ questKey: quest.key, plan: null }));
    const talk = (await ask('type: TALK')).data.mediateAction;
    expect(talk).toMatchObject({ allowed: true, kind: 'CONSISTENT', quests: [{ questKey: quest.key }] });
    expect(talk.quests[0].plan.at(-1).text).toMatch(/^Turn in /);
    expect((await ask('type: DEFEAT, npcId: "nobody"')).errors[0].message).toMatch(/names nobody, which is not in/);
  });
});

test("a server's event loop goes on turning while the planner works", async () => {
  let turned = false;
  setImmediate(() => {
    turned = true;
  });
  const proofs = await askPlanner(app, 'proveBranches', branchesOf(generatedSeason(1)));
  expect({ turned, proofs: proofs.length }).toEqual({ turned: true, proofs: 20 });
  await expect(askPlanner(app, 'proveBranches', {})).rejects.toThrow(TypeError);
});

test('a season that is exported as PDDL is solved by the plan command, which names the file and place of an error', async () => {
  const [task, bad] = ['task', 'bad.pddl'].map((name) => join(app.folder.path, name));
  expect((await run('quest', 'pddl', task)).code).toBe(0);
  const { stdout } = await run('plan', join(task, 'domain.pddl'), join(task, 'problem.pddl'));
  expect(stdout).toMatch(/^\(complete-quest-[a-z\d-]+ .*\)\n; cost = \d+ \(unit cost\)\n$/m);

  writeFileSync(bad, '(define (domain d)\n  (:action');
  const failed = await run('plan', bad, join(task, 'problem.pddl'));
  expect(failed).toMatchObject({ code: 1, stderr: expect.stringMatching(/bad\.pddl: .*line 2, column 3.*\n$/i) });
});
