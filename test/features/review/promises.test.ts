import { createWriteStream } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { findDifferences } from '../../../src/features/publishing/folder-differences.ts';
import { restore } from '../../../src/features/publishing/restore.ts';
import { dumpWorld } from '../../../src/platform/backup/dump.ts';
import { openTestAppIn } from '../../support/app.ts';
import { editorOf } from '../../support/editing.ts';
import { packageFaults, readPackages } from '../../support/packages.ts';
import { createTestFolder } from '../../support/platform.ts';
import { approveDraft, forgeDraft, goLive, mutate, q, readPackage, runJob, runWeeks } from '../../support/world.ts';

// PROMISE_SEED and PROMISE_STEPS run other and longer sequences.
const SEED = Number(process.env.PROMISE_SEED ?? 5);
const STEPS = Number(process.env.PROMISE_STEPS ?? 70);
const MARKER = 'Zyxwort';

const AUTHOR = { name: 'Bea', role: 'AUTHOR' };
const REVIEWER = { name: 'Rex', role: 'REVIEWER' };

let folder;
let app;
let seasonId;
let live;
let draft;
let serial = 0;
let locked = new Map();
/** The test's own account of people's edits: each has a word of its own, and `passed` once someone has chosen to send it. */
let edits = [];
let backup;
let view;

async function open(liveId?: string) {
  app = await openTestAppIn({ ...folder, remove() {} });
  seasonId = liveId ?? (await goLive(app, { weeks: 6 })).seasonId;
  live = editorOf(app, seasonId);
}

beforeAll(async () => {
  folder = await createTestFolder();
  await open();
  await OPERATIONS.backUp();
  await OPERATIONS.look(0);
});
afterAll(() => app.close().finally(folder.remove));

const pick = (list, n) => list[n % list.length];
const words = (n) =>
  `${['Eels', 'Coal', 'Rope', 'Tar', 'Reeds'][n % 5]} by the ${++serial}th, lot ${serial * 7}, tally ${n}.`;
const everyday = async (n) =>
  pick(
    (await live.read('lines { key text quest { key } }')).lines.filter(({ quest }) => !quest),
    n,
  );
const someone = async (n) =>
  pick(
    (await live.read('npcs { id name departing }')).npcs.filter(({ departing }) => !departing),
    n,
  );

const wordsIn = (pack) => new Set(JSON.stringify(pack).match(/\bzq\d+x\b/g));

/** `make` is given the edit's word, and answers as an edit does. */
async function editing(passed: boolean, make) {
  const word = `zq${++serial}x`;
  const { proposal } = await make(word);
  edits.push({ word, id: proposal?.id, passed });
}

const giveRole =
  (caller, more = {}) =>
  (n) =>
    editing(!caller && !('madeFor' in more), async (word) =>
      editorOf(app, seasonId, caller).edit('Npc', (await someone(n)).id, { role: `Keeper of ${word}` }, more),
    );

async function decide(action: string, n: number, caller, passed: boolean) {
  const { nodes } = (await app.query('{ proposals { nodes { id } } }')).proposals;
  if (nodes.length === 0) return;
  const { id } = pick(nodes, n);
  const [edit, before] = [edits.find((one) => one.id === id), wordsIn(readPackage(app))];
  await mutate(
    app,
    `${action}(id: ${q(id)})`,
    action === 'sendProposal' ? 'Package' : 'Proposal',
    '__typename',
    caller,
  );
  if (edit) edit.passed = passed;
  const news = [...wordsIn(readPackage(app))].filter((word) => !before.has(word));
  expect(news).toEqual(action === 'sendProposal' && edit ? [edit.word] : []);
}

const contentNow = async () => [
  seasonId,
  (await app.query('{ package { version } }')).package.version,
  await live.read('npcs { version } lines { version } heldWeek { id npcs { version } lines { version } }'),
];

