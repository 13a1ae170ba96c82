import fc from 'fast-check';
import { expect, test } from 'vitest';
import { isUsableAs } from '../../../../src/domain/world/glossary.ts';
import { keyOf } from '../../../../src/features/lore/names.ts';
import { forPlayers, passagesOf } from '../notes.ts';

const glossaryOf = async (files) => (await forPlayers(files)).glossary;

/** Each entry as "kind Name", with a dagger for those who are gone. */
const entriesOf = async (files) =>
  (await glossaryOf(files)).map(({ kind, name, living }) => `${kind} ${name}${living ? '' : ' †'}`).sort();

test('a story bible in one file gives its people, places and factions, and none of its headings', async () => {
  const bible = `# Halcyon Drift
## Main Characters
### Officers
#### Ilse Varga
Ilse is the ship's captain.
#### Tomas Reyl (deceased)
Former chief medic.
### Passengers
**Juno Okafor** - a scrap dealer who owes everyone money.
## Key Locations
| Location | Description |
|---|---|
| The Spine | The central transit shaft. |
## Factions & Politics
- **The Choir**: a movement that believes the ship has arrived.
## Tone
Bleak But Funny.`;
  expect(await entriesOf({ 'bible.md': bible })).toEqual([
    'faction The Choir',
    'person Ilse Varga',
    'person Juno Okafor',
    'person Tomas Reyl †',
    'place The Spine',
  ]);
});

test('a folder says what its notes are, but templates, read-me files and jottings are nobody', async () => {
  const files = {
    'w/npcs/brother-amsel.md': 'Amsel leads the hymn.\n## Relationships\n- Ilse Varga: wary respect',
    'w/npcs/_Template.md': '# Full Name\nDescribe the character here.',
    'w/npcs/README.md': 'One file for each.',
    'w/npcs/Session 3 ideas.md': 'Maybe add a rival?',
    'w/npcs/Historical/Queen Oda.md': 'Oda built the wall.',
    'w/Taverns/The Wet Dog.md': 'It smells as named.',
  };
  expect(await entriesOf(files)).toEqual(['person Brother Amsel', 'person Queen Oda †', 'place The Wet Dog']);
});

test('fields give aliases, trades and ties, and name people who have no note', async () => {
  const glossary = await glossaryOf({
    'Maren Holt.md':
      '---\ntags: [npc]\naliases: [the Heron]\noccupation: Waiter/Waitress\nfaction: "[[The Salt Court]]"\n---',
    'The Salt Court.md': '---\ntype: faction\nhead: "[[Oswin Pike]]"\n---\nThe Salt Court weighs salt.',
    'Lunara.md': '---\ntags: [character, deity]\n---\nLunara is the goddess of hidden paths and thieves.',
  });
  expect(Object.fromEntries(glossary.map((entry) => [entry.name, entry]))).toMatchObject({
    'Maren Holt': { kind: 'person', aliases: ['the Heron'], role: 'Waiter', faction: 'The Salt Court' },
    'Oswin Pike': { kind: 'person', role: 'leader', faction: 'The Salt Court', living: true },
    'The Salt Court': { kind: 'faction', summary: 'The Salt Court weighs salt.' },
    Lunara: { kind: 'deity', role: 'goddess of hidden paths' },
  });
});

test.each([
  ['---\nstatus: Dead\n---\nMaren rows.', false],
  ['---\ndied: 412\n---\nMaren rows.', false],
  ['Maren Holt was a pilot. She drowned off the point.', false],
  ['Maren Holt was the first harbourmaster.', false],
  ['Maren Holt was a pilot, and now keeps the light.', true],
  ['Maren Holt rows. Her brother died at sea.', true],
  ['---\nis_dead: 1\n---\nMaren is a pilot, and rows daily.', false],
  ['---\nalive: false\n---\nMaren rows.', false],
  ['---\ntags: [npc, deceased]\n---\nMaren rows.', false],
  ['---\nalive: yes\n---\nMaren Holt was a pilot.', true],
  ['Maren Holt (412 to 470) is the founder of the port.', false],
  ['| Details | |\n|-|-|\n| Born | 412 |\n| Died | 470 |', false],
])('%j says whether she lives', async (text, living) => {
  expect(await glossaryOf({ 'w/people/Maren Holt.md': text })).toMatchObject([{ living }]);
});

