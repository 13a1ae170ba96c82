// The rules of docs/planning.md as a game would code them, sharing nothing with the compilation that they check.

export const newPlayer = (world) => ({
  at: world.locations[0].id,
  marks: new Set(world.quests.filter(({ state }) => state === 'closing').map(({ key }) => `active ${key}`)),
});

const byId = (things, id) => things.find((thing) => (thing.id ?? thing.key) === id);

function isMet(marks, { key, objectives }, at) {
  const { verb, locationId, npcId, itemId, lockId, factId, vassalClass } = objectives[at];
  if (verb === 'learn') return marks.has(`heard ${factId} ${npcId}`);
  if (verb === 'obtain') return marks.has(`taken ${itemId}`);
  if (verb === 'unlock') return marks.has(`open ${lockId}`);
  if (verb === 'reach')
    return marks.has(
      `${key} journey ${objectives.slice(0, at).filter((o) => o.locationId === locationId).length} to ${locationId}`,
    );
  return marks.has(`${key} ${verb} ${verb === 'deliver' ? `${itemId} ${npcId}` : (npcId ?? vassalClass)}`);
}

function inTurn(marks, quest, at) {
  const { verb, npcId } = quest.objectives[at];
  const comesFirst = (o) => verb !== 'defeat' || o.verb === 'hire' || (o.verb === 'learn' && o.npcId !== npcId);
  return quest.objectives.slice(0, at).every((o, earlier) => !comesFirst(o) || isMet(marks, quest, earlier));
}

/** Every step that the player can take, each with the player that it leaves. */
export function movesOf(world, { at, marks }) {
  const moves = [];
  const offer = (step, add, remove = []) => {
    const next = new Set([...marks, ...add].filter((mark) => !remove.includes(mark)));
    const place = step.locationId ?? at;
    for (const quest of world.quests.filter(({ key }) => next.has(`active ${key}`))) {
      const visits = [...quest.objectives.keys()].filter((index) => quest.objectives[index].locationId === place);
      for (const [nth, index] of visits.entries())
        if (inTurn(next, quest, index)) next.add(`${quest.key} journey ${nth} to ${place}`);
    }
    moves.push({ step: { locationId: at, ...step }, player: { at: place, marks: next } });
  };
  const here = (npcId) => byId(world.npcs, npcId)?.locationId === at;
  const active = world.quests.filter(({ key }) => marks.has(`active ${key}`));
  const hiring = (trade) =>
    active
      .filter(({ objectives }) => objectives.some(({ vassalClass }) => vassalClass === trade))
      .map(({ key }) => `${key} hire ${trade}`);

  for (const to of byId(world.locations, at).connections) offer({ verb: 'reach', locationId: to }, []);
  for (const vassal of world.vassals.filter(({ locationId }) => locationId === at))
    offer({ verb: 'hire', vassalId: vassal.id }, hiring(vassal.class));
  for (const { id, knownBy } of world.facts) {
    for (const npcId of knownBy.filter((npc) => here(npc) && !marks.has(`defeated ${npc}`)))
      offer({ verb: 'learn', factId: id, npcId }, [`knows ${id}`, `heard ${id} ${npcId}`]);
  }
  for (const { id, locationId, lockId, holderId } of world.items.filter((item) => !marks.has(`taken ${item.id}`))) {
    const fought = world.quests.some(({ objectives }) => {
      const keys = objectives.map((o) => byId(world.locks, o.lockId ?? byId(world.items, o.itemId)?.lockId)?.keyItemId);
      const used = keys.includes(id) || objectives.some(({ itemId }) => itemId === id);
      return used && objectives.some(({ verb, npcId }) => verb === 'defeat' && npcId === holderId);
    });
    const free = holderId ? here(holderId) && (!fought || marks.has(`defeated ${holderId}`)) : locationId === at;
    if (lockId ? byId(world.locks, lockId).locationId === at && marks.has(`open ${lockId}`) : free)
      offer({ verb: 'obtain', itemId: id }, [`has ${id}`, `taken ${id}`]);
  }
  for (const { id, locationId, keyItemId, factId } of world.locks) {
    if (locationId !== at || marks.has(`open ${id}`)) continue;
    if (marks.has(`knows ${factId}`)) offer({ verb: 'unlock', lockId: id, factId }, [`open ${id}`]);
    if (marks.has(`has ${keyItemId}`))
      offer({ verb: 'unlock', lockId: id, itemId: keyItemId }, [`open ${id}`], [`has ${keyItemId}`]);
  }
  for (const quest of world.quests) {
    const { key: questKey, giverId, objectives, prerequisites } = quest;
    if (!active.includes(quest)) {
      const ready = quest.state === 'open' && prerequisites.every((key) => marks.has(`done ${key}`));
      if (ready && here(giverId) && !marks.has(`done ${questKey}`))
        offer({ verb: 'accept', questKey }, [`active ${questKey}`]);
      continue;
    }
    for (const { verb, npcId, itemId } of objectives.filter(
      (o, index) => here(o.npcId) && inTurn(marks, quest, index),
    )) {
      if (verb === 'defeat') offer({ verb, questKey, npcId }, [`defeated ${npcId}`, `${questKey} defeat ${npcId}`]);
      if (verb === 'deliver' && marks.has(`has ${itemId}`))
        offer({ verb, questKey, npcId, itemId }, [`${questKey} deliver ${itemId} ${npcId}`], [`has ${itemId}`]);
    }
    if (here(giverId) && objectives.every((_, index) => isMet(marks, quest, index)))
      offer({ verb: 'complete', questKey }, [`done ${questKey}`], [`active ${questKey}`]);
  }
  return moves;
}

/** The player after these steps. Throws at one that the game does not allow. */
export function follow(world, start, steps) {
  return steps.reduce((player, step) => {
    const move = movesOf(world, player).find((m) =>
      Object.entries(m.step).every(([field, value]) => step[field] === value),
    );
    if (!move) throw new Error(`The game does not allow ${JSON.stringify(step)}.`);
    return move.player;
  }, start);
}

const textOf = ({ at, marks }) => `${at} ${[...marks].sort()}`;

/** Every player that play can lead to, up to finishing the quest. */
export function playersFrom(world, start, key) {
  const seen = new Map([[textOf(start), start]]);
  for (const player of seen.values()) {
    if (player.marks.has(`done ${key}`)) continue;
    for (const move of movesOf(world, player))
      if (!seen.has(textOf(move.player))) seen.set(textOf(move.player), move.player);
  }
  return [...seen.values()];
}

const finishers = new WeakMap();

/** Searches forwards, and remembers the players on each way that it finds. */
export function canFinish(world, start, key) {
  const known = finishers.get(world) ?? new Set();
  finishers.set(world, known);
  const seen = new Map([[textOf(start), { player: start, from: undefined }]]);
  for (const [text, { player }] of seen) {
    if (known.has(text) || player.marks.has(`done ${key}`)) {
      for (let at = text; at; at = seen.get(at).from) known.add(at);
      return true;
    }
    for (const move of movesOf(world, player))
      if (!seen.has(textOf(move.player))) seen.set(textOf(move.player), { player: move.player, from: text });
  }
  return false;
}
