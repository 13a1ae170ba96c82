import { type Random, randomStream } from '../../algorithms/random/stream.ts';
import { type Deed, deedOf, type StepVerb } from '../quests/steps.ts';
import type { Moment } from '../story/sketch.ts';
import { castOf } from '../world/residents.ts';
import { find, type World } from '../world/world.ts';
import { LONGEST_TRAIL, type Trail } from './intent/guess.ts';
import type { Playbook, Route } from './intent/playbook.ts';
import { STYLES, type StyleName } from './pacing/styles.ts';

/** The steps that draw each style to a quest, and the chance that they stop to talk, or pick a fight, before a step. */
const HABITS: Record<StyleName, { likes: StepVerb; talks: number; brawls: number }> = {
  fighter: { likes: 'defeat', talks: 0.05, brawls: 0.12 },
  methodActor: { likes: 'deliver', talks: 0.6, brawls: 0 },
  storyteller: { likes: 'learn', talks: 0.2, brawls: 0 },
  tactician: { likes: 'unlock', talks: 0.05, brawls: 0 },
  powerGamer: { likes: 'obtain', talks: 0.02, brawls: 0.01 },
};
const PLAYS_IN_A_WEEK = 0.8;
const REPORTED = 0.8;
const STRAYS = 0.05;
const GIVES_UP = 0.01;

export interface SimulatedPlayer {
  readonly style: StyleName;
  readonly done: Set<string>;
  /** What they are really on, which recognition can be checked against. */
  questKey: string | null;
  next: number;
  trail: Trail;
}

/** Players of every style, in a mix that the seed decides. */
export function simulatedPlayers(seed: string, count: number): SimulatedPlayer[] {
  const random = randomStream(seed, 'simulated players');
  const common = random.shuffle(STYLES);
  return Array.from({ length: count }, () => {
    const style = common[Math.floor(random.float() ** 1.5 * common.length)] ?? 'storyteller';
    return { style, done: new Set(), questKey: null, next: 0, trail: [] };
  });
}

function chooseRoute(world: World, { routes }: Playbook, player: SimulatedPlayer, random: Random): Route | undefined {
  const ready = (key: string): boolean =>
    find(world, 'quest', key)?.prerequisites.every((earlier) => player.done.has(earlier)) ?? false;
  const offered = routes.filter(
    ({ quest }) => quest.state === 'open' && !player.done.has(quest.key) && ready(quest.key),
  );
  const liked = offered.filter(({ steps }) => steps.some(({ verb }) => verb === HABITS[player.style].likes));
  const among = liked.length > 0 && random.chance(0.8) ? liked : offered;
  return among.length > 0 ? random.pick(among) : undefined;
}

/**
 * Plays one week of a world: each player follows walkthroughs for a few steps, with chat, detours and lost reports.
 * It moves the players on, and gives those who played with what they reported.
 */
export function playWeek(
  players: readonly SimulatedPlayer[],
  world: World,
  playbook: Playbook,
  { seed, week }: Moment,
): { player: SimulatedPlayer; deeds: Deed[] }[] {
  const random = randomStream(seed, week, 'simulated week');
  const byPopularity = randomStream(seed, 'popularity').shuffle(castOf(world));
  const someone = () => byPopularity[Math.floor(random.float() ** 2 * byPopularity.length)];
  const routes = new Map(playbook.routes.map((route) => [route.quest.key, route]));

  return players.flatMap((player) => {
    if (!random.chance(PLAYS_IN_A_WEEK)) return [];
    const { talks, brawls } = HABITS[player.style];
    const deeds: Deed[] = [];
    for (let left = random.int(2, 14); left > 0; left--) {
      if (random.chance(talks)) deeds.push({ type: 'TALK', npcId: someone()?.id });
      if (random.chance(brawls)) deeds.push({ type: 'DEFEAT', npcId: someone()?.id });
      if (random.chance(STRAYS)) deeds.push({ type: 'REACH', targetId: someone()?.locationId });
      let route = routes.get(player.questKey ?? '');
      if (!route) {
        route = chooseRoute(world, playbook, player, random);
        Object.assign(player, { questKey: route?.quest.key ?? null, next: 0 });
      }
      // The route may have grown shorter since last week.
      const step = route?.steps[Math.min(player.next++, route.steps.length - 1)];
      if (!route || !step) continue;
      const { key: questKey } = route.quest;
      if (random.chance(REPORTED)) deeds.push(deedOf(step));
      if (step.verb === 'complete') player.done.add(questKey);
      else if (random.chance(GIVES_UP)) deeds.push({ type: 'ABANDON_QUEST', questKey });
      else continue;
      player.questKey = null;
    }
    player.trail = [...player.trail, ...deeds].slice(-LONGEST_TRAIL);
    return deeds.length > 0 ? [{ player, deeds }] : [];
  });
}

/** From 0 to 1, as for real players: each NPC's visitors over those of the most visited. */
export function usageOf(weeks: readonly { readonly deeds: readonly Deed[] }[]): Map<string, number> {
  const visitors = new Map<string, number>();
  for (const { deeds } of weeks) {
    for (const id of new Set(deeds.map(({ npcId }) => npcId))) if (id) visitors.set(id, (visitors.get(id) ?? 0) + 1);
  }
  const most = Math.max(...visitors.values());
  return new Map([...visitors].map(([id, players]) => [id, players / most]));
}
