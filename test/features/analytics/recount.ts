// Play and its sums from exported packages alone, by the rules in docs/analysis.md and with none of the server's code.
import { awaitedObjectives } from '../../../src/domain/format/objective-order.ts';

const PLAYERS = 24;

const optionsOf = ({ nodes }) => nodes.flatMap(({ options }) => options);
const conversationsOf = ({ conversations }) => conversations;

function eventMeeting({ verb, locationId, npcId, itemId, lockId, factId, vassalClass }, { vassals }) {
  const targetId = { reach: locationId, learn: factId, obtain: itemId, deliver: itemId, unlock: lockId }[verb];
  const vassal = verb === 'hire' && vassals.find((each) => each.class === vassalClass);
  return { type: verb.toUpperCase(), npcId: npcId ?? undefined, targetId: vassal ? vassal.id : targetId };
}

/** A week of players who skip steps, take them out of order, stop short, give up, start again and change their votes. */
export function playAtRandom(pack, random) {
  const quests = pack.quests.filter(({ state }) => state !== 'retired');
  const votes = pack.decisions.flatMap(({ state, options }) => (state === 'open' ? options : []));
  return Array.from({ length: PLAYERS }, (_, player) => {
    const { key: questKey, objectives } = random.pick(quests);
    const steps = [
      { type: 'ACCEPT_QUEST', questKey },
      ...objectives.map((each) => eventMeeting(each, pack)),
      { type: 'COMPLETE_QUEST', questKey },
    ];
    const taken = steps.slice(0, random.int(1, steps.length + 1)).filter(() => random.chance(0.85));
    const events = random.chance(0.3) ? random.shuffle(taken) : taken;
    if (random.chance(0.3)) events.push({ type: 'ABANDON_QUEST', questKey });
    events.push(
      { type: 'TALK', npcId: random.pick(pack.npcs.slice(1)).id },
      { type: 'REACH', targetId: random.pick(pack.locations).id },
    );
    if (votes.length > 0 && random.chance(0.7)) events.push({ type: 'CHOOSE', targetId: random.pick(votes).id });
    const talks = conversationsOf(pack).filter((_, at) => at % 3 > 0);
    if (talks.length > 0) {
      const conversation = random.pick(talks);
      const picked = optionsOf(conversation).filter(() => random.chance(0.5));
      for (const targetId of [conversation.key, ...picked.map(({ id }) => id)])
        events.push({ type: 'TALK', npcId: conversation.npcId, targetId });
    }
    const sitsOut = player !== 5 && random.chance(0.15);
    return sitsOut ? [] : events.map((event) => ({ ...event, playerId: `player-${player}`, week: pack.manifest.week }));
  }).flat();
}

/** Where one player's events leave them in a quest, if they took it. */
function standingIn({ key, objectives }, events, pack) {
  const meets = (objective, { type, npcId, targetId }) => {
    const wanted = eventMeeting(objective, pack);
    if (type !== wanted.type) return false;
    if (type === 'LEARN' && npcId && wanted.npcId && npcId !== wanted.npcId) return false;
    return type === 'DEFEAT' ? wanted.npcId === npcId : wanted.targetId === targetId;
  };
  let standing;
  const met = objectives.map(() => false);
  for (const [now, event] of events.entries()) {
    const { type, questKey, week } = event;
    if (type.endsWith('_QUEST') && questKey === key && standing?.state !== 'finished') {
      const state = { ACCEPT_QUEST: 'underWay', COMPLETE_QUEST: 'finished', ABANDON_QUEST: 'abandoned' }[type];
      standing = { week, met, ...standing, state };
    }
    if (standing?.state !== 'underWay') continue;
    const past = events.slice(0, now + 1);
    const done = objectives.findIndex((each, at) => !met[at] && each.verb !== 'reach' && meets(each, event));
    if (done >= 0) for (const at of [done, ...awaitedObjectives(objectives, done)]) met[at] = true;
    for (const [at, objective] of objectives.entries()) {
      if (['learn', 'obtain', 'unlock'].includes(objective.verb))
        met[at] ||= past.some((each) => meets(objective, each));
      if (objective.verb === 'reach' && met.slice(0, at).every(Boolean))
        met[at] ||= meets(objective, past.findLast((each) => each.type === 'REACH') ?? {});
    }
  }
  return standing && { ...standing, next: [...met, false].indexOf(false) };
}

export function answersFrom(events, packages, { from = 0, to = Infinity }) {
  const playersOf = (wanted) => new Set(events.filter(wanted).map(({ playerId }) => playerId)).size;
  const trails = [...new Set(events.map(({ playerId }) => playerId))].map((id) =>
    events.filter(({ playerId }) => playerId === id),
  );
  const inRange = (week) => week >= from && week <= to;
  const weeks = [...new Set(packages.map(({ manifest }) => manifest.week))].filter(inRange);
  const shipped = packages.filter(({ manifest }) => inRange(manifest.week));

  const quests = {};
  for (const pack of packages) {
    for (const quest of pack.quests.filter(({ state }) => state !== 'retired')) {
      const takers = trails
        .flatMap((trail) => standingIn(quest, trail, pack) ?? [])
        .filter(({ week }) => inRange(week));
      if (takers.length === 0 && !shipped.includes(pack)) continue;
      const those = (state, at?) =>
        takers.filter((each) => each.state === state && each.next === (at ?? each.next)).length;
      quests[quest.key] = {
        ...{
          taken: takers.length,
          finished: those('finished'),
          abandoned: those('abandoned'),
          underWay: those('underWay'),
        },
        steps: [...quest.objectives, 'turn in'].map((_, at) => ({
          passed: takers.filter(({ state, met }) => state === 'finished' || met[at]).length,
          abandoned: those('abandoned', at),
          underWay: those('underWay', at),
        })),
      };
    }
  }

  const byWeek = (wanted) =>
    weeks.map((week) => ({ week, players: playersOf((event) => event.week === week && wanted(event)) }));
  const met = ({ id }) => [
    id,
    { seasonPlayers: playersOf(({ npcId }) => npcId === id), weeks: byWeek(({ npcId }) => npcId === id) },
  ];
  const votes = packages.at(-1).decisions.flatMap(({ options }) => {
    const last = trails.map((trail) =>
      trail.findLast(({ type, targetId }) => type === 'CHOOSE' && options.some(({ id }) => id === targetId)),
    );
    return options.map(({ id }) => [id, last.filter((vote) => vote?.targetId === id).length]);
  });
  const sayable = packages
    .flatMap(conversationsOf)
    .flatMap((each) => [each.key, ...optionsOf(each).map(({ id }) => id)]);
  return {
    quests,
    seasonPlayers: trails.length,
    weeks: byWeek(() => true),
    npcs: Object.fromEntries(shipped.flatMap(({ npcs }) => npcs).map(met)),
    votes: Object.fromEntries(votes),
    reached: Object.fromEntries(sayable.map((id) => [id, playersOf(({ targetId }) => targetId === id)])),
  };
}
