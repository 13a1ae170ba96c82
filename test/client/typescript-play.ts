import * as forge from '../../src/client/node.ts';

const open = (folder) => forge.readPackage(forge.folderReader(folder));

/** Plays the steps of vectors/rules.json and conversations.json. test/unity/harness/Play.cs does the same in C#. */
export async function playSteps({ folder, player, wording, steps }) {
  let content = await open(folder);
  let save = { quests: {}, facts: [], heard: {}, worldId: '', version: 0, ...player };
  const reports = [];
  const events = {
    record(type, { npcId, questKey, targetId }) {
      const named = Object.entries({ npc: npcId, quest: questKey, target: targetId }).filter(([, id]) => id);
      reports.push([type, ...named.map((pair) => pair.join('='))].join(' '));
    },
  };
  const say = (phrase) => forge.inWords(content, phrase, wording);
  const because = (label, reasons) => (reasons.length > 0 ? `${label} (${reasons.map(say).join(' ')})` : label);

  const commands = {
    async update(next) {
      content = await open(next);
      const { ready, interrupted } = forge.reconcile(content, save);
      return interrupted ? [...ready, 'interrupted'] : ready;
    },
    deed(deed) {
      const { refusal, ready } = forge.doDeed(content, save, deed, events);
      return refusal ? say(refusal) : ready;
    },
    objectives: (key) =>
      forge
        .objectivesOf(content, save, key)
        .map(
          ({ met, waiting, phrase, locationId }) =>
            `[${met ? 'x' : waiting ? '-' : ' '}] ${say(phrase)} @${locationId ?? ''}`,
        ),
    inventory: () => forge.inventoryOf(content, save).map(({ id }) => id),
    here: (withoutConversations) =>
      forge
        .deedsHere(content, save, { withoutConversations })
        .map(({ phrase, refusal }) => because(say(phrase), refusal ? [refusal] : [])),
    with: (npcId) => forge.conversationsWith(content, save, npcId).map(({ key }) => key),
    whyClosed: (key) => forge.whyClosed(content, save, content.conversation(key)).map(say),
    start: (key) => forge.startConversation(content, save, key, events),
    pick: (optionId) => forge.pickOption(content, save, optionId, events)?.ready ?? false,
    continue: () => forge.continueConversation(content, save),
    leave: () => forge.leaveConversation(save),
    node() {
      const node = forge.currentNode(content, save);
      return node
        ? [`${node.speakerId}: ${node.text}`, ...node.options.map(({ id, reasons }) => because(id, reasons))]
        : [];
    },
  };

  const results = [];
  for (const step of steps) {
    save = JSON.parse(JSON.stringify(save));
    const [[command, given]] = Object.entries(step);
    results.push({ gives: await commands[command](given), reports: reports.splice(0) });
  }
  return { results, save };
}
