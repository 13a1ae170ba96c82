import iconv from 'iconv-lite';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { importCast } from '../../../src/features/generation/import-cast.ts';
import { openTestApp } from '../../support/app.ts';
import { args, editorOf } from '../../support/editing.ts';
import { packageFaults } from '../../support/packages.ts';
import { approveDraft, mutate, readPackage, runJob, runWeeks } from '../../support/world.ts';
import { xlsx } from '../lore/office.ts';

describe("a game's own cast", () => {
  let app;
  beforeAll(async () => {
    app = await openTestApp();
  });
  afterAll(() => app.close());

  const CAST = [
    'Our town;;;;;',
    'Name;Occupation;Location;Goal;Mood;Game Key',
    'Zoë Müller;Baker;Market Square;Win the bread fair;Hopeful;npc_baker',
    'Hal Brandt;Smith;The Forge;;;007',
    'Ida Moss;Priest;Market Square;"Mend the bell; then the roof";;',
    'Otto Finch;Guard;"Market\nSquare";-;?;',
  ];
  const importing = (rows) =>
    `importCast(${args({ file: { name: 'cast.csv', base64: iconv.encode(rows.join('\r\n'), 'windows-1252').toString('base64') }, seed: 1 })})`;

  test.each([
    ['row 4: the mood "giddy" is not in the game profile', CAST.with(3, 'Hal Brandt;Smith;The Forge;;giddy;')],
    ['row 6: Ida Moss is already in row 5', CAST.with(5, 'Ida Moss;Guard;;;;')],
    ['row 6: it has no name', CAST.with(5, '???;Guard;;;;')],
    ['row 6: the game key npc_baker is already in row 3', CAST.with(5, 'Otto Finch;Guard;;;;npc_baker')],
    ['row 6: location: must have at most 120 characters', CAST.with(5, `Otto Finch;Guard;${'Far '.repeat(99)};;;`)],
    ['no "name" column', CAST.with(1, 'Who;Occupation;Location;Goal;Mood;Game Key')],
    ['3 to 1,000 people', ['```csv', ...CAST.slice(0, 4), '```']],
    ['Correct the row of Otto Finch', CAST.with(5, 'Otto Finch;<b>Guard</b>;;;;')],
  ])('is refused with nothing stored: %s', async (cause, rows) => {
    await expect(mutate(app, importing(rows), 'Job', 'id')).rejects.toThrow(cause);
    expect([await app.db.season.count(), await app.db.loreSource.count()]).toEqual([0, 0]);
  });

  const named = (name, page, language?) => {
    const bytes = iconv.encode(CAST.with(2, `${name};Baker;;;;`).slice(0, 4).join('\r\n'), page);
    const brief = language && { theme: 'Floods', toneGuide: 'Plain', requiredTruths: [], language };
    return importCast(app, { file: { name: 'cast.csv', bytes }, brief, by: 'tester' });
  };

  test.each([
    ['Michał Wąs', 'windows-1250', '"Micha³" is garbled'],
    ['Jan Dvořák', 'windows-1250', '"Dvoøák" may be "Dvořák"'],
    ['Eva Lučka', 'windows-1250', '"Luèka" may be "Lučka"'],
    ['Eglė Vaitkus', 'windows-1257', '"Eglë" may be "Eglė"'],
    ['Ayşe Kaya', 'windows-1254', 'does not say its encoding'],
    ['Ana García', 'macintosh', '"Garc’a" may be misread'],
    ['Björn Ek', 'macintosh', '"Bjšrn" may be misread'],
    ['José Ruiz', 'cp850', 'save the original as CSV UTF-8'],
    ['田中 花子', 'cp932', 'save the original as CSV UTF-8'],
    ['Michał Nowak', 'windows-1252', '"Micha?" has lost letters'],
    ['ZoÃ« MÃ¼ller', 'utf-8', '"ZoÃ«" is garbled'],
  ])('does not take %s, saved as %s, for another name', async (name, page, cause) => {
    await expect(named(name, page)).rejects.toThrow(cause);
  });

  test("is read in the code page of its brief's language", async () => {
    await expect(named('Jan Dvořák;Smith;;;;\r\nJan Dvořák', 'windows-1250', 'Czech')).rejects.toThrow(
      'Jan Dvořák is already in',
    );
  });

  const TOWN = ['Name Faction Key', 'Ann Eels a', 'Hal Eels b', 'Ida Choir c'].map((row) => row.split(' '));
  const workbook = (options) => ({ name: 'cast.xlsx', bytes: xlsx('Town', TOWN, options) });

  test.each([
    ['row 3: its name is hidden', { hiddenRow: 3 }],
    ['row 2: its faction is hidden', { hiddenColumn: 2 }],
  ])('ships nothing that its workbook hides: %s', async (cause, options) => {
    await expect(importCast(app, { file: workbook(options), by: 'tester' })).rejects.toThrow(cause);
  });

  test('with a brief that is refused leaves no lore behind', async () => {
    const brief = { theme: 'Floods', toneGuide: 'Plain', requiredTruths: ['missing'] };
    const request = { file: workbook({ hiddenColumn: 3 }), brief, by: 'tester' };
    await expect(importCast(app, request)).rejects.toThrow('names missing');
    expect(await app.db.loreSource.count({ where: { removed: false } })).toBe(0);
  });

  test('becomes lore with the letters that its cast has', async () => {
    const bytes = iconv.encode('name\nEva Lučka\nJan Novák\nPetr Dvořák', 'windows-1250');
    const brief = { theme: 'Floods', toneGuide: 'Plain', requiredTruths: ['missing'], language: 'Czech' };
    await expect(importCast(app, { file: { name: 'town.csv', bytes }, brief, by: 'tester' })).rejects.toThrow(
      'missing',
    );
    const passages = await app.db.lorePassage.findMany({ where: { sourceName: 'town.csv' } });
    expect(JSON.stringify(passages)).toMatch(/Lučka.*Dvořák|Dvořák.*Lučka/);
  });

  test('saved by Excel in an empty world becomes a season that the weeks move', async () => {
    const { seasonId, approvalId } = await runJob(app, importing(CAST));
    await approveDraft(app, approvalId);
    const { npcs, locations, chapters, vassals, lines } = readPackage(app);
    const market = locations.find(({ name }) => name === 'Market Square').id;
    expect(npcs).toMatchObject([
      {
        name: 'Zoë Müller',
        role: 'Baker',
        goal: 'Win the bread fair',
        mood: 'hopeful',
        gameKey: 'npc_baker',
        locationId: market,
      },
      { name: 'Hal Brandt', role: 'Smith', gameKey: '007' },
      { name: 'Ida Moss', goal: 'Mend the bell; then the roof', locationId: market },
      { name: 'Otto Finch', locationId: market },
    ]);
    expect([chapters, vassals]).toEqual([[], []]);

    const content = `id,de\n${lines[0].id},Hallo <b>du</b>\n${lines[1].id},Grüß dich.\nline_gone,Weg.\n${lines[2].id},`;
    const report = await editorOf(app, seasonId).call(
      'importTranslations',
      { locale: 'de', file: { name: 'de.csv', content } },
      'TranslationImport',
      'imported blank problems { row code }',
    );
    expect(report).toEqual({
      imported: 1,
      blank: 1,
      problems: [
        { row: 2, code: 'ENGINE_MARKUP' },
        { row: 4, code: 'UNKNOWN_LINE' },
      ],
    });
    await runWeeks(app, 3);
    expect(readPackage(app).manifest.files.map(({ name }) => name)).toContain('strings.de.json');
    expect(packageFaults(app)).toEqual([]);
  });
});
