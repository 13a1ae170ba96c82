import { afterAll, beforeAll, beforeEach, describe, expect, test } from 'vitest';
import { openTestApp } from '../../support/app.ts';
import { editorOf } from '../../support/editing.ts';
import { objecting } from '../../support/model-judge.ts';
import { startModelServer } from '../../support/model-server.ts';
import {
  approveDraft,
  forgeDraft,
  importExample,
  mutate,
  q,
  readPackage,
  runJob,
  runWeeks,
} from '../../support/world.ts';
import { askedOf, foreign, shippedStrings, translating } from './translator.ts';

const [AUTHOR, REVIEWER, ANALYST] = ['AUTHOR', 'REVIEWER', 'ANALYST'].map((role) => ({
  name: role.toLowerCase(),
  role,
}));
const LEAK = 'Die Pegelwärterin malt nachts die Striche tiefer.';
const SECRET = /painting them lower|Night Painter/;
const judging = (request) => {
  const secrets = JSON.stringify(askedOf(request).secrets ?? '');
  const leaks = [
    [LEAK, 'reveals', 'painting them lower'],
    ['Der Käse', 'reveals', 'cheese'],
  ];
  const kept = leaks.filter(([, , words]) => secrets.includes(words));
  return objecting(...kept, ['zehnte Schleuse', 'contradicts', 'never been a tenth'])(request);
};

let app, model, lead, seasonId;
const script = (instead?) => {
  model.script = (request) => translating(instead)(request) ?? judging(request);
};
const asked = () => model.requests.filter(({ pass }) => pass === 'translation').map(askedOf);
const askedTexts = () => asked().flatMap(({ texts }) => Object.values(texts));

const ROW =
  'key lineId kind field speaker context source week secret status translation translatedBy model problem proposed';
const table = (args = '') => `strings(locale: "de" ${args}) { withheld rows { ${ROW} } }`;
const rows = async (args = '') => (await lead.read(table(args))).strings.rows;
const give = (mutation, pairs, caller?) =>
  editorOf(app, seasonId, caller).call(
    mutation,
    { locale: 'de', translations: pairs.map(([{ lineId }, text]) => ({ lineId, text })) },
    'TranslationImport',
    'imported problems { code }',
  );
const publish = () => mutate(app, 'publishEdits', 'Package', 'name');

beforeAll(async () => {
  model = await startModelServer();
  const { WORLDFORGE_MODEL: name, ...service } = model.env;
  app = await openTestApp({ env: service });
  await importExample(app);
  const draft = await forgeDraft(app, {
    reveals: { TRUTH_THE_GAUGES: 2 },
    counts: { npcs: 6, vassalsPerClass: 1, chapters: 3, locations: 4 },
  });
  Object.assign(app.settings, { judgeModel: name, translationModel: name });
  ({ seasonId } = draft);
  lead = editorOf(app, seasonId);
  await lead.settings({ locales: [{ locale: 'DE', notes: 'Everyone says du.' }] });
  script();
  await approveDraft(app, draft.approvalId);
}, 60_000);
afterAll(() => Promise.all([app?.close(), model?.close()]));

