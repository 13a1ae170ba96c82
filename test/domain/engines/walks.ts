import { randomStream } from '../../../src/algorithms/random/stream.ts';
import * as client from '../../../src/client/index.ts';
import { creditFor } from '../../../src/client/play/objectives.ts';
import { encodedId, oneLine, paragraphsOf } from '../../../src/domain/engines/names.ts';

const HOOK_OF = {
  TALK: ({ npcId, targetId }) => ['on_talk', npcId, targetId],
  ACCEPT_QUEST: ({ questKey, npcId }) => ['on_accept', questKey, npcId],
  COMPLETE_QUEST: ({ questKey, npcId }) => ['on_turn_in', questKey, npcId],
  LEARN: ({ targetId, npcId }) => ['on_learn', targetId, npcId],
  CHOOSE: ({ targetId }) => ['on_choose', targetId],
};

/** What a game sets after a deed, as docs/engines.md tells it to. */
function variablesOf(content, player, index) {
  const met = content.quests.flatMap((quest, nth) =>
    quest.objectives.flatMap(({ verb, itemId, lockId }, at) => {
      const done = {
        reach: false,
        obtain: player.obtained?.includes(itemId),
        unlock: player.unlocked?.includes(lockId),
      }[verb];
      return (done ?? player.credits?.[quest.key]?.includes(creditFor(quest, at)))
        ? index.quests[nth].objectives[at].met
        : [];
    }),
  );
  const defeated = index.npcs.flatMap(({ id, defeated: name }) => (player.defeated?.includes(id) && name) || []);
  const flags = Object.fromEntries([...met, ...defeated].map((name) => [name, true]));
  return { ...flags, player_location: encodedId(player.locationId) };
}

/**
 * A seeded walk on our own client: the moves that a game would make on a script, and what it should then see. Only
 * conversations take quests, turn them in and tell facts, so the script has to keep all of that itself.
 */
export function walk(content, index, seed, length) {
  const random = randomStream(seed);
  const player = client.newProgress();
  const [moves, transcript] = [[], []];
  const events = {
    record(type, about) {
      const [hook, ...ids] = HOOK_OF[type](about);
      transcript.push([hook, ...ids.map(encodedId)]);
    },
  };
  const hear = (id, npcId, text) =>
    transcript.push(...paragraphsOf(id, text).map((line) => ['line', line.id, encodedId(npcId), line.text]));

  function converse(start, key) {
    moves.push({ start });
    if (!key || !client.startConversation(content, player, key, events)) return;
    while (player.conversation) {
      const node = client.currentNode(content, player);
      hear(node.id, node.speakerId, node.text);
      if (client.continueConversation(content, player)) continue;
      const open = node.options.filter((option) => option.open);
      transcript.push(...open.map(({ id, text }) => ['option', encodedId(id), oneLine(text)]));
      if (open.length === 0) return client.leaveConversation(player);
      const { id, effects } = random.pick(open);
      const memories = effects.flatMap(({ type, targetId }) =>
        type === 'remember' && !player.memories?.includes(targetId) ? targetId : [],
      );
      moves.push({ pick: encodedId(id) });
      client.pickOption(content, player, id, events);
      transcript.push(...[...new Set(memories)].map((memory) => ['on_remember', encodedId(memory)]));
    }
  }

  function doDeeds() {
    const set = {};
    const act = (deed) => {
      client.doDeed(content, player, deed, client.NO_EVENTS);
      const changed = Object.entries(variablesOf(content, player, index)).filter(([name, to]) => set[name] !== to);
      Object.assign(set, Object.fromEntries(changed));
      moves.push({ set: Object.fromEntries(changed) });
    };
    act({ verb: 'reach', locationId: client.locationOf(content, player) });
    for (let step = 0; step < 12; step++) {
      const deeds = client
        .deedsHere(content, player)
        .filter(({ deed, refusal }) => !refusal && !/accept|complete|learn/.test(deed.verb));
      if (deeds.length > 0) act(random.pick(deeds).deed);
    }
  }

  for (let step = 0; step < length; step++) {
    const { id: npcId, talk, cues } = random.pick(index.npcs);
    const move = random.pick(['talk', 'talk', 'play', 'say', 'deeds']);
    if (move === 'talk') converse(talk, client.conversationsWith(content, player, npcId)[0]?.key);
    else if (move === 'deeds') doDeeds();
    else if (move === 'play' && index.conversations.length > 0) {
      const { play, key } = random.pick(index.conversations);
      converse(play, key);
    } else if (cues.length > 0) {
      const { say, trigger, questKey } = random.pick(cues);
      const line = client.pickLine(content, player, { npcId, trigger, questKey });
      moves.push({ start: say });
      if (line) hear(line.key, npcId, line.text);
    }
  }
  return { moves, transcript };
}

/** The client reports no memories, so theirs is the one hook whose place among an option's others is not known. */
export function inOrder(transcript) {
  const [ordered, memories] = [[], []];
  for (const entry of transcript) {
    if (!entry[0].startsWith('on_') || entry[0] === 'on_talk') ordered.push(...memories.splice(0));
    (entry[0] === 'on_remember' ? memories : ordered).push(entry);
  }
  return [...ordered, ...memories];
}
