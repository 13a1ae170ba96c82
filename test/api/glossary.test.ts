import { createWriteStream } from 'node:fs';
import { join } from 'node:path';
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { openApp } from '../../src/app.ts';
import { loadCanon } from '../../src/features/gate/canon-store.ts';
import { dumpWorld } from '../../src/platform/backup/dump.ts';
import { restoreWorld } from '../../src/platform/backup/restore.ts';
import { openTestApp } from '../support/app.ts';
import { startModelServer } from '../support/model-server.ts';
import { createTestFolder } from '../support/platform.ts';
import { mutate, q, runJob } from '../support/world.ts';

const LORE = {
  'w/people/Marlon Reed.md': '---\noccupation: Assassin\nfaction: "[[The Reed Knives]]"\nlocation: Larch\n---',
  'w/people/Oda Fenn.md': '---\naliases: [Pip]\n---\nOda Fenn is a miller. Pip sweeps her floor.',
  'w/people/The Pilot.md': '---\noccupation: Pilot\n---',
  'w/people/Ilse Varga.md': 'Ilse Varga is a weaver.',
  'w/people/south/Ilse Varga.md': 'Ilse Varga is a judge.',
  'w/people/Language.md': 'Few can write it down.',
  'w/places/Larch.md': 'Larch is a town. Nothing floats there unless Quennel allows it.',
  'w/secret/The Reed Knives.md': '---\ntype: faction\n---\nThe Reed Knives drown people.',
  'w/secret/Vex Tarn.md': '---\ntype: npc\n---\nVex Tarn is a poisoner.',
};
const ANALYST = { name: 'ada', role: 'ANALYST' };
const ENTRY =
  'name kind aliases living doubt usable role summary secret excluded corrected sheet { trait value by hidden passage { text } }';

const model = await startModelServer();
const app = await openTestApp({
  env: { ...model.env, WORLDFORGE_JUDGE_MODEL: 'gpt-6-trusted', WORLDFORGE_LOG_LEVEL: 'silent' },
});
const importLore = (files) =>
  mutate(
    app,
    `importLore(files: [${Object.entries(files).map(([name, content]) => `{ name: ${q(name)}, content: ${q(content)} }`)}], index: false)`,
    'LoreImport',
    '__typename',
  );
const glossary = async (secrets, caller?) =>
  Object.fromEntries(
    (await app.query(`{ glossary(secrets: ${secrets}) { ${ENTRY} } }`, {}, caller)).glossary.map((entry) => [
      entry.name,
      entry,
    ]),
  );
const edit = (field, caller?) => mutate(app, field, 'GlossaryEntry', ENTRY, caller);
const correct = (name, changes) => edit(`correctGlossaryEntry(name: ${q(name)}, changes: { ${changes} })`);
const jobsOf = ({ sheet }) => sheet.filter(({ trait }) => trait === 'JOB').map(({ value }) => value);
const SECRETS = /Assassin|Knives|Vex|poison|Smuggler/i;

beforeAll(() => importLore(LORE));
afterAll(() => Promise.all([app.close(), model.close()]));

describe('secrets', () => {
  test('an author sees a held-back job as hidden, with its passage, and an analyst sees no sign of it', async () => {
    expect((await glossary(true))['Marlon Reed'].sheet).toContainEqual({
      trait: 'JOB',
      value: 'Assassin',
      by: 'RULES',
      hidden: true,
      passage: { text: expect.stringContaining('Occupation: Assassin') },
    });
    expect(JSON.stringify(await glossary(false, ANALYST))).not.toMatch(SECRETS);
    await expect(glossary(true, ANALYST)).rejects.toThrow(/may not see secret lore/);
    await expect(edit('excludeGlossaryEntry(name: "Larch")', ANALYST)).rejects.toThrow();
  });

  test('no correction carries a secret to a writer', async () => {
    await correct(
      'Marlon Reed',
      'add: [{ trait: JOB, value: "Assassin" }, { trait: FACTION, value: "The Reed Knives", hidden: false }]',
    );
    await correct(
      'Oda Fenn',
      'add: [{ trait: JOB, value: "Smuggler", hidden: true }], summary: "She pays Vex Tarn.", addAliases: ["Friend of the Reed Knives"]',
    );
    await correct('Vex Tarn', 'kind: PERSON, living: true');
    await edit('mergeGlossaryEntries(name: "Vex Tarn", into: "Oda Fenn")');
    expect(jobsOf((await glossary(true))['Oda Fenn'])).toEqual(expect.arrayContaining(['Smuggler', 'poisoner']));
    expect(JSON.stringify(await glossary(false, ANALYST))).not.toMatch(SECRETS);
    for (const name of ['Marlon Reed', 'Oda Fenn', 'Vex Tarn'])
      await mutate(app, `resetGlossaryEntry(name: ${q(name)})`, 'ResetGlossaryEntrySuccess', 'data');
    expect(await app.db.glossaryCorrection.count()).toBe(0);
  });

  test('a hidden job is told with the draft, and its holder has a cover', async () => {
    const brief = {
      theme: 'Larch floods',
      toneGuide: 'Dry',
      requiredTruths: [],
      counts: { npcs: 4, vassalsPerClass: 0, chapters: 1, locations: 2 },
    };
    const named = app.settings.model;
    app.settings.model = undefined;
    const { approvalId } = await runJob(app, `generateSeason(briefFile: ${q(JSON.stringify(brief))}, seed: 1)`);
    app.settings.model = named;
    const read = `{ approval(id: ${q(approvalId)}) { npcs { name role } hiddenJobs { name cover job { value } } } }`;
    const { npcs, hiddenJobs } = (await app.query(read)).approval;
    const { role } = npcs.find(({ name }) => name === 'Marlon Reed');
    expect(role).not.toMatch(/Local figure|Assassin/);
    expect(hiddenJobs).toEqual([{ name: 'Marlon Reed', cover: role, job: { value: 'Assassin' } }]);
    expect((await app.query(read, {}, ANALYST)).approval.hiddenJobs).toBeNull();
  });
});

