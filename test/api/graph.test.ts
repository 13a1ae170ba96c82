import pg from 'pg';
import { afterAll, beforeAll, expect, test, vi } from 'vitest';
import { contextFor } from '../../src/api/context.ts';
import { inProcess } from '../../src/api/in-process.ts';
import { plainArguments } from '../../src/api/plain-arguments.ts';
import { schema } from '../../src/api/schema/index.ts';
import { startTestServer } from '../support/app.ts';
import { editorOf } from '../support/editing.ts';
import { goLive, mutate, q, readPackage, runWeeks } from '../support/world.ts';

const ANALYST = { name: 'Ada', role: 'ANALYST' };
const NEW_FACTION = 'The Night Rowers';

let server;
let app;
let live;
let token;
let convert;
beforeAll(async () => {
  server = await startTestServer();
  app = server.app;
  token = await server.token('ANALYST');
  live = editorOf(
    app,
    (await goLive(app, { counts: { npcs: 8, vassalsPerClass: 1, chapters: 1, locations: 3 }, reveals: {} })).seasonId,
  );
  await runWeeks(app);
  convert = (await live.read('npcs { id name faction }')).npcs.findLast(({ faction }) => faction);
  await live.edit('Npc', convert.id, { faction: NEW_FACTION });
  await live.confirmStale();
  await mutate(app, 'publishEdits', 'Package', 'name');
  await live.call('comment', { identity: convert.id, text: 'Since when?' }, 'Comment');
});
afterAll(() => server.close());

const ask = (query: string, variables?) => server.post(query, { token, variables });
const idsOf = (things) => things.map(({ id }) => id);
const cursor = (text: string) => q(Buffer.from(text).toString('base64'));

async function overSocket(query: string, variables?) {
  try {
    for await (const answer of server.socket(token).iterate({ query, variables })) return answer;
  } catch (errors) {
    return { errors };
  }
}

test.each([
  ['{ liveSeason {', 'GRAPHQL_PARSE_FAILED'],
  ['{ nothing }', 'GRAPHQL_VALIDATION_FAILED'],
  ['query ($id: ID!) { job(id: $id) { id } }', 'BAD_INPUT'],
  ['{ jobs(first: 501) { totalCount } }', 'BAD_PAGE_SIZE'],
  ['{ jobs(after: "junk") { nodes { id } } }', 'BAD_CURSOR'],
  [`{ jobs(before: ${cursor('GPC:N:1')}) { nodes { id } } }`, 'BAD_CURSOR'],
  [`{ jobs(after: ${cursor('OffsetConnection:1')}) { nodes { id } } }`, 'BAD_CURSOR'],
  [`{ packages(after: ${cursor('GPC:S:abc')}) { nodes { id } } }`, 'BAD_CURSOR'],
  ['{ liveSeason { weeks(after: "junk") { nodes { id } } } }', 'BAD_CURSOR'],
  [`{ liveSeason { timeline(after: ${cursor('OffsetConnection:x')}) { totalCount } } }`, 'BAD_CURSOR'],
  [`{ liveSeason { timeline(after: ${cursor('GPC:S:abc')}) { totalCount } } }`, 'BAD_CURSOR'],
  [`{ liveSeason { weeks(after: ${cursor('GPC:S:of-another-list')}) { nodes { id } } } }`, 'BAD_CURSOR'],
  ['{ liveSeason { weeks(first: -1) { nodes { id } } } }', 'BAD_PAGE_SIZE'],
  ['{ liveSeason { beats(npcId: "npc_x") { id } } }', 'NOT_FOUND'],
  ['mutation { runWeek { __typename } }', 'FORBIDDEN'],
  ['{ liveSeason { npcs(faction: "The Slush Court") { id } } }', 'NOT_FOUND'],
  ['{ liveSeason { lines(speaker: "Nobody") { id } } }', 'NOT_FOUND'],
  ['{ liveSeason { week { diff { changes(faction: "The Slush Court") { label } } } } }', 'NOT_FOUND'],
  ['query A { locales } query B { locales }', 'OPERATION_RESOLUTION_FAILURE'],
])('%s fails with the listed code %s, over HTTP and over a socket', async (query, code) => {
  expect(schema.getType('FailureCode').getValue(code)).toBeDefined();
  for (const { errors } of [await ask(query), await overSocket(query)])
    expect(errors.map(({ extensions }) => extensions?.code)).toEqual([code]);
});

test("a mutation's failure has its code as an enum too", async () => {
  const { cancelJob } = await app.query('mutation { cancelJob(id: "x") { ... on Failure { code errorCode } } }');
  expect(cancelJob).toEqual({ code: 'JOB_NOT_FOUND', errorCode: 'JOB_NOT_FOUND' });
});

test('a forbidden or missing field is null, and the rest of the answer stands', async () => {
  const { data, errors } = await ask(`{
    liveSeason { number yaml diffWeeks(from: 0, to: 9) { csv } tensionReport(npc: "Nobody") { csv } }
    tokens { totalCount }
  }`);
  expect(data).toEqual({ liveSeason: { number: 1, yaml: null, diffWeeks: null, tensionReport: null }, tokens: null });
  expect(Object.fromEntries(errors.map(({ path, extensions }) => [path.at(-1), extensions.code]))).toEqual({
    yaml: 'FORBIDDEN',
    tokens: 'FORBIDDEN',
    diffWeeks: 'NOT_FOUND',
    tensionReport: 'NOT_FOUND',
  });
});

