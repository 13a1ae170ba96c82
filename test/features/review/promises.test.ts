import fc from 'fast-check';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { openTestApp } from '../../support/app.ts';
import { editorOf } from '../../support/editing.ts';
import { packageFaults, readPackages } from '../../support/packages.ts';
import { approveDraft, forgeDraft, goLive, mutate, q, runJob, runWeeks } from '../../support/world.ts';

// PROMISE_SEED and PROMISE_STEPS run other and longer sequences.
const SEED = Number(process.env.PROMISE_SEED ?? 5);
const STEPS = Number(process.env.PROMISE_STEPS ?? 40);
const MARKER = 'Zyxwort';

let app;
let live;
let draft;
let serial = 0;
const locked = new Map();

beforeAll(async () => {
  app = await openTestApp();
  live = editorOf(app, (await goLive(app, { weeks: 6 })).seasonId);
});
afterAll(() => app.close());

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

const OPERATIONS = {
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
    locked.clear();
  },
};

test('random sequences of operations keep the promises', { timeout: 3_600_000 }, async () => {
  const steps = fc.sample(fc.tuple(fc.constantFrom(...Object.keys(OPERATIONS)), fc.nat(1000)), {
    seed: SEED,
    numRuns: STEPS,
    unbiased: true,
  });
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
      expect(refusal.code ?? 'UNEXPECTED', history).not.toBe('UNEXPECTED');
      if (name !== 'approve') expect(await state(), history).toEqual(before);
    }
    expect(await app.db.job.count({ where: { errorCode: 'UNEXPECTED' } }), history).toBe(0);
    expect(await app.db.season.count({ where: { status: 'LIVE' } }), history).toBe(1);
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
  expect(packages.map(({ manifest }) => manifest.version)).toEqual(packages.map((_, at) => at + 1));
  expect(packages.length).toBeGreaterThan(STEPS / 8);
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