const OPERATIONS = {
  propose: giveRole(AUTHOR),
  proposeAgain: giveRole(AUTHOR),
  async proposeForHeldWeek(n) {
    if (!(await live.held('id'))) await runJob(app, 'stageWeek');
    await giveRole(AUTHOR, { inHeldWeek: true })(n);
  },
  proposeLine: (n) =>
    editing(false, async (word) =>
      editorOf(app, seasonId, AUTHOR).edit('Line', (await everyday(n)).key, { text: `${words(n)} Ask ${word}.` }),
    ),
  edit: giveRole(undefined),
  editAsOldProgram: giveRole(undefined, { madeFor: undefined }),
  pass: (n) => decide('passProposal', n, REVIEWER, true),
  passAsAuthor: (n) => decide('passProposal', n, AUTHOR, false),
  send: (n) => decide('sendProposal', n, REVIEWER, true),
  withdraw: (n) => decide('withdrawProposal', n, REVIEWER, false),
  async canonAsAuthor(n) {
    const beast = `${['mauve', 'ochre', 'teal'][n % 3]} heron ${++serial}`;
    await live.hotfix((await everyday(n)).key, `I saw ${beast} today. ${words(n)}`).catch(() => {});
    const canon = q({ truths: [{ key: `TRUTH_${serial}`, statement: `Bird ${serial} is grey.`, forbids: [beast] }] });
    await mutate(app, `importCanon(content: ${q(canon)})`, 'CanonChange', 'unchanged', AUTHOR);
  },
  /** Opens a dialog, and leaves it open. */
  async look(n) {
    const acts = [
      ['runEffect', (basis) => runJob(app, `runWeek(basis: ${basis})`)],
      ['releaseEffect', (basis) => mutate(app, `releaseWeek(basis: ${basis})`, 'Week', 'id', REVIEWER)],
      ['publishEffect', (basis) => mutate(app, `publishEdits(basis: ${basis})`, 'Package', 'name')],
      ['rollbackEffect(toWeek: 0)', (basis) => mutate(app, `rollBack(toWeek: 0, basis: ${basis})`, 'Package', 'name')],
    ];
    for (const [field, act] of acts.map((_, at) => pick(acts, n + at))) {
      const answer = await app.query(`{ effect: ${field} { basis } }`).catch(() => undefined);
      if (!answer) continue;
      view = { act: () => act(q(answer.effect.basis)), content: await contentNow() };
      return;
    }
  },
  async actOnOldView() {
    const content = await contentNow();
    await view.act();
    expect(content).toEqual(view.content);
  },
  async lookAndAct(n) {
    await OPERATIONS.look(n);
    await OPERATIONS.actOnOldView();
  },
  editAsDraft: giveRole(undefined, { madeFor: 'DRAFT' }),
  async backUp() {
    backup = { file: join(folder.path, `${++serial}.backup`), ...structuredClone({ seasonId, edits, locked }) };
    await dumpWorld(app.db, createWriteStream(backup.file));
  },
  async restore() {
    expect(packageFaults(app)).toEqual([]);
    await app.close();
    const { lostPackages } = await restore(folder.settings, backup.file, { replace: true });
    await open(backup.seasonId);
    ({ edits, locked } = structuredClone(backup));
    draft = undefined;
    for (const name of lostPackages) {
      await mutate(app, `withdrawLostPackage(name: ${q(name)}, reason: "Lost.")`, 'LostPackage', 'name');
    }
  },
  week: () => runWeeks(app),
  anotherWeek: () => runWeeks(app),
  racingWeeks: () => Promise.allSettled([runWeeks(app), runWeeks(app)]),
  stage: () => runJob(app, 'stageWeek'),
  release: () => mutate(app, 'releaseWeek', 'Week', 'id'),
  releaseAgain: () => mutate(app, 'releaseWeek', 'Week', 'id'),
  discard: () => mutate(app, 'discardWeek', 'Week', 'id'),
  async drop(n) {
    const nodes = (await live.held('mutations(status: ACCEPTED) { nodes { id } }'))?.mutations.nodes;
    if (nodes) await runJob(app, `dropMutation(mutationId: ${q(pick(nodes, n).id)})`);
  },
  async lock(n) {
    const { key } = await everyday(n);
    await live.lock(key);
    locked.set(
      key,
      (await live.read(`entity(identity: ${q(key)}) { ... on Line { speaker { id } } }`)).entity.speaker.id,
    );
  },
  hotfix: async (n) => live.hotfix((await everyday(n)).key, words(n)),
  hotfixDuringWeek: async (n) => Promise.allSettled([runWeeks(app), live.hotfix((await everyday(n)).key, words(n))]),
  forbiddenHotfix: async (n) => live.hotfix((await everyday(n)).key, `Meet me at the tenth lock. ${words(n)}`),
  leakingEdit: async (n) => live.edit('Npc', (await someone(n)).id, { goal: 'Unmask the Night Painter' }),
  move: async (n) =>
    live.edit('Npc', (await someone(n)).id, {
      locationId: pick((await live.read('locations { id }')).locations, n).id,
    }),
  rename: async (n) =>
    live.edit('Npc', (await someone(n)).id, {
      name: `Quill${'aeiou'[n % 5]}n Marsh${String.fromCharCode(97 + (++serial % 26))}`,
    }),
  publish: () => mutate(app, 'publishEdits', 'Package', 'name'),
  rollBack: async (n) => live.rollBack(n % Math.max(1, (await live.read('story { week }')).story.week)),
  async forge(n) {
    draft = editorOf(app, (await forgeDraft(app, { reveals: {}, cast: {}, weeks: 6 }, n)).seasonId);
    await draft.edit('Npc', (await draft.read('npcs { id }')).npcs.at(-1).id, { goal: `Grow ${MARKER}` });
  },
  async approve() {
    if (!draft) return;
    await draft.edit('Npc', (await draft.read('npcs { id }')).npcs.at(-1).id, { goal: 'Grow leeks' });
    await approveDraft(app, await draft.approvalId());
    [live, draft] = [draft, undefined];
    seasonId = (await live.read('id')).id;
    locked.clear();
  },
};