const PLACES = {
  Query: (field) => `{ ${field} }`,
  Season: (field) => `{ liveSeason { ${field} } }`,
  Week: (field) => `{ liveSeason { week { ${field} } } }`,
};
const connections = Object.keys(PLACES).flatMap((type) =>
  Object.values(schema.getType(type).getFields())
    .filter(({ args }) => args.some(({ name }) => name === 'after'))
    .map(({ name }) => [type, name]),
);

test.each(connections)('%s.%s counts what its pages hold', async (type, name) => {
  const page = async (args: string, selection: string) => {
    const data = await app.query(PLACES[type](`page: ${name}(${args}) { ${selection} }`));
    return data.page ?? data.liveSeason.page ?? data.liveSeason.week.page;
  };
  const { totalCount, edges } = await page('first: 500', 'totalCount edges { cursor }');
  expect(totalCount).toBe(edges.length);
  const rest = await page(`first: 1, after: ${q(edges[0]?.cursor ?? null)}`, 'totalCount edges { cursor }');
  expect(rest).toEqual({ totalCount, edges: edges.slice(1, 2) });
  expect(await page('first: 1', 'totalCount')).toEqual({ totalCount });
});

test('a count leaves out what the filter or the role does', async () => {
  const query = '{ truths { totalCount nodes { secret } } approvals(status: REJECTED) { totalCount } }';
  const [all, told] = [await app.query(query), await app.query(query, undefined, ANALYST)];
  expect(told.truths.totalCount).toBe(all.truths.nodes.filter(({ secret }) => !secret).length);
  expect(told.truths.totalCount).toBeLessThan(all.truths.totalCount);
  expect(all.approvals.totalCount).toBe(0);
});

test("a job's outcome leads to what it made", async () => {
  const { jobs } = await app.query(`{ jobs(status: SUCCEEDED) { nodes { outcome {
    ... on DraftMade { approval { revision season { number } } } ... on WeeksMade { season { number } weeks { number } }
  } } } }`);
  expect(jobs.nodes.map(({ outcome }) => outcome)).toEqual(
    expect.arrayContaining([
      { season: { number: 1 }, weeks: [{ number: 1 }] },
      { approval: { revision: 1, season: { number: 1 } } },
    ]),
  );
});

test("a faction has the members and the tension that the package's files give it", async () => {
  const { npcs, relationships } = readPackage(app);
  const { factions } =
    await live.read(`factions { id name members { id memberOf { id } } tension tensionHistory { week tension }
    standings { faction { name } tension } }`);
  expect(factions.map(({ name }) => name).sort()).toEqual(
    [...new Set(npcs.flatMap(({ faction }) => faction ?? []))].sort(),
  );
  const factionOf = (id) => npcs.find((npc) => npc.id === id).faction;
  function mean(wanted) {
    const ties = relationships.filter(({ sourceId, targetId }) => wanted([sourceId, targetId].map(factionOf)));
    return ties.reduce((sum, { rivalry, resentment, trust }) => sum + rivalry + resentment - trust, 0) / ties.length;
  }
  for (const { id, name, members, tension, tensionHistory, standings } of factions) {
    expect(members).toEqual(
      npcs.filter(({ faction }) => faction === name).map((npc) => ({ id: npc.id, memberOf: { id } })),
    );
    expect(tension).toBeCloseTo(
      mean((ends) => ends.includes(name)),
      1,
    );
    expect(tensionHistory.at(-1)).toEqual({ week: 1, tension });
    for (const other of standings)
      expect(other.tension).toBeCloseTo(
        mean((ends) => ends.includes(name) && ends.includes(other.faction.name)),
        1,
      );
  }
  expect(factions.flatMap(({ standings }) => standings)).not.toEqual([]);
});

test('a faction remembers who joined and who left', async () => {
  const history = 'memberHistory { week joined { id } left { id } }';
  const { faction, week } = await live.read(`faction(name: ${q(NEW_FACTION)}) { ${history} }
    week(number: 0) { faction(name: ${q(convert.faction)}) { members { id } ${history} } }`);
  expect(faction.memberHistory).toEqual([{ week: 1, joined: [{ id: convert.id }], left: [] }]);
  const [founding, parting] = week.faction.memberHistory;
  expect(idsOf(founding.joined).sort()).toEqual(idsOf(week.faction.members).sort());
  expect(parting).toMatchObject({ week: 1, left: [{ id: convert.id }] });
});

