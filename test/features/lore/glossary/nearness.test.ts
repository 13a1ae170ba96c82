import { expect, test } from 'vitest';
import { lorePeople } from '../../../../src/domain/story/casting.ts';
import { lorePlaces } from '../../../../src/domain/story/geography.ts';
import { briefSchema } from '../../../../src/domain/world/brief.ts';
import { around } from '../../../../src/features/lore/glossary/nearness.ts';
import { forPlayers } from '../notes.ts';

const person = (job, home) => `---\noccupation: ${job}\nlocation: ${home}\n---`;
const { glossary } = await forPlayers({
  'w/places/Velm.md': 'Velm is a city.',
  'w/places/Orsa.md': 'Orsa is a harbor. Orsa trades with Velm.',
  'w/places/High Row.md': 'High Row is a district of Velm.',
  'w/places/Tar Steps.md': '---\ntype: harbor\nlocation: Velm\n---',
  'w/places/Marl.md': 'Marl is a kingdom.',
  'w/people/Ansa Roe.md': person('Weaver', 'Orsa'),
  'w/people/Brin Oake.md': person('Judge', 'High Row'),
  'w/people/Corm Dace.md': person('Porter', 'Tar Steps'),
  'w/people/Dell Ashby.md': person('Miller', 'Marl'),
  'w/factions/The Rowers.md': '---\nleader: Oswin Pikestaff\n---\nOswin Pikestaff leads them.',
});
const theme = 'The harbour of Velm is being bought';
const surroundings = around(theme, glossary);
const namesOf = (entries) => entries.map(({ name }) => name);
const castOf = (npcs, more = {}) =>
  namesOf(
    lorePeople(
      briefSchema.parse({ theme, toneGuide: 'Dry', requiredTruths: [], counts: { npcs }, ...more }),
      surroundings,
    ),
  );

test('the place that a theme describes comes first, however its word is spelt, and a kingdom is no location', () => {
  expect(namesOf(surroundings.focus)).toEqual(['Tar Steps', 'Velm']);
  expect(namesOf(lorePlaces(surroundings, []))).toEqual(['Tar Steps', 'Velm', 'High Row', 'Orsa']);
});

test('people with a note fill the cast before anyone is invented, nearest the theme first', () => {
  expect(castOf(3)[0]).toBe('Corm Dace');
  expect(castOf(4).sort()).toEqual(['Ansa Roe', 'Brin Oake', 'Corm Dace', 'Dell Ashby']);
  expect(castOf(3, { cast: { include: ['Dell Ashby'], exclude: ['Corm Dace'] } })).toEqual([
    'Dell Ashby',
    ...castOf(3).slice(1),
  ]);
});

test('someone who is only mentioned is cast where that leaves room for invented people', () => {
  expect(castOf(5)).not.toContain('Oswin Pikestaff');
  expect(castOf(10).at(-1)).toBe('Oswin Pikestaff');
});