test('random sequences of operations keep the promises', { timeout: 3_600_000 }, async () => {
  const names = Object.keys(OPERATIONS);
  const options = { seed: SEED, unbiased: true };
  // Rounds of every operation, each in an order of its own, so that a short run still has them all.
  const round = fc.shuffledSubarray(names, { minLength: names.length });
  const order = fc.sample(round, { ...options, numRuns: Math.ceil(STEPS / names.length) }).flat();
  const steps = fc.sample(fc.nat(1000), { ...options, numRuns: STEPS }).map((n, at) => [order[at], n]);
  const canon = await app.db.truth.findMany({ select: { key: true, statement: true } });
  const manifests = new Map();
  const done = [];

  for (const [name, n] of steps) {
    const state = async () => [await app.db.package.count(), await app.db.snapshot.count()];
    const before = await state();
    const refusal = await OPERATIONS[name](n).then(
      () => null,
      (error) => error,
    );
    done.push(`${name} ${n}${refusal ? ` (${refusal.message})` : ''}`);
    const history = done.join('\n');
    if (refusal) {
      expect(refusal.code ?? refusal.extensions?.code ?? 'UNEXPECTED', history).not.toBe('UNEXPECTED');
      if (name !== 'approve' && name !== 'canonAsAuthor') expect(await state(), history).toEqual(before);
    }
    expect(await app.db.job.count({ where: { errorCode: 'UNEXPECTED' } }), history).toBe(0);
    expect(await app.db.season.count({ where: { status: 'LIVE' } }), history).toBe(1);
    const chosen = new Set(edits.flatMap(({ word, passed }) => (passed ? [word] : [])));
    const unchosen = [...wordsIn(readPackages(app))].filter((word) => !chosen.has(word));
    expect(unchosen, history).toEqual([]);
    expect(await findDifferences(app), history).toEqual([]);
    expect(
      readPackages(app).map(({ folder }) => folder),
      history,
    ).toEqual((await app.db.package.findMany({ orderBy: { version: 'asc' } })).map(({ name }) => name));
    const keys = (await live.read('lines { key }')).lines.map(({ key }) => key);
    const speakers = (await live.read('npcs { id }')).npcs.map(({ id }) => id);
    expect(
      [...locked].filter(([key, speaker]) => speakers.includes(speaker) && !keys.includes(key)),
      history,
    ).toEqual([]);
    for (const { version, files } of await app.db.package.findMany({
      select: { version: true, files: { orderBy: { name: 'asc' } } },
    })) {
      expect(files, history).toEqual(manifests.get(version) ?? files);
      manifests.set(version, files);
    }
  }

  const packages = readPackages(app);
  expect(packageFaults(app), done.join('\n')).toEqual([]);
  expect(manifests.size).toBeGreaterThan(STEPS / 8);
  if (process.env.PROMISE_SEED) console.log(done.join('\n'));
  expect(JSON.stringify(packages)).not.toMatch(new RegExp(`${MARKER}|tenth lock`, 'i'));
  const told = packages.findIndex(({ revelations }) =>
    revelations.some(({ text }) => text.includes('painting them lower')),
  );
  expect(JSON.stringify(packages.slice(0, told < 0 ? undefined : told))).not.toMatch(
    /Night Painter|painting them lower/i,
  );
  expect(await app.db.truth.findMany({ select: { key: true, statement: true } })).toEqual(
    expect.arrayContaining(canon),
  );
});
