import { strToU8, zipSync } from 'fflate';

export const zip = (files: Record<string, string | Uint8Array>) =>
  zipSync(
    Object.fromEntries(
      Object.entries(files).map(([name, content]) => [name, typeof content === 'string' ? strToU8(content) : content]),
    ),
  );

const [FEN, CAST, IVO] = [`Fen ${'1'.repeat(32)}`, `Cast ${'2'.repeat(32)}`, `Ivo ${'3'.repeat(32)}`];
const ENDING = `Ending ${'4'.repeat(32)}`;
const home = `Fen (${encodeURI(`../../${FEN}.md`)})`;

/** A workspace as Notion exports it to Markdown & CSV. */
export const notion = ({ isPrivate = 'Yes' } = {}) => ({
  [`${FEN}/${CAST}/${IVO}/Diary ${'5'.repeat(32)}.md`]: '# Diary\n\nI took the key.',
  [`${FEN}/${CAST}/${IVO}.md`]: `# Ivo\n\nPrivate: ${isPrivate}\n\nIvo steals.`,
  [`${FEN}/${CAST}/Tam ${'6'.repeat(32)}.md`]: `# Tam\n\nHome: ${home}\nPrivate: No\n\nTam keeps bees.`,
  [`${FEN}/${CAST}.csv`]: `\ufeffName,Home\nTam,${home}\nIvo,`,
  [`${FEN}/${CAST}_all.csv`]: `\ufeffName,Home,Private\nTam,${home},No\nIvo,,${isPrivate}`,
  [`${FEN}/${ENDING}.md`]: '# Ending\n\nThe fen drains.',
  [`${FEN}/map.png`]: 'a picture',
  [`${FEN}.md`]: `# Fen\n\nThe fen is wide.\n\n- GM only\n    - [Ending](${encodeURI(`${FEN}/${ENDING}.md`)})\n`,
  'index.html': '<ul><li>Fen<li>Ending<li>Ivo</ul>',
});

export function notionZip(files: Record<string, string>) {
  const top = 'Export-0a1b2c3d-0000-4000-8000-00000000000f';
  const part = Object.entries(files).map(([path, content]) => [`${top}/${path}`, content]);
  return zip({ [`${top}-Part-1.zip`]: zip(Object.fromEntries(part)) });
}

const asFiles = (records: Record<string, unknown>) =>
  Object.fromEntries(Object.entries(records).map(([name, record]) => [name, JSON.stringify(record)]));

/** A campaign as Kanka exports it to JSON. Ivo has the flag of an earlier version. */
export const kanka = () =>
  asFiles({
    'info.json': { kanka_version: '3.9' },
    'campaign.json': { id: 1, name: 'The Fen', entry: '<p>Eels run to [location:20].</p>' },
    'settings/modules.json': { characters: { enabled: 1 } },
    'characters/tam_21.json': {
      ...{ id: 7, name: 'Tam', title: 'Beekeeper', is_private: 0, is_personality_visible: 0 },
      characterTraits: [{ name: 'Fear', entry: 'Smoke', section_id: 2, is_private: 0 }],
      entity: {
        ...{ id: 21, type_id: 1, name: 'Tam', status_id: 3, is_private: false, parent_id: null },
        entry: '<p>Tam lives in [location:20], his [location:20|home]. He misses [character:99].</p>',
        entityLocations: [{ location_id: 7 }],
        entityAttributes: [
          { name: 'Hives', value: '9', is_private: 0 },
          { name: 'Debt', value: '40', is_private: 1 },
        ],
        relationships: [{ relation: 'Fence', target_id: 22, visibility_id: 3 }],
        posts: [
          { name: 'Song', entry: '<p>He sings.</p>', visibility_id: 1 },
          { name: 'Plan', entry: '<p>He sold the key.</p>', visibility_id: 2 },
        ],
      },
    },
    'characters/ivo_22.json': { id: 8, is_private: 1, is_dead: 1, entity: { id: 22, type_id: 1, name: 'Ivo' } },
    'characters/npc_23.json': { id: 9, entity: { id: 23, type_id: 1, name: 'NPC', entry: 'Someone.', is_template: 1 } },
    'locations/fenmouth_20.json': {
      id: 7,
      entity: { id: 20, type_id: 3, name: 'Fenmouth', type: 'Town', entry: 'It floods.' },
    },
  });

const article = (title: string, entityClass: string, more = {}) => ({
  id: '1a',
  title,
  entityClass,
  state: 'public',
  isDraft: false,
  ...more,
});

/** A world as World Anvil exports it. */
export const worldAnvil = () =>
  asFiles({
    'articles/Person-Tam-1a.json': article('Tam', 'Person', {
      ...{ isWip: true, wordcount: 20, author: { title: 'someone' }, creationDate: { date: '2026-01-01' } },
      currentLocation: article('Fenmouth', 'Settlement'),
      organization: article('Wax Hand', 'Organization', { state: 'private' }),
      ...{ dod: 212, seeded: 'He may be bribed.', authornotes: 'Thanks for reading!' },
      content:
        '[h1]Life[/h1][p]Tam [b]kept[/b] [s]goats[/s] bees in @[Fenmouth](settlement:4d) [sic].[img:12|left][secret:3c][/p]\r\n' +
        '[ul][li]Nine hives[/li][/ul][spoiler]He sold the key.\r\n\r\nTo Ivo.|Later[/spoiler]\r\n/* rename him */',
    }),
    'articles/Person-Ivo-2b.json': article('Ivo', 'Person', { isDraft: true, content: 'Ivo steals.' }),
    'articles/Report-One-5e.json': article('One', 'Report', { content: 'We played.' }),
    'secrets/Secret-Key-3c.json': article('Key', 'Secret', { content: 'The key is wax.' }),
    'images/Image-12.json': article('map.jpg', 'Image'),
  });
