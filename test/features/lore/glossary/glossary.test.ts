import { expect, test } from 'vitest';
import { forPlayers } from '../notes.ts';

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
