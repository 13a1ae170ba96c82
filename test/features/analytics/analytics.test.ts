import { parse } from 'csv-parse/sync';
import { afterAll, beforeAll, describe, expect, test, vi } from 'vitest';
import { inProcess } from '../../../src/api/in-process.ts';
import { can } from '../../../src/api/permissions.ts';
import { latestStaged, stagedFile } from '../../../src/features/publishing/staging.ts';
import { openTestApp } from '../../support/app.ts';
import { args, editorOf } from '../../support/editing.ts';
import { askEveryField } from '../../support/every-field.ts';
import { readPackages } from '../../support/packages.ts';
import { goLive, mutate, runJob, runWeeks } from '../../support/world.ts';

let app;
let lead;
beforeAll(async () => {
  app = await openTestApp();
  lead = editorOf(app, (await goLive(app)).seasonId);
  await runWeeks(app, 2);
});
afterAll(() => app.close());

const table = (csv) => parse(csv, { columns: true, bom: true });
const tension = ({ trust, rivalry, resentment }) => rivalry + resentment - trust;
const ANALYST = { name: 'ana', role: 'ANALYST' };

test('weeks that run backwards, and a NUL in any argument, are refused by name', async () => {
  await expect(app.query('{ liveSeason { refusalReport(fromWeek: 2, toWeek: 1) { csv } } }')).rejects.toThrow(
    'The weeks run backwards',
  );
  await expect(app.query('{ season(id: "a\\u0000") { id } }')).rejects.toThrow('id holds a NUL');
  await expect(mutate(app, 'erasePlayer(playerId: "a\\u0000")', 'ErasedPlayer', '__typename')).rejects.toMatchObject({
    code: 'BAD_INPUT',
  });
});

describe('a week that tells a secret and is not released', () => {
  const SECRET = /painting them lower|Night Painter/;
  let given;
  let before;
  const seenBy = (caller) => askEveryField(app, caller, given);
  const staged = async () => {
    const { version, week } = await latestStaged(app.db);
    const stories = [];
    for (let at = 1; at <= version; at += 1) stories.push(await stagedFile(app.db, at, 'story.json'));
    return { week, telling: stories.filter((story) => SECRET.test(story ?? '')).length };
  };

  beforeAll(async () => {
    const { id, story, approval } = await lead.read('id story { identity } approval { id }');
    given = {
      ...{ id, seasonId: id, inHeldWeek: true, identity: story.identity, approvalId: approval.id },
      ...{ number: 3, from: 2, to: 3, toWeek: 3, name: 'Odile Marrash', key: 'TRUTH_THE_GAUGES' },
      ...{ query: 'gauges', playerId: 'p', locale: 'de', of: 'NPCS', among: 'PAIRS', text: 'Hello.' },
    };
    before = await seenBy(ANALYST);
  });

  test('changes no answer that an analyst can get, while a reviewer reads it', async () => {
    const changes = inProcess(app, ANALYST).subscribe({ query: 'subscription { weekChanged { story { recap } } }' });
    const change = changes.next();
    await runJob(app, 'stageWeek');
    expect((await change).value).toEqual({ data: { weekChanged: null } });
    await changes.return();

    expect(await seenBy(ANALYST)).toEqual(before);
    expect(Object.values(before).filter(({ errors }) => !errors).length).toBeGreaterThan(80);
    const asked = '{ liveSeason { heldWeek { story { revelations { text } } } } }';
    expect(JSON.stringify(await app.query(asked, undefined, { name: 'rex', role: 'REVIEWER' }))).toMatch(SECRET);
    const { seasonId, identity } = given;
    await expect(
      mutate(app, `markRead(${args({ seasonId, identity, inHeldWeek: true })})`, 'Marked', '__typename', ANALYST),
    ).rejects.toThrow('may not use');
    expect(can(ANALYST, 'test')).toBe(false);
  });

  test('reaches an analyst through no translation, and no job that fails', async () => {
    const held = new Set((await lead.held('lines { id }')).lines.map(({ id }) => id));
    const [edited, kept] = (await lead.read('lines { id key quest { key } }')).lines.filter(
      ({ id, quest }) => held.has(id) && !quest,
    );
    await lead.edit('Line', edited.key, { text: 'So she is the Night Painter.' }, { inHeldWeek: true });
    const { id } = (await lead.held(`entity(identity: "${edited.key}") { ... on Line { id } }`)).entity;
    const content = `id,de\n${id},Sie ist the Night Painter.\n${kept.id},Frag the Night Painter.`;
    const file = { name: 'de.csv', content };
    expect(
      await lead.call('importTranslations', { locale: 'de', file }, 'TranslationImport', 'imported problems { code }'),
    ).toEqual({ imported: 1, problems: [{ code: 'SECRET_TERM' }] });
    await app.db.job.updateMany({ data: { errorCode: 'REFUSED', errorMessage: '"Night Painter" gives it away.' } });
    await app.db.approval.updateMany({ data: { notes: 'The Night Painter works.' } });

    const jobs = await app.query('{ jobs { nodes { result failure { code message } } } }', undefined, ANALYST);
    expect(jobs.jobs.nodes[0].failure.code).toBe('REFUSED');
    const lastWeekIn = ({ jobs }) => Math.max(...jobs.nodes.flatMap(({ result }) => result?.weeks ?? []));
    expect([lastWeekIn(jobs), lastWeekIn(await app.query('{ jobs { nodes { result } } }'))]).toEqual([2, 3]);
    expect(JSON.stringify([jobs, await seenBy(ANALYST)])).not.toMatch(SECRET);
  });

  test('is on the staging channel only as it now stands, and not at all once it is discarded', async () => {
    expect(await staged()).toEqual({ week: 3, telling: 1 });
    await mutate(app, 'discardWeek', 'Week', 'status');
    expect(await staged()).toEqual({ week: 2, telling: 0 });
  });
});

