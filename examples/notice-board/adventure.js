import {
  conversationsWith,
  deedsHere,
  doDeed,
  inventoryOf,
  inWords,
  locationOf,
  objectivesOf,
  questsUnderWay,
  startConversation,
} from 'worldforge/client';
import { button, byId, element, notice } from './elements.js';
import { events, player } from './save.js';

const listed = (choice) => element('li', choice);

function topicOf(content, { kind, questKey, aboutId }) {
  if (questKey) return `“${content.quest(questKey)?.title}”`;
  return { decision: content.decision(aboutId)?.question, aftermath: 'your choice', news: 'the news' }[kind];
}

function talkButtons(content, step, npc) {
  return conversationsWith(content, player, npc.id).map((conversation) => {
    const topic = topicOf(content, conversation);
    const start = step(() => startConversation(content, player, conversation.key, events));
    return button(`Talk to ${npc.name}${topic ? `: ${topic}` : ''}`, start);
  });
}

/** Of the many vassals, only those wanted are listed. */
function needsButton(content, { verb, vassalId }) {
  if (verb !== 'hire') return true;
  return questsUnderWay(content, player)
    .flatMap(({ key }) => objectivesOf(content, player, key))
    .some(({ met, objective }) => !met && objective.vassalClass === content.vassal(vassalId).class);
}

function deedButton(content, step, { deed, phrase, refusal }) {
  const act = step(() => {
    doDeed(content, player, deed, events);
    if (deed.verb === 'reach') byId('place').value = deed.locationId;
  });
  return button(inWords(content, phrase), act, refusal && inWords(content, refusal));
}

function journalNotice(content, step, { key, title, giverId }) {
  const at = (locationId) => ` (${content.location(locationId)?.name})`;
  const objectives = objectivesOf(content, player, key).map(({ objective, met, waiting, phrase, locationId }) => {
    const where = met || objective.verb === 'reach' ? '' : at(locationId);
    return element('li', `${met ? '☑' : '☐'} ${waiting ? 'Later: ' : ''}${inWords(content, phrase)}${where}`);
  });
  const giver = content.npc(giverId);
  const ready =
    player.quests[key] === 'ready'
      ? [element('p', element('strong', `Return to ${giver.name}${at(giver.locationId)}.`))]
      : [];
  const giveUp = step(() => doDeed(content, player, { verb: 'abandon', questKey: key }, events));
  return notice(element('h3', title), element('ul', ...objectives), ...ready, button('Give up', giveUp));
}

/** The player's place with all that can be done there, and their journal. `step` makes a button's handler. */
export function showAdventure(content, step) {
  const here = content.location(locationOf(content, player));
  const talks = content.npcs
    .filter((npc) => npc.locationId === here.id)
    .flatMap((npc) => talkButtons(content, step, npc));
  const deeds = deedsHere(content, player)
    .filter(({ deed }) => needsButton(content, deed))
    .map((choice) => deedButton(content, step, choice));
  const carried = inventoryOf(content, player).map(({ name }) => name);
  const quests = questsUnderWay(content, player).map((quest) => journalNotice(content, step, quest));

  byId('here').textContent = `You are at ${here.name}`;
  byId('talks').replaceChildren(
    ...(talks.length > 0 ? talks.map(listed) : [notice('Nobody here has anything for you.')]),
  );
  byId('deeds').replaceChildren(...deeds.map(listed));
  byId('journal').replaceChildren(
    ...(quests.length > 0 ? quests : [notice('Nothing yet. Find whoever has posted under “Help wanted”.')]),
    ...(carried.length > 0 ? [notice(`You carry: ${carried.join(', ')}.`)] : []),
  );
}