test('plain prose gives its names by the words around them, each once', async () => {
  const tale = `Ostra is the goddess of rain. In the city of Velm they pray to Ostra.

The prophet Hano Dree said that the rain would stop. Thence Hano went north, and Hano died there, and they wept for Hano.

Therein is a prophet who does nothing. Wenna, a smith, works in Velm, and the people say that Wenna keeps his sandals.`;
  expect(await entriesOf({ 'tale.txt': tale })).toEqual([
    'deity Ostra',
    'person Hano Dree †',
    'person Wenna',
    'place Velm',
  ]);
});

test('German lists and sentences give names and nouns, not categories and adjectives', async () => {
  const glossary = await glossaryOf({
    'Siedlungen.md': '## Menschen\n### Bauwerke\n- [Alten Leuchtturm](Orte/Alter_Leuchtturm)\n### Städte\n- Möwenfels',
    'Möwenfels.md': 'Möwenfels ist die größte und älteste Hafenstadt der Küste.',
  });
  expect(glossary.map(({ name, role }) => [name, role]).sort()).toEqual([
    ['Alter Leuchtturm', null],
    ['Möwenfels', 'Hafenstadt'],
  ]);
});

const castOf = async (files) =>
  (await glossaryOf(files)).filter((entry) => isUsableAs('person', entry)).map(({ name }) => name);

test.each([
  ['Humans', 'Humans are a species found on every continent.', 'people'],
  ['Tarvi', 'The Tarvi were an anthropoid species who lived in the north.', 'people'],
  ['Orsk', 'The Orsk are hunters of the high passes.', 'people'],
  ['Wolf', 'A wolf is a carnivore of the hills.', 'creature'],
  ['Veloria', 'Veloria is a small country that guards the pass.', 'region'],
  ['Salt Wardens', 'The Salt Wardens is a militia paid by the port.', 'faction'],
  ['Grimtooth', 'Grimtooth is an old wolf. He guards the ford.', 'person'],
  ['Rose', 'Rose is a midwife.', 'person'],
])('in a folder of characters, %s is told by its own words', async (name, text, kind) => {
  expect(await glossaryOf({ [`w/characters/${name}.md`]: text })).toMatchObject([{ name, kind, doubt: null }]);
});

test('what the rules are unsure of is listed and not cast', async () => {
  const files = {
    'w/characters/Language.md': 'Few can write it down.',
    'w/characters/Oda Fenn.md': 'Oda Fenn came to the port and built a wall.',
    'w/characters/Jon Reed.md': 'Jon Reed mends nets.',
    'w/characters/Jon Reed/Profile.md': '---\ntype: character\n---\nHe is tall, and his hands are rough.',
    'w/characters/Ada Finch.md': '---\nsummary: Old pilot who died in the flood.\n---\nShe is a person of means.',
    'w/Guild.md': '## Characters\n- Harbour Councillors (placeholder)',
    'w/characters/Ilse Varga.md': 'Ilse Varga pilots the ferry.',
    'w/Quay.md': 'Pirates murdered Ilse Varga here.\n## Characters\n- Various Pirates\n- Xerxes',
  };
  const doubts = Object.fromEntries((await glossaryOf(files)).map(({ name, doubt }) => [name, doubt]));
  expect(doubts).toMatchObject({ Language: 'kind', Xerxes: 'kind', 'Oda Fenn': 'life', 'Ilse Varga': 'life' });
  expect(await castOf(files)).toEqual(['Jon Reed']);
});

test('a row with nothing but a name and a type is believed', async () => {
  expect(await castOf({ 'w/all.csv': 'Name,Type\nOsk Tarn,person\nLarch,town' })).toEqual(['Osk Tarn']);
});

test('a person is found without a folder or a type, and a mention with a title is the same person', async () => {
  const files = {
    'w/natra-holm.md': 'The inn is run by Natra Holm. She talks all day, and her guests let her.',
    'w/Inn.md': '## Staff\n- Mistress Holm: the landlady of the house',
  };
  expect(await castOf(files)).toEqual(['Natra Holm']);
});