test('events count once, towards the next week however late they are, until their player is erased', async () => {
  const [{ id: npcId }, { id: other }] = (await lead.read('npcs { id }')).npcs;
  const talk = (id, playerId, to = npcId) => ({
    id,
    playerId,
    type: 'TALK',
    npcId: to,
    occurredAt: '2020-01-01T00:00:00Z',
  });
  const record = (events) =>
    mutate(app, `recordPlayerEvents(${args({ events })})`, 'RecordedEvents', 'recorded duplicates', {
      name: 'backend',
      role: 'GAME',
    });
  expect(await record([talk('a', 'p1'), talk('b', 'p2'), talk('c', 'p1', other)])).toEqual({
    recorded: 3,
    duplicates: 0,
  });
  expect(await record([talk('a', 'p1'), talk('d', 'p1'), talk('e', 'leaver', other)])).toEqual({
    recorded: 2,
    duplicates: 1,
  });
  expect(await mutate(app, 'erasePlayer(playerId: "leaver")', 'ErasedPlayer', 'events')).toEqual({ events: 1 });
  await runWeeks(app);

  const { npcs } = await lead.read('npcs { selections(fromWeek: 2) { usage } }');
  expect(npcs.slice(0, 3).map(({ selections }) => selections.map(({ usage }) => usage))).toEqual([
    [0, 1],
    [0, 0.5],
    [0, 0],
  ]);
  expect(JSON.stringify(await app.db.auditEntry.findMany())).not.toContain('leaver');
});

test('a score is the product of its factors', async () => {
  const rows = table((await lead.read('selectionCsv(fromWeek: 3)')).selectionCsv);
  expect(rows).toHaveLength(10);
  for (const row of rows) {
    const pressure = Object.entries(row).reduce(
      (sum, [name, value]) => sum + (name.startsWith('pressure_') ? Number(value) : 0),
      0,
    );
    expect(Math.max(0.05, row.tension - row.usage + 1) * (pressure + 1) * row.relevance * row.instability).toBeCloseTo(
      Number(row.score),
    );
  }
});

