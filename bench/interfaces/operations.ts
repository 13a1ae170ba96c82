import { readPackage } from '../../test/support/world.ts';
import { batchesOf, mingledEvents } from '../events/traffic.ts';
import type { Studio } from './studio.ts';

const OF_A_DRAFT = {
  'the cast, with lines and sources':
    'gaps { message } npcs { id name goal lines { text provenance { writer cites { heading } } } }',
  'reading ahead': 'reading { number chapters { title } beats { text } asked { question options { text } } }',
  'quest proofs': 'quests { title proof { verdict walkthrough { text } faults { message } } }',
  'what an edit changed': 'diff(fromRevision: 1) { changes { label fields { field before after } } }',
};

const OF_A_SEASON = {
  'the cast graph': 'npcs { name goal location { name } relationships { tension target { name } } quests { title } }',
  'a past week': 'week(number: 0) { npcs { name goal relationships { tension target { name } } } }',
  'the timeline': 'timeline(last: 100) { nodes { week text npcs { name } effects { summary } lines { text } } }',
  'factions over time':
    'factions { name members { name } standings { tension } tensionHistory { week tension beats { text } } memberHistory { week joined { name } } }',
  "everyone's tension history": 'npcs { name tensionHistory { week tension peak feuds } }',
  "every relationship's history": 'relationships { tensionHistory { week tension moves { by beat { text } } } }',
  'why each NPC was chosen': 'npcs { name selections { chosen reason rank score } }',
  'two weeks compared': 'diffWeeks(from: 0, to: 2) { changes { label kind fields { field before after } } }',
  'the quest funnel': 'questReport { quests { title taken finished steps { text passed abandoned } } }',
  'NPCs met': 'npcReport { npcs { name seasonPlayers weeks { week players share } } }',
  'texts to translate': 'strings(locale: "fr") { rows { lineId speaker context source status } }',
  'what players pursue': 'week { crowd { pursuits { quest { title } players } threats { warning } } }',
};

const RECORD = `mutation ($events: [PlayerEventInput!]!) {
  recordPlayerEvents(events: $events) { ... on RecordedEvents { recorded } ... on Failure { message } } }`;

const EDIT = `mutation ($seasonId: ID!, $id: ID!, $version: ID!, $changes: NpcInput!) {
  editNpc(seasonId: $seasonId, identity: $id, version: $version, madeFor: DRAFT, changes: $changes) { ... on Failure { message } } }`;

async function mutate({ ask }: Studio, operation: string, variables: object): Promise<void> {
  const [{ message }] = Object.values(await ask(operation, variables));
  if (message) throw new Error(message);
}

export async function reviewDraft(studio: Studio): Promise<void> {
  const { read, write } = studio.stopwatch('GraphQL');
  const draft = async (fields: string) =>
    (await studio.ask(`{ approvals(status: PENDING, first: 1) { nodes { ${fields} } } }`)).approvals.nodes[0];
  await read('who am I', () => studio.ask('{ viewer { name } }'));
  for (const [feature, fields] of Object.entries(OF_A_DRAFT)) await read(feature, () => draft(fields));
  const { season, npcs } = await draft('season { id } npcs { id version }');
  const edit = (at: number, changes: object) => mutate(studio, EDIT, { seasonId: season.id, ...npcs.at(at), changes });
  await write('an edit', () => edit(-1, { personality: 'Blunt, and fond of herons.' }));
  await write('a rename', () => edit(-2, { name: 'Jory Pike' }));
  await write('confirming stale text', () =>
    mutate(
      studio,
      'mutation ($id: ID!) { confirmStaleText(seasonId: $id, madeFor: DRAFT) { ... on Failure { message } } }',
      season,
    ),
  );
}

export async function recordEvents(studio: Studio, week: number): Promise<void> {
  const pack = readPackage({ settings: { packagesDir: `${studio.folder}/content-packages` } });
  const batches = [...batchesOf(mingledEvents(pack, studio.events, `week ${week}`))];
  await studio.stopwatch('GraphQL').write("a week's player events", async () => {
    for (const events of batches) await mutate(studio, RECORD, { events });
  });
}

export async function readSeason(studio: Studio): Promise<void> {
  const { read } = studio.stopwatch('GraphQL');
  for (const [feature, fields] of Object.entries(OF_A_SEASON)) {
    await read(feature, () => studio.ask(`{ liveSeason { ${fields} } }`));
  }
}