test('countries, seas and the real world are no places to stand in', async () => {
  const entries = await entriesOf({
    'w/places/Velm.md': 'Velm is a kingdom of the east.',
    'w/places/The Grey Sea.md': 'Storms come early.',
    'w/places/Larch.md': 'Larch is a hamlet.',
    'w/Inspirations/Venice.md': 'Venice is a city with canals.',
  });
  expect(entries).toEqual(['aside Venice', 'place Larch', 'region The Grey Sea', 'region Velm']);
});

test.each(['a Velm-centric history', 'the Velm Accord', 'the Velm-born'])(
  '%j does not swallow Velm',
  async (phrase) => {
    const text = `The city of Velm lies east. Ships sail to Velm, and many live in Velm.\n\nThe schools teach ${phrase}.`;
    expect((await entriesOf({ 'History.md': text })).filter((entry) => entry.startsWith('place'))).toEqual([
      'place Velm',
    ]);
  },
);

test('a sheet has what the lore says of someone, each with the passage that says so', async () => {
  const files = {
    'w/people/Brin Oake.md': `---\naliases: [Captain Brin Oake]\nlocation: [Velm, Larch]\nfaction: The Rowers\nmother: Oda\n---
## Overview\nBrin Oake is a stern, one-eyed dwarf ferry pilot who hates rain.`,
    'w/places/Velm.md': 'Velm is a kingdom.',
    'w/places/Larch.md': 'Larch is a town in Velm.',
  };
  const texts = new Map((await passagesOf(files)).map(({ id, text }) => [id, text]));
  const { sheet } = (await glossaryOf(files)).find(({ name }) => name === 'Brin Oake');
  expect(sheet.map(({ trait, value }) => `${trait} ${value}`)).toEqual([
    'people dwarf',
    'job ferry pilot',
    'rank Captain',
    'home Larch',
    'home Velm',
    'faction The Rowers',
    'kin mother: Oda',
    'life alive',
  ]);
  for (const { value, passageId } of sheet.slice(0, -1))
    expect(texts.get(passageId).toLowerCase()).toContain(value.toLowerCase());
});

test('a job that only another note gives is on the sheet', async () => {
  const glossary = await glossaryOf({
    'w/people/Tobin Rusk.md': '---\nage: 40\n---',
    'w/places/Larch.md': 'Larch is a town. Ask for Tobin Rusk, the ferryman, at dawn.',
  });
  expect(glossary.find(({ kind }) => kind === 'person').role).toBe('ferryman');
});

test.each([
  ['King Oswin founded the port in a dry year.\n\nLarch trades in eels.', 'Larch trades in eels.'],
  ['"Dry feet at last."\n\nA town on stilts.', 'A town on stilts.'],
  ['Security: A watch of twelve men keeps the peace there by day and by night.', ''],
  ['Oswin built the first pier.', ''],
])('the summary of %j is about its subject', async (text, summary) => {
  expect((await glossaryOf({ 'w/places/Larch.md': text })).find(({ name }) => name === 'Larch').summary).toBe(summary);
});

test('any name, with any text, gives entries of distinct names whose statements cite real passages', async () => {
  const words = fc.constantFrom(
    ...'is a the of who died was and , . ( ) § * [ \\ He smith town Oda Fenn + ? Lord'.split(' '),
  );
  const text = (maxLength) => fc.array(words, { minLength: 1, maxLength }).map((all) => all.join(' '));
  const notes = fc.array(fc.tuple(fc.constantFrom('people', 'places', 'misc'), text(3), text(20)), { maxLength: 4 });
  const holds = async (all) => {
    const files = Object.fromEntries(
      all.map(([folder, name, body], at) => [`w/${folder}/${at}.md`, `# ${name}\n\nSo. ${body}`]),
    );
    const [glossary, ids] = [await glossaryOf(files), (await passagesOf(files)).map(({ id }) => id)];
    expect(new Set(glossary.map(({ name }) => keyOf(name))).size).toBe(glossary.length);
    for (const { passageId } of glossary.flatMap(({ sheet }) => sheet)) expect(ids).toContain(passageId);
  };
  await fc.assert(fc.asyncProperty(notes, holds), { seed: 1, numRuns: 60 });
});