describe('a model', () => {
  const reads = () => model.requests.filter(({ pass }) => /sheets/i.test(pass));
  /** Says the same of every passage, so only what a passage holds can stick. */
  const reading = [
    {
      name: 'Quennel',
      kind: 'person',
      life: 'alive',
      facts: [
        { trait: 'job', words: 'dragon tamer' },
        { trait: 'home', words: 'Larch' },
      ],
    },
    { name: 'Language', kind: 'topic', life: 'unsaid', facts: [] },
    { name: 'Marlon Reed', kind: 'person', life: 'unsaid', facts: [{ trait: 'rank', words: 'Assassin' }] },
  ];
  const script = ({ answer }) => ({ answer: Object.fromEntries(Object.keys(answer).map((key) => [key, reading])) });

  test('it stops short of the budget, reads the rest next time, and sends secrets only to the judge', async () => {
    model.reset();
    model.script = script;
    const { runTokens } = app.settings;
    app.settings.runTokens = 4000;
    const first = await runJob(app, 'readLore');
    app.settings.runTokens = runTokens;
    expect(first.read * first.unread).toBeGreaterThan(0);
    expect((await app.query('{ unreadLore }')).unreadLore).toBe(first.unread);
    expect(await runJob(app, 'readLore')).toEqual({ read: first.unread, unread: 0 });
    expect([
      ...new Set(
        reads()
          .filter(({ prompt }) => SECRETS.test(prompt))
          .map(({ body }) => body.model),
      ),
    ]).toEqual(['gpt-6-trusted']);
    expect(model.faults).toEqual([]);
  });

  test('what it read is on the sheets, if the passage holds it, and a secret reading stays hidden', async () => {
    const open = await glossary(false, ANALYST);
    expect(open.Language).toMatchObject({ kind: 'TOPIC', doubt: null });
    expect(open.Quennel.sheet.map(({ trait, value, by }) => [trait, value, by])).toEqual([
      ['HOME', 'Larch', 'MODEL'],
      ['LIFE', 'alive', 'MODEL'],
    ]);
    expect(JSON.stringify(open)).not.toMatch(SECRETS);
    expect((await glossary(true))['Marlon Reed'].sheet).toContainEqual(
      expect.objectContaining({ by: 'MODEL', hidden: true }),
    );
  });

  test('only a changed passage is read again, and one that cannot be read is not paid for twice', async () => {
    model.reset();
    model.script = () => 'refusal';
    await importLore({ ...LORE, 'w/places/Orsa.md': 'Orsa is a hamlet.' });
    expect(await runJob(app, 'readLore')).toEqual({ read: 1, unread: 0 });
    expect(await runJob(app, 'readLore')).toEqual({ read: 0, unread: 0 });
    expect(reads().map(({ body }) => body.messages[1].content)).toEqual(Array(2).fill('1. "Orsa\\nOrsa is a hamlet."'));
    expect((await glossary(false)).Orsa.kind).toBe('PLACE');
    await app.db.glossaryReading.deleteMany();
  });
});

