import fs, {
  cpSync,
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { syncBuiltinESMExports } from 'node:module';
import { join } from 'node:path';
import { afterAll, beforeAll, describe, expect, onTestFinished, test, vi } from 'vitest';
import { runCheckups } from '../../../src/cli/checkups.ts';
import { backUp } from '../../../src/cli/commands/backup.ts';
import { CLAIM } from '../../../src/features/publishing/folder-claim.ts';
import { findDifferences } from '../../../src/features/publishing/folder-differences.ts';
import { deliverOutbox } from '../../../src/features/publishing/outbox.ts';
import { restore } from '../../../src/features/publishing/restore.ts';
import { takeOverFolder } from '../../../src/features/publishing/take-over-folder.ts';
import { withdrawPackage } from '../../../src/features/publishing/withdraw.ts';
import { serveBeside } from '../../api/server/harness.ts';
import { openTestAppIn } from '../../support/app.ts';
import { createTestFolder } from '../../support/platform.ts';
import { goLive, mutate, q, readPackage, runWeeks } from '../../support/world.ts';

// The tests follow one world, in order. The backup has weeks 0 to 2, as versions 1 to 3.
const QUIET = { env: { WORLDFORGE_LOG_LEVEL: 'silent' } };
let home;
let scratch;
let app;
let backup;

const open = (folder, settings = {}) => openTestAppIn({ settings: { ...folder.settings, ...settings }, remove() {} });
const at = (...path) => join(home.settings.packagesDir, ...path);
const week = (number) => `Season01_Week0${number}`;
const kinds = async (of = app) => (await findDifferences(of)).map(({ kind, name }) => `${kind} ${name}`);
const filesIn = (folder = at()) =>
  Object.fromEntries(
    readdirSync(folder, { recursive: true, withFileTypes: true })
      .filter((entry) => entry.isFile() && entry.name !== CLAIM)
      .map(({ parentPath, name }) => join(parentPath, name))
      .map((path) => [path.slice(folder.length), readFileSync(path, 'latin1')]),
  );
const act = (mutation, on = app) => mutate(on, mutation, 'PackagesFolder', 'problem { code message }');
const problemOf = async (of = app) =>
  (await of.query('{ packagesFolder { problem { code } } }')).packagesFolder.problem;
const exportProblem = async () => (await app.query('{ package { exportProblem } }')).package.exportProblem;
const withdraw = (version) => mutate(app, `withdrawPackage(version: ${version}, reason: "a leak")`, 'Package', 'name');
async function record(events) {
  const [{ id }] = (await app.query('{ liveSeason { npcs { id } } }')).liveSeason.npcs;
  const talks = String(events).replaceAll('TALK', `TALK, npcId: ${q(id)}`);
  return (await mutate(app, `recordPlayerEvents(events: [${talks}])`, 'RecordedEvents', 'recorded')).recorded;
}

const EARLY = '{ id: "e1", playerId: "leaver", type: TALK }, { id: "e2", playerId: "stayer", type: TALK }';

beforeAll(async () => {
  [home, scratch] = await Promise.all([createTestFolder(QUIET), createTestFolder(QUIET)]);
  app = await open(home);
  await goLive(app);
  await runWeeks(app, 2);
  await record(EARLY);
  await app.close();
  backup = join(home.path, 'world.backup');
  await backUp(home.settings, backup);
  app = await open(home);
});
afterAll(() => app.close().finally(() => Promise.all([home.remove(), scratch.remove()])));

describe('mending', () => {
  test('a lost folder is rebuilt, byte for byte', async () => {
    const before = filesIn();
    rmSync(at(), { recursive: true });
    expect(await kinds()).toEqual([
      `MISSING ${week(2)}`,
      'LATEST latest.json',
      `MISSING ${week(1)}`,
      `MISSING ${week(0)}`,
    ]);
    await deliverOutbox(app);
    expect(filesIn()).toEqual(before);
  });

  test.each([
    ['a changed byte', `ALTERED ${week(0)}`, `${week(0)}/npcs.json`, (text) => text.replace('a', 'b')],
    ['a missing file', `ALTERED ${week(1)}`, `${week(1)}/manifest.json`, undefined],
    ['a broken latest.json', 'LATEST latest.json', 'latest.json', (text) => text.slice(0, 20)],
    ['a latest.json that is too high', 'LATEST latest.json', 'latest.json', (text) => text.replace(': 3,', ': 99,')],
  ])("%s is found and mended, and the team's own files stay", async (_what, found, file, change) => {
    for (const own of ['index.html', `${week(0)}/notes.txt`]) writeFileSync(at(own), 'ours');
    const before = filesIn();
    if (change) writeFileSync(at(file), change(readFileSync(at(file), 'utf8')));
    else rmSync(at(file));
    expect(await kinds()).toEqual([found]);
    expect(await act('mendPackagesFolder')).toEqual({ problem: null });
    expect(filesIn()).toEqual(before);
  });

  test("a withdrawn package that is put back is taken out again, but for what is the team's own", async () => {
    const copy = join(home.path, 'copy');
    cpSync(at(week(0)), copy, { recursive: true });
    await withdraw(1);
    cpSync(copy, at(week(0)), { recursive: true });
    expect(await kinds()).toEqual([`WITHDRAWN ${week(0)}`]);
    await deliverOutbox(app);
    expect([readdirSync(at(week(0))), await kinds()]).toEqual([['notes.txt'], []]);
  });

  test("a stranger's package stays, and shows in the API, the metrics and what commands are told", async () => {
    const { metric } = await serveBeside(app);
    const stranger = at('Season07_Week00');
    mkdirSync(stranger);
    writeFileSync(join(stranger, 'manifest.json'), q({ ...readPackage(app).manifest, worldId: 'another' }));
    expect((await act('mendPackagesFolder')).problem.message).toContain(
      'Season07_Week00 was not released by this world',
    );
    expect(await exportProblem()).toContain('Season07_Week00');
    expect([readdirSync(stranger), await metric('folder_differences')]).toEqual([['manifest.json'], 1]);

    rmSync(stranger, { recursive: true });
    await deliverOutbox(app);
    expect([await problemOf(), await exportProblem(), await metric('folder_differences')]).toEqual([null, null, 0]);
  });

  test('a full disk is named, fails /readyz, leaves no half package, and the export catches up', async () => {
    const { url, metric } = await serveBeside(app).then((server) => server.markReady() ?? server);
    const full = Object.assign(new Error('no space left on device'), { code: 'ENOSPC', syscall: 'write' });
    const disk = await fs.promises.statfs(at());
    const spies = [
      vi.spyOn(fs.promises, 'writeFile').mockRejectedValue(full),
      vi.spyOn(fs.promises, 'statfs').mockResolvedValue({ ...disk, bavail: 0 }),
    ];
    const makeRoom = () => {
      for (const spy of spies) spy.mockRestore();
      syncBuiltinESMExports();
    };
    onTestFinished(makeRoom);
    syncBuiltinESMExports();

    await runWeeks(app);
    expect(await exportProblem()).toContain('its disk is full');
    expect(readPackage(app).folder).toBe(week(2));
    expect(readdirSync(at()).filter((name) => name.includes(week(3)))).toEqual([]);
    const ready = await fetch(`${url}/readyz`);
    expect([ready.status, await ready.text(), await metric('disk_full')]).toEqual([
      503,
      expect.stringContaining('DISK_FULL'),
      1,
    ]);

    makeRoom();
    await deliverOutbox(app);
    expect([readPackage(app).folder, await exportProblem(), (await fetch(`${url}/readyz`)).status]).toEqual([
      week(3),
      null,
      200,
    ]);
  });
});

describe('whose folder it is', () => {
  test('a process that is set to another folder changes nothing, until it claims that folder', async () => {
    const elsewhere = { ...app, settings: { ...app.settings, packagesDir: join(home.path, 'elsewhere') } };
    await expect(withdrawPackage(elsewhere, 2, 'a leak')).rejects.toMatchObject({ code: 'WRONG_FOLDER' });
    await deliverOutbox(elsewhere);
    expect(existsSync(elsewhere.settings.packagesDir)).toBe(false);
    expect([await app.db.package.count({ where: { withdrawnAt: null } }), await problemOf()]).toEqual([3, null]);

    await takeOverFolder(elsewhere);
    expect([await kinds(elsewhere), await kinds()]).toEqual([[], ['REFUSED null']]);
    expect(await act('claimPackagesFolder')).toEqual({ problem: null });
  });

  test('a folder that is moved, or has lost its claim, needs no step', async () => {
    const moved = { ...app, settings: { ...app.settings, packagesDir: join(home.path, 'moved') } };
    renameSync(at(), moved.settings.packagesDir);
    expect(await kinds(moved)).toEqual([]);
    renameSync(moved.settings.packagesDir, at());
    const claim = readFileSync(at(CLAIM), 'utf8');
    rmSync(at(CLAIM));
    await deliverOutbox(app);
    expect(readFileSync(at(CLAIM), 'utf8')).toBe(claim);
  });

  test.skipIf(process.env.TEST_DATABASE_URL)(
    'a copied data folder is refused, and a project that is copied whole is not',
    async () => {
      await app.close();
      const copy = { dataDir: join(scratch.path, 'data'), packagesDir: join(scratch.path, 'packages') };
      cpSync(home.settings.dataDir, copy.dataDir, { recursive: true });
      cpSync(at(), copy.packagesDir, { recursive: true });
      app = await open(home);
      const twin = await open(home, { dataDir: copy.dataDir });
      onTestFinished(twin.close);

      const before = filesIn();
      await expect(runWeeks(twin)).rejects.toMatchObject({ code: 'FOLDER_TAKEN' });
      expect([await twin.db.package.count(), await problemOf(twin)]).toEqual([4, { code: 'FOLDER_TAKEN' }]);
      expect(filesIn()).toEqual(before);
      expect(await kinds({ ...twin, settings: { ...twin.settings, ...copy } })).toEqual([]);
    },
  );

  test('a trial restore beside the running world is refused before it restores anything', async () => {
    const trial = { ...scratch.settings, packagesDir: at() };
    await expect(restore(trial, backup)).rejects.toMatchObject({ code: 'FOLDER_TAKEN' });
    // It would be WORLD_EXISTS if the first had left anything.
    expect(await restore(scratch.settings, backup)).toMatchObject({ exportProblem: null });
    const findings = await runCheckups(trial);
    expect(findings.filter(({ ok }) => !ok)).toMatchObject([
      { check: 'packages folder', detail: expect.stringContaining('another copy of this world') },
    ]);
    await runWeeks(app);
    expect(readPackage(app).manifest).toMatchObject({ week: 4, version: 5 });
  });
});

describe('a restore over the world', () => {
  let restored;
  beforeAll(async () => {
    await withdraw(3);
    await withdraw(4);
    await mutate(app, 'erasePlayer(playerId: "leaver")', 'ErasedPlayer', 'events');
    await app.close();
    restored = await restore(home.settings, backup, { replace: true });
    app = await open(home);
  });

  test('serves no withdrawn package again, and pauses a season that has its content back', async () => {
    expect(restored).toMatchObject({ withdrawnNewest: week(2), lostPackages: [week(4)], exportProblem: null });
    expect([await app.servedPackages.file(week(2), 'npcs.json'), existsSync(at(week(2)))]).toEqual([undefined, false]);
    expect([(await app.servedPackages.latest()).version, readPackage(app).manifest.version]).toEqual([2, 2]);
    expect(await app.query('{ liveSeason { settings { paused } } package { withdrawnBecause } }')).toEqual({
      liveSeason: { settings: { paused: true } },
      package: { withdrawnBecause: 'a leak' },
    });
    expect(await kinds()).toEqual([]);
  });

  test('lets a package from after the backup be withdrawn', async () => {
    cpSync(at(week(4)), join(home.path, 'lost'), { recursive: true });
    await expect(withdraw(5)).rejects.toMatchObject({ code: 'LOST_PACKAGE' });
    const field = `withdrawLostPackage(name: ${q(week(4))}, reason: "a leak")`;
    const { urls } = await mutate(app, field, 'LostPackage', 'urls(base: "https://cdn.example")');
    expect(urls).toEqual(
      readdirSync(join(home.path, 'lost'))
        .sort()
        .map((name) => `https://cdn.example/${week(4)}/${name}`),
    );
    expect(existsSync(at(week(4)))).toBe(false);
  });

  test('brings back no erased player, and nor does a batch that is sent again', async () => {
    const late = '{ id: "e3", playerId: "leaver", type: TALK, occurredAt: "2020-01-01T00:00:00Z" }';
    expect(await record([EARLY, late])).toBe(0);
    expect(
      await app.db.$queryRaw`SELECT r.id FROM "PlayerEvent" FULL JOIN "PlayerRecord" r ON r.number = player`,
    ).toEqual([{ id: 'stayer' }]);
    expect((await app.query('{ liveSeason { npcReport { seasonPlayers } } }')).liveSeason.npcReport.seasonPlayers).toBe(
      1,
    );
    expect(q([await app.db.erasure.findMany(), await app.db.auditEntry.findMany()])).not.toContain('leaver');
    expect(await record('{ id: "e4", playerId: "leaver", type: TALK }')).toBe(1);
  });

  test('elsewhere takes the folder when it is told to, learns its withdrawals, and shuts the old world out', async () => {
    await runWeeks(app);
    const last = readPackage(app);
    const heir = { ...scratch.settings, packagesDir: at() };
    const { nextVersion, ...rest } = await restore(heir, backup, { replace: true, claimFolder: true });
    expect(nextVersion).toBeGreaterThan(last.manifest.version);
    expect(rest).toMatchObject({ withdrawnNewest: week(2), lostPackages: [last.folder], exportProblem: null });
    expect([existsSync(at(week(0), 'npcs.json')), existsSync(at(week(2)))]).toEqual([false, false]);
    await expect(runWeeks(app)).rejects.toMatchObject({ code: 'FOLDER_TAKEN' });
  });
});

test('a database that is behind its folder is refused, and claims it with a version beyond', async () => {
  await act('claimPackagesFolder');
  const { manifest } = readPackage(app);
  const ahead = { ...manifest, version: manifest.version + 1 };
  mkdirSync(at(week(9)));
  writeFileSync(at(week(9), 'manifest.json'), q(ahead));
  writeFileSync(at('latest.json'), q({ ...ahead, manifestUrl: `${week(9)}/manifest.json` }));
  await expect(runWeeks(app)).rejects.toThrow('holds a later package');
  await act('claimPackagesFolder');
  await runWeeks(app);
  expect(readPackage(app).manifest.version).toBeGreaterThan(ahead.version);
  expect(await kinds()).toEqual([]);
});

test("another world's folder is refused, and cannot be claimed", async () => {
  const packagesDir = join(home.path, 'theirs');
  mkdirSync(join(packagesDir, week(0)), { recursive: true });
  writeFileSync(join(packagesDir, week(0), 'manifest.json'), q({ ...readPackage(app).manifest, worldId: 'another' }));
  const before = filesIn(packagesDir);
  const misled = { ...app, settings: { ...app.settings, packagesDir } };
  for (const attempt of [() => withdrawPackage(misled, 2, 'a leak'), () => takeOverFolder(misled)]) {
    await expect(attempt()).rejects.toMatchObject({ code: 'FOLDER_OF_ANOTHER_WORLD' });
  }
  expect([filesIn(packagesDir), await kinds()]).toEqual([before, []]);
});
