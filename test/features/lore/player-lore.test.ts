import { expect, test } from 'vitest';
import { forPlayers, passagesOf } from './notes.ts';
import { docx, xlsx } from './office.ts';

const everything = ({ glossary, shown }) => JSON.stringify([glossary, [...shown.values()]]);

test.each([
  ['GM Only/a.md', 'The traitor.', 'folder "GM Only"'],
  ['03b Secret Factions/a.md', 'The traitor.', 'folder "03b Secret Factions"'],
  ['spoilers.md', 'The traitor.', 'file name "spoilers.md"'],
  ['a.md', '---\nsecret: yes\n---\nThe traitor.', 'front matter "secret"'],
  ['a.md', '---\nsecret:\u00a0true\n---\nThe traitor.', 'front matter "secret"'],
  ['a.md', '---\ntags: [npc, spoiler]\n---\nThe traitor.', 'front matter "tags"'],
  ['a.md', 'The traitor. #gm-only', 'tag "#gm-only"'],
])('%s is secret as a whole (%#)', async (name, text, because) => {
  expect(new Set((await passagesOf({ [name]: text })).map(({ secretBecause }) => secretBecause))).toEqual(
    new Set([because]),
  );
});

test.each([
  ['a.md', 'Open.\n## GM Notes\nHm.\n### Deeper\nThe traitor.\n## Trade\nAlso open.'],
  ['a.md', 'Open.\n\n> [!secret]- Hush\n> The traitor.\n\nAlso open.'],
  ['a.md', 'Open. %% The\n\ntraitor. %% Also open.'],
  ['a.md', 'Open.\n\n<!-- The traitor. -->\n\nAlso open.'],
  ['a.md', '---\nsecret_goal: The traitor\n---\nOpen. Also open.'],
  ['a.txt', 'Open.\n\nSPOILERS\n\nThe traitor.\n\nTRADE\n\nAlso open.'],
  ['a.html', '<p>Open. <span class="spoiler">The traitor.</span> Also open.</p>'],
  ['a.csv', 'Name,Note,Secret\nMaren,Open.,The traitor.\nJon,Also open.,\n'],
  [
    'a.xlsx',
    xlsx('Cast', [
      ['Name', 'Note', 'GM only'],
      ['Maren', 'Open. Also open.', ''],
      ['Jon', 'The traitor.', 'x'],
    ]),
  ],
  [
    'a.docx',
    docx([
      ['Normal', 'Open. Also open.'],
      ['Heading2', 'Secrets'],
      ['Normal', 'The traitor.'],
    ]),
  ],
])('a secret part of %s is kept, and kept from players (%#)', async (name, content) => {
  expect((await passagesOf({ [name]: content })).some(({ secret, text }) => secret && text.includes('traitor'))).toBe(
    true,
  );
  const known = everything(await forPlayers({ [name]: content }));
  expect(known).not.toContain('traitor');
  expect(known).toMatch(/Open\..*Also open\./);
});

test.each(['Secretary Bell.md', 'Keeper of Secrets.md', 'spoiler-free/a.md'])('%s is not secret', async (name) => {
  expect(await passagesOf({ [name]: '---\nsecret: false\n---\nOpen.' })).toMatchObject([{ secret: false }]);
});

const VAULT = {
  'w/People/Edwin Roake.md': `---
aliases: [Lord Roake, The Grey Heron]
organization: "[[The Reed Knives]]"
occupation: [Advisor, Assassin]
location: "[[Saltmarsh]]"
---
Edwin Roake advises the harbour.`,
  'w/Places/Saltmarsh.md': `Saltmarsh is a town on stilts. Its cellars belong to [[The Reed Knives|certain friends]]. They pay well.

## Songs
Children sing that the bell was never lost.`,
  'w/Secret Factions/The Reed Knives.md': 'The Reed Knives are a gang led by the Grey Heron.',
};

test("a public note's secret alias, faction and trade stay out, and the person stays in", async () => {
  const lore = await forPlayers(VAULT);
  expect(everything(lore)).not.toMatch(/Heron|Knives|Assassin/);
  expect(lore.glossary.find(({ kind }) => kind === 'person')).toMatchObject({
    name: 'Edwin Roake',
    aliases: ['Lord Roake'],
    role: 'Advisor',
    faction: null,
    place: 'Saltmarsh',
  });
  expect([lore.mentions('reed knives'), lore.mentions('saltmarsh')]).toEqual([false, true]);
  expect(lore.factionsNamedIn('Roake leads the Reed Knives.')).toEqual(['The Reed Knives']);
});

test('a link to a secret note is hidden with what is said of it', async () => {
  const known = everything(await forPlayers(VAULT));
  expect(known).toContain('Saltmarsh is a town on stilts.');
  expect(known).not.toMatch(/certain friends|pay well/);
});

test("a passage that holds a hidden truth's terms is withheld, and only while they are hidden", async () => {
  expect(everything(await forPlayers(VAULT, [['bell', 'never lost']]))).not.toContain('Children sing');
  expect(everything(await forPlayers(VAULT, [['bell', 'melted down']]))).toContain('Children sing');
});

test('a line that a template left in many notes is not given to writers', async () => {
  const towns = ['Ash', 'Birch', 'Cedar', 'Elm', 'Fir'].map((name) => [
    `${name}.md`,
    `${name} floods.\n\nSay more here.`,
  ]);
  const { shown } = await forPlayers(Object.fromEntries(towns));
  expect([...shown.values()].map(({ text }) => text)).toEqual(towns.map(([, text]) => text.split('\n')[0]));
});

test.each(['Ilka Brandt', 'The Mapmaker'])('a secret note named %s keeps whom it introduces hidden', async (name) => {
  const lore = await forPlayers({
    [`secret/${name}.md`]: 'Ilka Brandt is a cartographer in Gullwick.',
    'Gullwick.md': 'Gullwick is a town. Ilka Brandt meets the wreckers under the pier.',
  });
  expect(everything(lore)).toContain('Gullwick is a town');
  expect(everything(lore)).not.toContain('Brandt');
});