test("a pair's and a faction's tension are those of the packages", async () => {
  const packages = readPackages(app);
  const { npcs, relationships } = packages.at(-1);
  const { sourceId, targetId } = relationships[0];
  const { faction } = npcs.find((npc) => npc.faction);
  const members = npcs.filter((npc) => npc.faction === faction).map(({ id }) => id);
  const peaks = (wanted) =>
    packages
      .slice(1, 3)
      .map((pack) =>
        String(Math.max(...pack.relationships.filter((tie) => wanted([tie.sourceId, tie.targetId])).map(tension))),
      );
  const reported = async (scope) =>
    table(
      (await lead.read(`tensionReport(${args({ ...scope, fromWeek: 1, toWeek: 2 })}) { csv }`)).tensionReport.csv,
    ).map(({ peak }) => peak);
  expect(await reported({ npc: sourceId, otherNpc: targetId })).toEqual(
    peaks((ends) => ends.includes(sourceId) && ends.includes(targetId)),
  );
  expect(await reported({ faction })).toEqual(peaks((ends) => ends.some((id) => members.includes(id))));
  await expect(reported({ npc: 'Nobody' })).rejects.toThrow('no NPC called Nobody');
});

test('the diff of two weeks names each goal that changed, and keeps what is hidden from an analyst', async () => {
  const [first, , second] = readPackages(app);
  const rows = table((await lead.read('diffWeeks(from: 0, to: 2) { csv }')).diffWeeks.csv).filter(
    ({ field }) => field === 'goal',
  );
  const changed = second.npcs.filter(({ goal }, at) => goal !== first.npcs[at].goal);
  expect(rows.map(({ label, after }) => [label, after])).toEqual(changed.map(({ name, goal }) => [name, goal]));

  const asked = '{ liveSeason { week(number: 0) { npcs { hidden { faction } } } diffWeeks(from: 2, to: 3) { csv } } }';
  expect((await app.query(asked)).liveSeason.diffWeeks.csv).toContain('"hidden"');
  const { liveSeason } = await app.query(asked, undefined, ANALYST);
  expect(liveSeason.week.npcs.flatMap(({ hidden }) => hidden ?? [])).toEqual([]);
  expect(liveSeason.diffWeeks.csv).not.toContain('"hidden"');
});

test('text that looks like a formula stays text, and a negative number stays a number', async () => {
  await lead.edit('Npc', (await lead.read('npcs { id }')).npcs[4].id, {
    role: '=HYPERLINK("x")',
    goal: '@home, "at last"',
  });
  expect(table((await lead.read('csv(of: NPCS)')).csv)[4]).toMatchObject({
    role: `'=HYPERLINK("x")`,
    goal: `'@home, "at last"`,
  });
  expect((await lead.read('csv(of: RELATIONSHIPS)')).csv).toMatch(/,-\d+,/);
});

test('a preview stores nothing, repeats itself, and keeps to the rates that the season has set', async () => {
  await lead.settings({ npcRate: { least: 30, most: 30 } });
  const stored = () =>
    Promise.all(
      ['snapshot', 'package', 'week', 'verdict', 'shippedLine', 'truth', 'modelCall'].map((name) =>
        app.db[name].count(),
      ),
    );
  const before = await stored();
  const preview = await runJob(app, 'previewWeeks(weeks: 4, players: 20)');
  expect(preview.weeks.map(({ week, npcRate }) => [week, npcRate])).toEqual([4, 5, 6, 7].map((week) => [week, 0.3]));
  expect(Math.min(...preview.weeks.map(({ lineRate }) => lineRate))).toBeGreaterThanOrEqual(0.5);
  expect(preview.longestWaits[0].weeks).toBeGreaterThan(2);
  expect(await runJob(app, 'previewWeeks(weeks: 4, players: 20)')).toEqual(preview);
  expect(await stored()).toEqual(before);
});

test('a query over the whole cast costs the statements of a query over one NPC', async () => {
  const fields =
    'relationships { target { name } tensionHistory { tension } } tensionHistory { peak } goalHistory { goal } selections { score } lockedFields read comments { text } lines { verdict { passed } provenance { cites { heading } } }';
  const statementsOf = async (selection) => {
    await lead.read(selection);
    const spy = vi.spyOn((await import('pg')).default.Client.prototype, 'query');
    await lead.read(selection);
    const { length } = spy.mock.calls;
    spy.mockRestore();
    return length;
  };
  const one = await statementsOf(`npc(name: "Benno Tarvick") { ${fields} }`);
  expect(one).toBeGreaterThan(5);
  expect(await statementsOf(`npcs { ${fields} }`)).toBe(one);
});
