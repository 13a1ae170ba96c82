import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import type { Studio } from './studio.ts';

/** The compiled TypeScript client. Gives how many things are said in the package, as the measure of the world's size. */
export async function timeClient(studio: Studio): Promise<number> {
  const game = await import(pathToFileURL('dist/client/node.js').href);
  const { read, write } = studio.stopwatch('client');
  async function start(options: object) {
    const client = await game.startClient({
      cache: join(studio.folder, 'cache'),
      bundled: join(studio.folder, 'bundle'),
      ...options,
    });
    client.stop();
    return client.content;
  }
  await write('a start that downloads the week', () => start({ serverUrl: studio.url }));
  const content = await read('a start from the cache', () => start({ serverUrl: studio.url }));

  const player = game.newProgress();
  const { NO_EVENTS } = game;
  await read('reconciling a save', () => game.reconcile(content, player));
  await read('who has something to say, of everyone', () =>
    content.npcs.map(({ id }) => game.conversationsWith(content, player, id)),
  );
  await read('a line from everyone', () =>
    content.npcs.map(({ id }) => game.pickLine(content, player, { npcId: id, trigger: 'greet' })),
  );
  await write('taking every quest', () => {
    for (const { key, giverId } of content.quests) {
      game.doDeed(
        content,
        player,
        { verb: 'reach', locationId: content.npc(giverId).locationId, fastTravel: true },
        NO_EVENTS,
      );
      game.doDeed(content, player, { verb: 'accept', questKey: key }, NO_EVENTS);
    }
  });
  await read('what can be done here', () => game.deedsHere(content, player));
  await read('the journal', () =>
    game.questsUnderWay(content, player).map(({ key }) => game.objectivesOf(content, player, key)),
  );
  return content.lines.length + content.conversations.flatMap(({ nodes }) => nodes).length;
}