test("a filter takes a faction's name in any case or its id, and finds nobody in a week from before it was founded", async () => {
  const { faction } = await live.read(`faction(name: ${q(NEW_FACTION)}) { id }`);
  for (const called of [NEW_FACTION.toUpperCase(), faction.id]) {
    const cast = `npcs(faction: ${q(called)}) { id }`;
    const query = `{ liveSeason { ${cast} week(number: 0) { ${cast} } tensionReport(faction: ${q(called)}) { points { week } } } }`;
    expect((await ask(query)).data.liveSeason).toEqual({
      npcs: [{ id: convert.id }],
      week: { npcs: [] },
      tensionReport: { points: [{ week: 0 }, { week: 1 }] },
    });
  }
});

test('a faction that only an unsent edit has is unknown to an analyst', async () => {
  await editorOf(app, (await live.read('id')).id, { name: 'Bo', role: 'AUTHOR' }).edit('Npc', convert.id, {
    faction: 'The Quiet Oar',
  });
  const query = '{ liveSeason { npcs(faction: "The Quiet Oar") { id } } }';
  expect((await app.query(query)).liveSeason.npcs).toEqual([]);
  expect((await inProcess(app, ANALYST).execute({ query })).errors[0].message).toMatch(
    /choose among .*The Night Rowers/,
  );
});

test('lines are filtered by speaker, faction, kind and trigger together', async () => {
  const { lines } = await live.read('lines { id kind trigger speaker { id } }');
  const theirs = lines.filter(({ speaker }) => speaker.id === convert.id);
  const [{ kind, trigger }] = theirs;
  const found = async (filter: string) => idsOf((await live.read(`lines(${filter}) { id }`)).lines);
  expect(await found(`speaker: ${q(convert.name)}`)).toEqual(idsOf(theirs));
  expect(await found(`faction: ${q(NEW_FACTION)}, kind: ${kind}, trigger: ${trigger}`)).toEqual(
    idsOf(theirs.filter((line) => line.kind === kind && line.trigger === trigger)),
  );
});

test("beats are filtered by an NPC's name or id, and by faction", async () => {
  const { beats } = await live.read('beats(happened: true) { id npcs { id name faction } }');
  const { id, name, faction } = beats.flatMap(({ npcs }) => npcs).find((npc) => npc.faction);
  const found = async (filter: string) =>
    idsOf((await live.read(`timeline(${filter}) { nodes { id } }`)).timeline.nodes);
  const theirs = await found(`npcId: ${q(id)}`);
  expect(theirs).not.toEqual([]);
  expect(await found(`npcId: ${q(name)}`)).toEqual(theirs);
  expect(await found(`faction: ${q(faction)}`)).toEqual(expect.arrayContaining(theirs));
  expect(await found(`faction: ${q(NEW_FACTION)}`)).toEqual(await found(`npcId: ${q(convert.id)}`));
});

test('a diff is filtered by type, kind, speaker and faction, as objects and as a table', async () => {
  const diff = async (selection: string) => (await live.read(`diffWeeks(from: 0, to: 1) { ${selection} }`)).diffWeeks;
  const found = async (filter: string) =>
    (await diff(`changes(${filter}) { identity }`)).changes.map(({ identity }) => identity);
  const { changes } = await diff('changes { identity type kind }');
  const added = changes.filter(({ type, kind }) => type === 'Line' && kind === 'ADDED').map(({ identity }) => identity);
  expect(await found('types: LINE, kinds: ADDED')).toEqual(added);

  const lines = (await live.read('lines { key speaker { id } }')).lines.filter(({ key }) => added.includes(key));
  const { speaker } = lines[0];
  expect(await found(`speaker: ${q(speaker.id)}, types: LINE, kinds: ADDED`)).toEqual(
    lines.filter((line) => line.speaker.id === speaker.id).map(({ key }) => key),
  );
  for (const faction of [NEW_FACTION, convert.faction])
    expect(await found(`faction: ${q(faction)}, types: NPC`)).toContain(convert.id);
  expect(await found(`faction: ${q(NEW_FACTION)}, types: NPC`)).toEqual([convert.id]);
  const { csv } = await diff(`csv(npc: ${q(convert.name)}, types: NPC)`);
  expect(
    csv
      .trim()
      .split('\n')
      .slice(1)
      .filter((row) => !row.includes(convert.name)),
  ).toEqual([]);
  expect(csv).toContain(NEW_FACTION);
});

test("a game's own id is left as it is, however like a scoped one it looks", () => {
  const given = {
    events: [{ id: '7@live', playerId: 'ada@season:live', note: 'x@record:found' }],
    name: 'a@live/b.md',
  };
  expect(plainArguments(given, contextFor(app, null))).toEqual(given);
});

test("every NPC's faction costs the statements of one NPC's", async () => {
  const fields = 'id memberOf { tensionHistory { week } memberHistory { week } standings { tensionHistory { week } } }';
  async function statementsOf(selection: string) {
    const statements = vi.spyOn(pg.Client.prototype, 'query');
    await live.read(selection);
    const sent = statements.mock.calls.filter(([statement]) => /"Package"/.test(statement.text ?? statement));
    statements.mockRestore();
    return sent.length;
  }
  const one = await statementsOf(`npc(id: ${q(convert.id)}) { ${fields} }`);
  expect(one).toBeGreaterThan(0);
  expect(await statementsOf(`npcs { ${fields} }`)).toBe(one);
});
