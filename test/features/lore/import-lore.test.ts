import { createHash } from 'node:crypto';
import fc from 'fast-check';
import { afterAll, beforeEach, describe, expect, test } from 'vitest';
import { openTestApp } from '../../support/app.ts';
import { loreOf } from '../../support/lore.ts';

let clock = Date.parse('2027-01-05T00:00:00Z');
const app = await openTestApp({ now: () => new Date(clock++) });
const lore = loreOf(app);
beforeEach(lore.forget);
afterAll(() => app.close());

const WHOLE = { folders: ['lore'] };
const MARA = '# Mara Holt\n\nMara Holt is a ferrywoman.\n\n## Past\n\nShe drowned the old reeve at the weir.';
const VAULT = {
  'lore/People/Mara Holt.md': MARA,
  'lore/People/Jon Ash.md': 'Jon Ash is a miller who sings to his sacks.',
  'lore/Places/Velm.md': 'Velm is a town of wet stairs and dry wit.',
  'lore/Secrets/The Reed Knives.md': 'The Reed Knives are a gang that taxes the ferries by night.',
};
const without = (name, notes = VAULT) => Object.fromEntries(Object.entries(notes).filter(([other]) => other !== name));
const under = (top, notes = VAULT) =>
  Object.fromEntries(Object.entries(notes).map(([name, text]) => [name.replace(/^lore\//, top), text]));
const outcomes = ({ files }) => [...new Set(files.map(({ outcome }) => outcome))];
const hideThePast = async () => lore.choose({ passageIds: [await lore.idOf('drowned')], secret: true });

describe("an author's corrections to the glossary", () => {
  const corrections = async () =>
    (await app.db.glossaryCorrection.findMany()).map(({ correction }) => [correction.name, correction.living]);
  beforeEach(async () => {
    await lore.bring(VAULT, WHOLE);
    await app.db.glossaryCorrection.deleteMany();
    await app.query('mutation { correctGlossaryEntry(name: "Jon Ash", changes: { living: false }) { __typename } }');
  });
  const JON = 'lore/People/Jon Ash.md';

  test('follow a note that is renamed', async () => {
    await lore.bring(
      { ...without(JON), 'lore/People/Jonas Elm.md': VAULT[JON].replace('Jon Ash', 'Jonas Elm') },
      WHOLE,
    );
    expect(await corrections()).toEqual([['Jonas Elm', false]]);
  });

  test('stay with the name when its file is filled with someone else', async () => {
    await lore.bring({ ...VAULT, [JON]: '# Pia Lund\n\nPia Lund is a judge.' }, WHOLE);
    expect(await corrections()).toEqual([['Jon Ash', false]]);
  });
});

describe('in a vault that flags what it publishes', () => {
  const flagged = (text, key = 'dg-publish') => `---\n${key}: true\n---\n${text}`;
  const [JON, VELM] = ['lore/People/Jon Ash.md', 'lore/Places/Velm.md'];

  test('a note with no flag is secret, whenever it comes, until it is flagged or marked public', async () => {
    await lore.bring({ ...VAULT, 'other/Ost.md': 'Ost is a hill.' });
    await lore.bring({ [VELM]: flagged(VAULT[VELM]) });
    const { files } = await lore.bring({ 'lore/Plans.md': 'The mill will burn in spring.' });
    expect(files).toMatchObject([{ secretBecause: expect.stringContaining('no publish flag') }]);
    expect((await lore.publicText()).split('\n').sort()).toEqual(['Ost is a hill.', VAULT[VELM]]);

    await lore.choose({ sourceNames: ['lore/Plans.md'], secret: false });
    await lore.bring({ [JON]: flagged(VAULT[JON]), 'lore/Plans.md': 'The mill will burn in autumn.' });
    expect(await lore.publicText()).toContain('miller');
    expect(await lore.publicText()).toContain('autumn');
  });

  test('"published: true" hides nothing, since a blog publishes its other pages too', async () => {
    await lore.bring({ ...VAULT, [VELM]: flagged(VAULT[VELM], 'published') });
    expect(await lore.publicText()).toContain('miller');
  });
});

describe('what an author made secret', () => {
  beforeEach(() => lore.bring(VAULT, WHOLE));
  const RENAMED =
    '# Mara Reeve\n\nMara Reeve is a ferrywoman.\n\n## Youth\n\nShe drowned the old reeve by the weir, once.';
  const REWRITTEN = '# Mara Reeve\n\nMara Reeve is a ferrywoman.\n\n## Youth\n\nA magistrate died by her hand.';

  test.each([
    ['retitled and edited', { ...VAULT, 'lore/People/Mara Holt.md': RENAMED }, /has the wording of "Mara Holt > Past"/],
    ['retitled and rewritten', { ...VAULT, 'lore/People/Mara Holt.md': REWRITTEN }, /may be a rewriting of "Mara Holt/],
    ['renamed and edited', { ...without('lore/People/Mara Holt.md'), 'lore/M.md': RENAMED }, /has the wording of/],
    ['renamed and rewritten', { ...without('lore/People/Mara Holt.md'), 'lore/M.md': REWRITTEN }, /may be a rewriting/],
  ])('stays secret when its note is %s, and says why', async (_how, notes, why) => {
    await hideThePast();
    await lore.bring(notes, WHOLE);
    expect((await lore.passages()).find(({ heading }) => heading.endsWith('Youth')).secretBecause).toMatch(why);
    expect(await lore.publicText()).toMatch(/sings to his sacks/);
  });

  test('is not released with its note, and the refusal names the held passage', async () => {
    await hideThePast();
    await lore.bring({ ...VAULT, 'lore/People/Mara Holt.md': REWRITTEN }, WHOLE);
    const id = await lore.idOf('magistrate');
    await expect(lore.choose({ sourceNames: ['Mara Holt'], secret: false })).rejects.toThrow(id);
    await lore.choose({ passageIds: [id], secret: null });
    expect(await lore.publicText()).toMatch(/magistrate/);
  });

  test.each([RENAMED, REWRITTEN])(
    'stays secret for a program that imports first and prunes after (%#)',
    async (text) => {
      await lore.choose({ sourceNames: ['Mara Holt'], secret: true });
      const notes = { ...without('lore/People/Mara Holt.md'), 'lore/M.md': text };
      await lore.bring(notes);
      expect(await lore.prune('lore', Object.keys(notes))).toMatchObject({ removed: ['lore/People/Mara Holt.md'] });
      expect(await lore.publicText()).not.toMatch(/Mara|drowned|magistrate/);
    },
  );

  test('stays secret when it is cut in one import and pasted elsewhere in a later one', async () => {
    await hideThePast();
    const cut = { ...VAULT, 'lore/People/Mara Holt.md': 'Mara Holt is a ferrywoman.' };
    await lore.bring(cut, WHOLE);
    await lore.bring({ ...cut, 'lore/Weir.md': 'Mara drowned the old reeve at this weir.' }, WHOLE);
    expect(await lore.publicText()).not.toMatch(/drowned/);
  });

  test('takes no unrelated text with it when it is plainly the same passage, and can be let go', async () => {
    await hideThePast();
    const edited = (end) => ({
      'lore/People/Mara Holt.md': `${MARA.replace('weir.', end)}\n\n## Boat\n\nHer punt is green.`,
    });
    await lore.bring(edited('weir in May.'));
    expect(await lore.publicText()).toMatch(/punt is green/);
    expect(await lore.publicText()).not.toMatch(/drowned/);
    await lore.choose({ passageIds: [await lore.idOf('drowned')], secret: false });
    await lore.bring(edited('weir in June.'));
    expect(await lore.publicText()).toMatch(/drowned the old reeve at the weir in June/);
  });

  test('stays secret when it is a row that is renamed, although other rows read the same', async () => {
    const table = (name) => ({ 'lore/cast.csv': `Name,Role\nBram Oake,Guard\n${name},Guard` });
    await lore.bring(table('Vex'));
    await lore.choose({ passageIds: [(await lore.passages('cast'))[1].id], secret: true });
    await lore.bring(table('Ilse Tarn'));
    expect((await lore.passages('cast')).map(({ secret }) => secret)).toEqual([false, true]);
  });

  test('stays secret when newer readers cut and clean the same file differently, or miss its mark', async () => {
    const bytes = 'Velm floods. The mayor sold the dyke.\n\n## Bell\n\nThe bell is tin.\n\n## Mill\n\nThe mill turns.';
    const hash = createHash('sha256').update(`2\ufeff${bytes}`).digest('hex');
    const old = (position, headings, text, marks = {}) => ({
      id: `old${position}`,
      position,
      headings,
      text,
      links: [],
      ...marks,
    });
    const passages = [
      old(0, ['Old'], 'Velm floods.'),
      old(1, ['Old', 'x {#x}'], 'The **mayor** sold the dyke :contentReference[oaicite:1]', { chosenSecret: true }),
      old(2, ['Old', 'Bell'], 'The bell is tin.', { markedSecret: 'callout' }),
      old(3, ['Old', 'Mill'], 'The mill turns.'),
    ];
    const source = { name: 'old.md', hash, format: 'markdown', title: 'Old', importedAt: new Date() };
    await app.db.loreSource.create({ data: { ...source, passages: { create: passages } } });
    await lore.bring({ 'old.md': bytes });
    expect((await lore.passages('old.md')).map(({ secret }) => secret)).toEqual([true, true, false]);
  });

  test('stays secret when its folder is renamed, and becomes public only when a mark is taken out of its file', async () => {
    const moved = {
      ...without('lore/Secrets/The Reed Knives.md'),
      'lore/Act 3/Knives.md': VAULT['lore/Secrets/The Reed Knives.md'],
    };
    expect(
      (await lore.bring({ ...moved, 'lore/Tin.md': '## Secret\nThe bell is tin.' }, WHOLE)).files[3],
    ).toMatchObject({
      outcome: 'MOVED',
      secretBecause: 'it was secret as "lore/Secrets/The Reed Knives.md", by folder "Secrets"',
    });
    const unmarked = { ...moved, 'lore/Tin.md': '## Metal\nThe bell is tin.' };
    expect((await lore.previewImport(unmarked, WHOLE)).madePublic).toEqual([
      { sourceName: 'lore/Tin.md', heading: null, because: 'heading "Secret"' },
    ]);
  });
});

describe('a folder that comes again', () => {
  beforeEach(() => lore.bring(VAULT, WHOLE));

  test.each([
    ['with its folder', WHOLE, without('lore/People/Jon Ash.md')],
    ['alone', {}, {}],
  ])('leaves no public copy of a note that has moved among the secrets (%s)', async (_how, scope, others) => {
    await lore.choose({ passageIds: [await lore.idOf('sacks')], secret: false });
    const { files } = await lore.bring(
      { 'lore/Secrets/Jon Ash.md': VAULT['lore/People/Jon Ash.md'], ...others },
      scope,
    );
    expect(files[0]).toMatchObject({ outcome: 'MOVED', movedFrom: 'lore/People/Jon Ash.md' });
    expect(await lore.publicText()).not.toMatch(/Jon Ash/);
  });

  test.each([
    ['lore (1)/', 'lore/'],
    ['lore - Copy/', 'lore/'],
    ['world/lore/', 'world/lore/'],
    ['Downloads/lore (2)/', 'Downloads/lore (2)/'],
    ['bible/', 'bible/'],
  ])('as %s doubles nothing, and keeps its secrets', async (top, stored) => {
    await hideThePast();
    const notes = { ...VAULT, 'lore/Places/Velm.md': 'All is new here.' };
    await lore.bring(under(top, notes), { folders: [top.split('/')[0]] });
    expect(await lore.names()).toEqual(Object.keys(under(stored)).sort());
    expect(await lore.publicText()).not.toMatch(/drowned|Knives|wet stairs/);
    expect(await lore.publicText()).toMatch(/All is new here/);
  });

  test.each(['lore (1)/', 'world/lore/'])('as %s doubles nothing for a program that names no folders', async (top) => {
    await lore.bring(under(top));
    expect(await lore.names()).toHaveLength(4);
  });

  test('beside a copy of itself is imported once', async () => {
    const both = { ...under('world/lore/'), ...under('world/lore (1)/') };
    expect(outcomes(await lore.bring(both, { folders: ['world'] }))).toEqual(['MOVED', 'COPY']);
    expect(await lore.names()).toHaveLength(4);
  });

  test('in part, or as one file, keeps the folders that make it secret', async () => {
    const knives = `${VAULT['lore/Secrets/The Reed Knives.md']} They hum.`;
    expect((await lore.bring({ 'The Reed Knives (1).md': knives })).files).toMatchObject([
      { name: 'lore/Secrets/The Reed Knives.md', outcome: 'REPLACED', secretBecause: 'folder "Secrets"' },
    ]);
    expect((await lore.bring({ 'The Reed Knives.md': 'Nothing here is as it was.' })).files).toMatchObject([
      { outcome: 'ADDED', secretBecause: expect.stringContaining('may be a copy of') },
    ]);
    const people = {
      'People/Mara Holt.md': MARA,
      'People/Pia.md': 'Pia keeps bees.',
      'People/Jon Ash.md': 'Jon Ash is a miller who sings.',
    };
    expect(await lore.bring(people, { folders: ['People'] })).toMatchObject({
      files: [{ outcome: 'UNCHANGED' }, { name: 'lore/People/Pia.md' }, { outcome: 'REPLACED' }],
      removed: [],
    });
  });

  test('loses the sources whose files are gone, but not those that could not be sent, nor most of them', async () => {
    const fewer = without('lore/Places/Velm.md');
    expect(await lore.bring(fewer, { ...WHOLE, unsent: ['lore/Places/Velm.md'] })).toMatchObject({ removed: [] });
    expect(await lore.bring(fewer, WHOLE)).toMatchObject({ removed: ['lore/Places/Velm.md'] });
    expect(await lore.bring({ 'lore/x.md': 'Another world.' }, WHOLE)).toMatchObject({
      removed: [],
      kept: Object.keys(fewer).sort(),
    });
  });

  test('is not mistaken for another world that shares a file with it', async () => {
    const other = {
      'south/Places/Velm.md': VAULT['lore/Places/Velm.md'],
      'south/Places/A.md': 'Ash.',
      'south/Places/B.md': 'Birch.',
    };
    await lore.bring({ 'lore/Places/C.md': 'Cedar.', 'lore/Places/D.md': 'Dogwood.' });
    expect(outcomes(await lore.bring(other, { folders: ['south'] }))).toEqual(['ADDED']);
  });
});

describe('a preview', () => {
  const MEMBER =
    '---\ntype: person\nfaction: "[[The Reed Knives]]"\n---\nPia Lund keeps bees. She pays the Reed Knives.';
  const KNIVES = '---\ntype: faction\n---\nThe Reed Knives are a gang.\n\n## Motto\n\nThe Reed Knives say: bend.';
  beforeEach(() =>
    lore.bring({ ...VAULT, 'lore/People/Pia Lund.md': MEMBER, 'lore/Secrets/The Reed Knives.md': KNIVES }),
  );
  const forWriters = async (query) =>
    JSON.stringify(
      await app.query(`{ searchLore(query: "${query}", limit: 50) { passage { text } } glossary { name faction } }`),
    );

  test('of an upload in parts names all that its import then does, and changes nothing itself', async () => {
    const uploadId = await lore.upload({
      'lore/People/Mara Holt.md': `${MARA} Twice.`,
      'lore/People/Pia Lund.md': MEMBER,
    });
    await lore.upload(
      {
        'lore/Secrets/Jon Ash.md': VAULT['lore/People/Jon Ash.md'],
        'lore/Secrets/The Reed Knives.md': KNIVES,
        'lore/New.md': 'New.',
      },
      uploadId,
    );
    const before = await lore.passages();
    const preview = await lore.previewImport({}, { uploadId, ...WHOLE });
    expect(preview).toMatchObject({
      files: ['REPLACED', 'UNCHANGED', 'MOVED', 'UNCHANGED', 'ADDED'].map((outcome) => ({ outcome })),
      removed: ['lore/Places/Velm.md'],
      madeSecret: [{ sourceName: 'lore/Secrets/Jon Ash.md', heading: null, because: 'folder "Secrets"' }],
      madePublic: [],
      hiddenNames: ['Jon Ash'],
    });
    expect(await lore.passages()).toEqual(before);
    const { files, removed, kept } = preview;
    expect(await lore.bring({}, { uploadId, ...WHOLE, previewId: preview.id })).toEqual({ files, removed, kept });
    await expect(lore.bring({}, { uploadId })).rejects.toMatchObject({ code: 'UNKNOWN_UPLOAD' });
  });

  test('holds only for the same request and the same lore', async () => {
    const stale = { code: 'STALE_PREVIEW' };
    const { id: previewId } = await lore.previewImport({ 'a.md': 'One.' });
    await expect(lore.bring({ 'a.md': 'Two.' }, { previewId })).rejects.toMatchObject(stale);
    await expect(
      lore.choose({ sourceNames: ['Secrets/The Reed Knives'], secret: false, previewId }),
    ).rejects.toMatchObject(stale);
    await hideThePast();
    await expect(lore.bring({ 'a.md': 'One.' }, { previewId })).rejects.toMatchObject(stale);
    expect(await lore.names()).not.toContain('a.md');
  });

  test('shows that one public line of a secret faction uncovers only that line', async () => {
    const choice = { passageIds: [await lore.idOf('bend')], secret: false };
    const preview = await lore.previewChoice(choice);
    expect(preview).toMatchObject({ madePublic: [{ heading: 'The Reed Knives > Motto' }], uncoveredPassages: [] });
    await lore.choose({ ...choice, previewId: preview.id });
    const known = await forWriters('bend Pia bees pays');
    expect(known).toContain('The Reed Knives say: bend.');
    expect(known).not.toMatch(/pays|"faction":"|Faction:/);
  });

  test('shows the members that making the whole note public, or removing it, would uncover', async () => {
    const name = 'lore/Secrets/The Reed Knives.md';
    for (const preview of [
      await lore.previewChoice({ sourceNames: [name], secret: false }),
      await lore.previewRemoval(name),
    ]) {
      expect(preview.uncoveredNames).toEqual(['The Reed Knives']);
      expect(preview.uncoveredPassages).toEqual([
        { sourceName: 'lore/People/Pia Lund.md', text: expect.stringContaining('She pays') },
      ]);
    }
  });

  test("shows that a secret person's surname goes from other notes too", async () => {
    await lore.bring({ 'lore/Bees.md': 'Honey is dear. Lund sets the price.' });
    const { hiddenPassages } = await lore.previewChoice({ sourceNames: ['Pia Lund'], secret: true });
    expect(hiddenPassages).toEqual([{ sourceName: 'lore/Bees.md', text: expect.stringContaining('Lund sets') }]);
  });
});

test('no run of renames, moves, edits and rewritings makes a secret public', async () => {
  const anyStep = fc.constantFrom(
    'rename',
    'refile',
    'retitle',
    'rehead',
    'edit',
    'rewrite',
    'shift',
    'merge',
    'split',
    'extract',
    'add',
    'root',
  );
  const anyImport = fc.array(fc.tuple(anyStep, fc.nat(), fc.nat()), { minLength: 1, maxLength: 5 });
  const holds = fc.asyncProperty(
    fc.boolean(),
    fc.array(anyImport, { minLength: 1, maxLength: 3 }),
    async (wholeNote, imports) => {
      let made = 0;
      const word = () => `w${made++}x`;
      const sentence = (secret) => ({ secret, text: `The ${[word(), word(), word(), word(), word()].join(' ')}.` });
      const section = (secret = false) => ({ heading: word(), lines: [sentence(secret), sentence(secret)] });
      const note = (...sections) => ({ folder: 'a', file: word(), title: word(), sections });
      const notes = [note(section(wholeNote), section(true)), note(section(), section()), note(section())];
      const bystander = { ...note(section()), folder: 'b' };
      let root = 'lore';
      const bring = () => {
        const textOf = ({ title, sections }) =>
          [
            `# ${title}`,
            ...sections.flatMap(({ heading, lines }) => [`## ${heading}`, ...lines.map(({ text }) => text)]),
          ].join('\n\n');
        const files = [...notes, bystander].map((one) => [`${root}/${one.folder}/${one.file}.md`, textOf(one)]);
        return lore.bring(Object.fromEntries(files), { folders: [root.split('/')[0]] });
      };
      await lore.forget();
      await bring();
      const chosen = wholeNote
        ? { sourceNames: [notes[0].file] }
        : { passageIds: [await lore.idOf(notes[0].sections[1].lines[0].text)] };
      await lore.choose({ ...chosen, secret: true });

      for (const steps of imports) {
        for (const [step, a, b] of steps) {
          // Most steps are aimed at a secret.
          const all = notes.flatMap((one) => one.sections.map((part) => [one, part]));
          const secret = all.filter(([, part]) => part.lines.some((line) => line.secret));
          const [one, part] = a % 3 ? secret[a % secret.length] : all[a % all.length];
          const [other, elsewhere] = all[b % all.length];
          const line = part.lines[b % part.lines.length];
          const take = () => one.sections.splice(one.sections.indexOf(part), 1);
          if (step === 'rename') one.file = word();
          if (step === 'refile') one.folder = word();
          if (step === 'retitle') one.title = word();
          if (step === 'rehead') part.heading = word();
          if (step === 'edit') line.text = line.text.replace(/w\d+x/, word());
          // The one thing that cannot be followed: part of a passage leaves it, and keeps none of its words.
          if (step === 'rewrite' && !steps.some(([any]) => any === 'split'))
            for (const each of part.lines) each.text = sentence(each.secret).text;
          if (step === 'shift') other.sections.push(...take());
          if (step === 'merge' && elsewhere !== part) elsewhere.lines.push(...take()[0].lines);
          if (step === 'split' && part.lines.length > 1)
            one.sections.push({ heading: word(), lines: [part.lines.pop()] });
          if (step === 'extract') notes.push(note(...take()));
          if (step === 'add') other.sections.push(section());
          if (step === 'root') root = ['lore (1)', 'world/lore', 'bible', 'lore'][b % 4];
        }
        await bring();
        const known = await lore.publicText();
        const secrets = notes.flatMap(({ sections }) =>
          sections.flatMap(({ lines }) => lines.filter((line) => line.secret)),
        );
        expect(secrets.filter(({ text }) => known.includes(text))).toEqual([]);
        expect(known).toContain(bystander.sections[0].lines[0].text);
      }
    },
  );
  await fc.assert(holds, { seed: 1, numRuns: 25 });
}, 120_000);