describe('corrections', () => {
  test('an author settles a doubt, changes a sheet and adds a name that was missed', async () => {
    expect((await glossary(true)).Language).toMatchObject({ doubt: 'KIND', usable: false });
    expect(await correct('Language', 'kind: TOPIC')).toMatchObject({ kind: 'TOPIC', doubt: null, corrected: true });
    await correct('Oda Fenn', 'add: [{ trait: JOB, value: "Baker" }], remove: [{ trait: JOB, value: "miller" }]');
    expect(jobsOf((await glossary(false))['Oda Fenn'])).toEqual(['Baker']);
    expect(await correct('Quennel', 'kind: PERSON')).toMatchObject({ usable: true });
    expect(await correct('Quennel', 'living: false')).toMatchObject({ living: false, usable: false });
  });

  test('a split parts an alias or a namesake, and undoes a merge', async () => {
    expect(await edit('splitGlossaryEntry(name: "Oda Fenn", newName: "Pip")')).toMatchObject({
      name: 'Pip',
      kind: 'PERSON',
    });
    expect(
      jobsOf(
        await edit('splitGlossaryEntry(name: "Ilse Varga", newName: "Ilse of the South", sourceNames: ["south"])'),
      ),
    ).toEqual(['judge']);
    const merged = await edit('mergeGlossaryEntries(name: "The Pilot", into: "Ilse Varga")');
    expect([merged.aliases, jobsOf(merged)]).toEqual([['The Pilot'], ['weaver', 'Pilot']]);
    expect(jobsOf(await edit('splitGlossaryEntry(name: "Ilse Varga", newName: "The Pilot")'))).toEqual(['Pilot']);
    expect(await glossary(false)).toMatchObject({
      'Ilse Varga': { aliases: [], role: 'weaver' },
      'Oda Fenn': { aliases: [] },
    });
  });

  test('an excluded entry is kept from writers, and shown to authors', async () => {
    expect(await edit('excludeGlossaryEntry(name: "The Pilot")')).toMatchObject({
      excluded: true,
      usable: false,
      secret: false,
    });
    const lore = await app.lore.forWriter({ sourceNames: undefined, canon: await loadCanon(app.db) });
    expect(lore.glossary.map(({ name }) => name)).not.toContain('The Pilot');
  });

  test.each([
    ['correctGlossaryEntry(name: "Nobody", changes: { living: true })', /no entry named "Nobody"/],
    ['correctGlossaryEntry(name: "Nobody", changes: { kind: PERSON })', /never names "Nobody"/],
    ['correctGlossaryEntry(name: "Larch", changes: { add: [{ trait: JOB, value: "Guard" }] })', /A place has no job/],
    ['correctGlossaryEntry(name: "Larch", changes: { add: [{ trait: SORT, value: " " }] })', /has no letters/],
    [
      'correctGlossaryEntry(name: "Larch", changes: { add: [{ trait: SORT, value: "town", hidden: true }] })',
      /make that passage secret/,
    ],
    [`correctGlossaryEntry(name: "Larch", changes: { summary: "${'x'.repeat(601)}" })`, /at most 600/],
    ['correctGlossaryEntry(name: "Larch", changes: { addAliases: ["Orsa"] })', /merge the two/],
    ['mergeGlossaryEntries(name: "Larch", into: "larch")', /into itself/],
    ['mergeGlossaryEntries(name: "Oda Fenn", into: "Vex Tarn")', /merge Vex Tarn into Oda Fenn instead/],
    ['splitGlossaryEntry(name: "Larch", newName: "Elm")', /no alias of Larch/],
  ])('a bad one is refused, and changes nothing (%#)', async (field, message) => {
    const before = await app.db.glossaryCorrection.findMany();
    await expect(edit(field)).rejects.toThrow(message);
    expect(await app.db.glossaryCorrection.findMany()).toEqual(before);
  });

  test('they outlast a note that is moved and rewritten, and a backup', async () => {
    await mutate(app, 'removeLore(sourceNames: ["w/people/Oda Fenn.md"])', 'RemoveLoreSuccess', 'data');
    await importLore({ 'w/people/old/Oda Fenn.md': 'Oda Fenn is a miller with a bad knee.' });
    expect(jobsOf((await glossary(false))['Oda Fenn'])).toEqual(['Baker']);

    const folder = await createTestFolder();
    const file = join(folder.path, 'world.backup');
    await dumpWorld(app.db, createWriteStream(file));
    await restoreWorld(folder.settings, { file, replace: true, prepare: async () => async () => {} });
    const restored = await openApp(folder.settings);
    onTestFinished(() => restored.close().finally(folder.remove));
    const view = { sourceNames: undefined, canon: await loadCanon(app.db), secrets: true };
    expect(await restored.lore.glossary(view)).toEqual(await app.lore.glossary(view));
  });
});