describe('a season that lists a locale', () => {
  test('goes live with every text translated and marked, and the model is shown nothing that is to come', async () => {
    const [pack, strings, all] = [readPackage(app), shippedStrings(app, 'de'), await rows('secrets: true')];
    const [npc, quest] = [pack.npcs[0], pack.quests[0]];
    expect(strings.get(`${npc.id}.goal`)).toEqual({ text: foreign(npc.goal), machine: true });
    const members = pack.npcs.filter(({ faction }) => faction);
    expect(members.map(({ id }) => strings.get(`${id}.faction`)?.text)).toEqual(
      members.map(({ faction }) => foreign(faction)),
    );
    expect(strings.get(`${quest.key}.journal`).text).toBe(foreign(quest.journal));
    expect(strings.get('revelations.0').text).toBe(foreign(pack.revelations[0].text));
    expect(new Set(all.map(({ week, status }) => `${week === null} ${status}`))).toEqual(
      new Set(['true MACHINE', 'false MISSING']),
    );

    const now = JSON.stringify(all.filter(({ week }) => week === null));
    const coming = all.filter(({ week, source }) => week !== null && !now.includes(q(source).slice(1, -1)));
    expect(coming.map(({ kind }) => kind)).toEqual(expect.arrayContaining(['chapter', 'beat', 'quest', 'line']));
    const shown = JSON.stringify([asked(), [...strings.values()].map(({ text }) => foreign(text))]);
    expect(coming.filter(({ source }) => shown.includes(source))).toEqual([]);
    expect(shown).not.toMatch(SECRET);
    expect(model.faults).toEqual([]);
  });

  test("gives the model the team's notes, each speaker's voice, and the names that it has settled", async () => {
    const { name, voice } = (await lead.read('npcs { name voice }')).npcs[0];
    expect(asked().find(({ speakers }) => speakers[name]).speakers[name].voice).toBe(voice);
    const using = asked().filter(({ texts }) =>
      Object.values(texts).some(({ text }) => text !== name && text.includes(name)),
    );
    expect(new Set(using.map(({ names }) => names[name]))).toEqual(new Set([foreign(name)]));
    expect(model.requests.find(({ pass }) => pass === 'translation').prompt).toMatch(
      /English into German.*Everyone says du/s,
    );
  });

  describe('afterwards', () => {
    beforeEach(() => {
      model.reset();
      script();
    });

    test('gives translators what is to come, but what may tell a secret only when asked, and an analyst neither', async () => {
      const [open, all] = [(await lead.read(table())).strings, await rows('secrets: true')];
      expect(open.rows).toEqual(all.filter(({ week }) => week === null || week < 2));
      expect(open.withheld).toBe(all.length - open.rows.length);
      expect(open.withheld).toBeGreaterThan(0);
      const { season } = await app.query(
        `{ season(id: ${q(seasonId)}) { ${table('secrets: true')} } }`,
        undefined,
        ANALYST,
      );
      expect(season.strings.rows).toEqual(all.filter(({ week }) => week === null));
    });

    test("ships an author's translation only once it is passed, and then in place of the model's", async () => {
      const row = (await rows()).find(({ field }) => field === 'journal');
      expect(await give('editTranslations', [[row, 'Such den Kahn.']], AUTHOR)).toEqual({ imported: 1, problems: [] });
      expect((await rows()).find(({ key }) => key === row.key)).toMatchObject({
        status: 'MACHINE',
        proposed: 'Such den Kahn.',
      });
      await expect(publish()).rejects.toMatchObject({ code: 'NOTHING_TO_PUBLISH' });

      const [{ id, diff }] = (await app.query('{ proposals { nodes { id diff { changes { label } } } } }')).proposals
        .nodes;
      expect(diff.changes).toEqual([{ label: row.source }]);
      await mutate(app, `sendProposal(id: ${q(id)})`, 'Package', 'name', REVIEWER);
      expect(shippedStrings(app, 'de').get(row.key)).toEqual({ text: 'Such den Kahn.' });
    });

    test('gathers rows that are typed one after another, to be passed or withdrawn as one', async () => {
      const [one, two] = (await rows()).filter(({ field }) => field === 'role');
      const waiting = async () =>
        (await app.query('{ proposals { nodes { id diff { changes { fields { before after } } } } } }')).proposals
          .nodes;
      const both = async () => (await rows()).filter(({ key }) => key === one.key || key === two.key);
      for (const caller of [AUTHOR, { name: 'ada', role: 'ADMIN' }]) {
        await give('editTranslations', [[one, 'Bäcker']], caller);
        const [seen] = await waiting();
        await give('editTranslations', [[two, 'Müllerin']], caller);
        await give('editTranslations', [[one, 'Bäckerin']], caller);
        const [{ id, diff }, ...others] = await waiting();
        expect(others).toEqual([]);
        expect(diff.changes).toEqual(['Müllerin', 'Bäckerin'].map((after) => ({ fields: [{ before: '', after }] })));
        if (caller === AUTHOR) {
          await expect(mutate(app, `passProposal(id: ${q(seen.id)})`, 'Proposal', 'id')).rejects.toThrow('added to it');
          await mutate(app, `passProposal(id: ${q(id)})`, 'Proposal', 'id');
        }
        expect((await both()).map(({ translation }) => translation)).toEqual(['Bäckerin', 'Müllerin']);
        await mutate(app, `withdrawProposal(id: ${q(id)})`, 'Proposal', 'id');
        expect(await both()).toEqual([one, two]);
      }
    });

    test('refuses a translation that tells a secret or breaks a truth in other words, is too long, or loses a placeholder', async () => {
      const all = await rows('secrets: true');
      const [line, title] = [all.find(({ kind }) => kind === 'line'), all.find(({ field }) => field === 'title')];
      const phrase = all.find(({ key }) => key === 'wording.objective.reach');
      const later = all.find(({ kind, secret }) => kind === 'line' && secret);
      const pairs = [
        [line, LEAK],
        [title, 'Sehr '.repeat(30)],
        [phrase, 'Geh nach {Ort}'],
        [later, LEAK],
        [all.find(({ kind }) => kind === 'vassal'), 'Die zehnte Schleuse'],
      ];
      expect(await give('editTranslations', pairs)).toEqual({
        imported: 1,
        problems: [
          { code: 'REVEALS_SECRET' },
          { code: 'TOO_LONG' },
          { code: 'PLACEHOLDER' },
          { code: 'CONTRADICTS_CANON' },
        ],
      });
    });

    test('translates a hotfix, and a text that returns has what a person made of it', async () => {
      const [line, other] = (await rows()).filter(
        ({ kind, context }) => kind === 'line' && /in passing|greet/.test(context),
      );
      await give('editTranslations', [[line, 'Schönes Wetter heute.']]);
      await lead.hotfix(line.key, 'Mind the wet rope on the steps.');
      expect(askedTexts().map(({ text }) => text)).toEqual(['Mind the wet rope on the steps.']);
      expect(asked()[0].speakers[line.speaker].sample).toEqual(expect.any(String));
      const { id } = readPackage(app).lines.find(({ key }) => key === line.key);
      expect(shippedStrings(app, 'de').get(id).text).toBe(foreign('Mind the wet rope on the steps.'));

      await lead.edit('Line', other.key, { text: 'Nobody has oiled that gate since spring.' });
      const edited = (await rows()).find(({ key }) => key === other.key);
      await give('editTranslations', [[edited, 'Das Tor quietscht.']]);
      const questKey = readPackage(app).quests[0].key;
      await lead.edit('Line', other.key, { text: other.source });
      await lead.edit('Quest', questKey, { reward: edited.source });
      expect((await rows()).find(({ key }) => key === `${questKey}.reward`)).toMatchObject({
        status: 'CURRENT',
        translation: 'Das Tor quietscht.',
      });
    });

    test("does not give one NPC the translation of another's role", async () => {
      const roles = async () => (await rows()).filter(({ kind, field }) => kind === 'npc' && field === 'role');
      for (const { key } of (await roles()).slice(-2)) await lead.edit('Npc', key.split('.')[0], { role: 'Baker' });
      await lead.confirmStale();
      await give('editTranslations', [[(await roles()).at(-2), 'Bäcker']]);
      expect((await roles()).slice(-2).map(({ translation }) => translation)).toEqual(['Bäcker', null]);
    });

    test("does its own texts again when a person changes a name's translation", async () => {
      const all = (await rows()).filter(({ week }) => week === null);
      const uses = ({ source: name }) =>
        all.filter(({ source, status }) => source !== name && source.includes(name) && status === 'MACHINE');
      const place = all.find((row) => row.kind === 'location' && row.field === 'name' && uses(row).length > 0);
      await give('editTranslations', [[place, 'Trödelkai']]);
      await runJob(app, `translateSeason(seasonId: ${q(seasonId)})`);
      expect(askedTexts().map(({ text }) => text)).toEqual(
        expect.arrayContaining(uses(place).map(({ source }) => source)),
      );
      expect(asked()[0].names[place.source]).toBe('Trödelkai');
      expect(askedTexts().length).toBeLessThan(all.length / 2);
    });

    test('takes back a translation that tells a secret which was added later', async () => {
      const row = (await rows()).find(({ kind, field }) => kind === 'location' && field === 'description');
      await give('editTranslations', [[row, 'Der Käse liegt unter der Brücke.']]);
      await publish();
      expect(shippedStrings(app, 'de').get(row.key).text).toContain('Käse');
      const canon =
        'truths: [{ key: TRUTH_CHEESE, statement: The stolen cheese is under the bridge., secret: true, terms: [stolen cheese] }]';
      await mutate(app, `importCanon(content: ${q(canon)})`, 'CanonChange', 'unchanged');
      expect(shippedStrings(app, 'de').get(row.key)).toMatchObject({ machine: true });
      expect((await rows()).find(({ key }) => key === row.key).problem).toContain('gives away');
    });

    test('ships no new translation that the judge has not read, and takes back none while it is down', async () => {
      const [kept, fresh] = (await rows()).filter(({ field }) => field === 'goal');
      const { judgeModel } = app.settings;
      Object.assign(app.settings, { judgeModel: undefined });
      await give('editTranslations', [[kept, 'Die Fässer zählen']]);
      await publish();
      await give('editTranslations', [[fresh, LEAK]]);
      Object.assign(app.settings, { judgeModel });
      model.script = () => 'billing';
      await expect(give('editTranslations', [[kept, 'Die Boote zählen']])).rejects.toMatchObject({
        code: 'MODEL_BILLING',
      });
      await publish();
      expect(shippedStrings(app, 'de').get(kept.key).text).toBe('Die Fässer zählen');
      expect(shippedStrings(app, 'de').get(fresh.key)?.text).not.toBe(LEAK);

      const [{ key, version }] = (await lead.read('lines { key version }')).lines;
      const hotfix = `key: ${q(key)}, version: ${q(version)}, text: "The towpath is shut.", rulesAlone: "It is urgent."`;
      expect(await mutate(app, `hotfixLine(${hotfix})`, 'Edited', 'unjudged')).toEqual({ unjudged: true });
      expect(shippedStrings(app, 'de').get(kept.key).text).toBe('Die Fässer zählen');
      expect(shippedStrings(app, 'de').get(fresh.key)?.text).not.toBe(LEAK);
    });

    test('publishes a week whose translator is down, and catches up when it is back', async () => {
      model.script = (request) => (request.pass === 'translation' ? 'billing' : judging(request));
      await runWeeks(app);
      const { manifest, transitionNarrative } = readPackage(app);
      expect(manifest.week).toBe(1);
      expect(shippedStrings(app, 'de').has('transitionNarrative')).toBe(false);
      expect(shippedStrings(app, 'de').has(`${readPackage(app).npcs[0].id}.name`)).toBe(true);

      script(({ text }) => (text === transitionNarrative ? LEAK : undefined));
      await runJob(app, `translateSeason(seasonId: ${q(seasonId)})`);
      const missing = (await rows('status: [MISSING, STALE]')).filter(({ week }) => week === null);
      expect(missing).toMatchObject([{ field: 'transitionNarrative', problem: expect.stringContaining('gives away') }]);
      expect(JSON.stringify(asked())).not.toMatch(SECRET);
    });

    test("keeps a held week's secret from translators, and ships only what is passed once it is told to", async () => {
      await runJob(app, 'stageWeek');
      const [open, all] = [(await lead.held(table())).strings, (await lead.held(table('secrets: true'))).strings];
      expect(JSON.stringify(all)).toMatch(SECRET);
      expect(JSON.stringify(open)).not.toMatch(SECRET);
      expect(open.rows.length).toBeGreaterThan(50);

      const news = all.rows.find(({ field }) => field === 'transitionNarrative');
      expect(news).toMatchObject({ status: 'MACHINE', secret: true });
      await expect(give('passTranslations', [[news, news.translation]], AUTHOR)).rejects.toThrow('may not use');
      expect(await give('passTranslations', [[news, 'Etwas anderes.']], REVIEWER)).toEqual({
        imported: 0,
        problems: [{ code: 'STALE' }],
      });
      await give('passTranslations', [[news, news.translation]], REVIEWER);
      await lead.settings({ locales: [{ locale: 'de', passedOnly: true }] });
      await mutate(app, 'releaseWeek', 'Week', 'status');

      const strings = shippedStrings(app, 'de');
      expect(strings.get('transitionNarrative')).toEqual({ text: news.translation });
      expect([...strings.values()].filter(({ machine }) => machine)).toEqual([]);
      const passed = (await rows()).find(({ key }) => key === news.key);
      expect(passed).toMatchObject({
        status: 'CURRENT',
        translatedBy: 'reviewer',
        model: app.settings.translationModel,
      });
    });
  });
});
