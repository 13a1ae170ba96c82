import { expect, test } from 'vitest';
import * as client from '../../src/client/index.ts';
import { folderReader } from '../../src/client/node.ts';
import { runExample, scriptsIn } from '../support/page-examples.ts';

const content = await client.readPackage(folderReader('content-packages/sample'));
const { npcId } = content.conversations.find(({ kind }) => kind === 'offer');
const [item] = content.items;

async function run(code, more = {}) {
  const [shown, reported, player] = [[], [], client.newProgress()];
  const scope = {
    ...{ content, player, npcId, itemId: item.id },
    events: { record: (type) => reported.push(type) },
    show: (text) => shown.push(text),
    say: (speaker, text) => shown.push(`${speaker.name}: ${text}`),
    ask: (options) => options.find(({ effects }) => effects?.length > 0) ?? options[0],
    ...more,
  };
  await runExample(code, { 'worldforge-client': client }, scope);
  return { shown, reported, player };
}

test('the examples in docs/playing.md take a quest, talk, vote, greet and word a phrase, on the sample package', async () => {
  const [quest, talk, vote, line, wording, ...others] = await Promise.all(
    scriptsIn('docs/playing.md').map((code) => run(code)),
  );
  expect(quest.reported).toContain('ACCEPT_QUEST');
  expect(quest.shown.at(-1)).toMatch(/^\[ \] \w+/);
  expect(talk.reported).toContain('TALK');
  expect(talk.shown[0]).toContain(content.npc(npcId).name);
  expect(vote.player.choices).toEqual({ [content.decisions[0].id]: content.decisions[0].options[0].id });
  expect(content.lines.map(({ text }) => text)).toContain(line.shown[0]);
  expect(wording.shown[1]).toBe(`${item.name} → ${content.npc(npcId).name}`);
  expect(others).toEqual([]);
});

test('the example in docs/saves.md loads a save, and removes a quest that has ended', async () => {
  const [stores, removed] = [[], []];
  const stored = JSON.stringify({ ...client.newProgress(), quests: { gone: 'active' } });
  await run(scriptsIn('docs/saves.md')[0], {
    stored,
    removeFromJournal: (key) => removed.push(key),
    store: (json) => stores.push(JSON.parse(json)),
  });
  expect(removed).toEqual(['gone']);
  expect(stores).toMatchObject([{ worldId: 'sample' }]);
});
