import { z } from 'zod';
import type { Subplot } from '../../entities/entity.ts';
import type { Objective } from '../../entities/vocabulary.ts';
import { objectiveSchema } from '../../entities/vocabulary.ts';
import { awaitedObjectives } from '../../format/objective-order.ts';
import { namer } from '../../quests/scenario.ts';
import { describeStep, objectOf, phraseOf, type Step, stepSchema } from '../../quests/steps.ts';
import { find, type World } from '../../world/world.ts';
import { learnStyle, NEUTRAL_STYLE, STYLES, styleOf } from '../pacing/styles.ts';
import { guesserFor, type Trail } from './guess.ts';
import type { Playbook, Reliance, Route } from './playbook.ts';
import { relianceSchema } from './playbook.ts';

/** Sums are kept in whole thousandths of a player, so that they do not depend on the order of the players. */
const GRAIN = 1000;
/** A danger is worth a warning when this share of the week's players is likely to bring it about. */
const LIKELY = 0.05;
const NEXT_STEPS = 3;

/** Counts of players are expected values: sums of probabilities. */
const counted = z.object({ players: z.number() });

const pursuitSchema = counted.extend({
  questKey: z.string(),
  /** For each of the quest's objectives, the players who are on the quest and have it still ahead. */
  objectives: z.array(counted.extend({ objective: objectiveSchema })),
  nextSteps: z.array(counted.extend({ step: stepSchema.extend({ text: z.string() }) })),
});
export type Pursuit = z.infer<typeof pursuitSchema>;

const threatSchema = counted.extend({
  ...relianceSchema.shape,
  /** The quest whose plan breaks the link. Null if players attack someone of their own accord. */
  questKey: z.string().nullable(),
  /** Who comes under pressure to change: the one in danger, and whoever sends players against the link. */
  npcIds: z.array(z.string()),
  warning: z.string(),
});
export type Threat = z.infer<typeof threatSchema>;

/** What a week's players are up to, with nothing left of any one of them. */
export const crowdSchema = counted.extend({
  style: z.record(z.enum(STYLES), z.number()),
  /** Most pursued first. */
  pursuits: z.array(pursuitSchema),
  /** The players who will deal with each NPC if they go on as they seem to, most first. */
  paths: z.array(counted.extend({ npcId: z.string() })),
  threats: z.array(threatSchema),
});
export type Crowd = z.infer<typeof crowdSchema>;

export const NO_CROWD: Crowd = { players: 0, style: NEUTRAL_STYLE, pursuits: [], paths: [], threats: [] };

const mostFirst = <T extends { players: number }>(items: readonly T[]): T[] =>
  items.filter(({ players }) => players > 0).sort((a, b) => b.players - a.players);

/** For each objective, the step of the route that meets it, or -1 if none does. */
function stepsMeeting(objectives: readonly Objective[], steps: readonly Step[]): number[] {
  const found: number[] = [];
  for (const [index, { verb, locationId, npcId, itemId, lockId, factId }] of objectives.entries()) {
    const named = { learn: factId, obtain: itemId, deliver: itemId, unlock: lockId, defeat: npcId };
    const meets = (step: Step): boolean => {
      if (verb === 'reach') return step.locationId === locationId;
      return step.verb === verb && (verb === 'hire' || Object.values(step).includes(named[verb]));
    };
    const taken = verb === 'reach' ? steps.findIndex((step) => step.verb === 'accept') : 0;
    const due = Math.max(taken, ...awaitedObjectives(objectives, index).map((earlier) => found[earlier] ?? 0));
    found.push(steps.findIndex((step, at) => at >= due && meets(step)));
  }
  return found;
}

/** `at` holds the players whose next step is each of the route's. */
function summarise({ scenario }: Playbook, { quest, steps }: Route, at: readonly number[]) {
  const upTo = (last: number): number => at.slice(0, last + 1).reduce((sum, count) => sum + count, 0) / GRAIN;
  const next = steps.map((step, index) => ({
    step: { ...step, text: describeStep(scenario, step) },
    players: (at[index] ?? 0) / GRAIN,
  }));
  const meeting = stepsMeeting(quest.objectives, steps);
  const pursuit: Pursuit = {
    questKey: quest.key,
    players: upTo(steps.length),
    objectives: quest.objectives.map((objective, index) => ({ objective, players: upTo(meeting[index] ?? -1) })),
    nextSteps: mostFirst(next).slice(0, NEXT_STEPS),
  };
  const met = new Map(steps.flatMap(({ npcId }, index) => (npcId ? [[npcId, upTo(index)] as const] : [])));
  return { pursuit, met };
}

/** Every way that players could break a chapter's link: by a step of a route, or by an attack that no quest asks for. */
function dangersIn({ scenario, routes, reliances }: Playbook, chapterTitles: ReadonlyMap<string, string>) {
  const name = namer(scenario);
  const people = new Set(scenario.npcs.map(({ id }) => id));
  const danger = (reliance: Reliance, route: number, step: number, deed: string, giverId?: string | null) => ({
    route,
    step,
    chapter: routes.findIndex(({ quest }) => quest.key === reliance.chapterQuestKey),
    count: 0,
    threat: {
      chapterQuestKey: reliance.chapterQuestKey,
      condition: reliance.condition,
      subjectId: reliance.subjectId,
      questKey: routes[route]?.quest.key ?? null,
      npcIds: [...new Set([reliance.subjectId, giverId ?? ''])].filter((id) => people.has(id)),
      warning: `Players ${deed}, but “${chapterTitles.get(reliance.chapterQuestKey)}” needs that ${reliance.condition}.`,
    },
  });
  const planned = routes.flatMap(({ quest, steps, hazards }, route) =>
    hazards.map((hazard) => {
      const deed = `on ${name(quest.key)} are set to ${phraseOf(scenario, steps[hazard.step] as Step)}`;
      return danger(hazard, route, hazard.step, deed, quest.giverId);
    }),
  );
  const targets = reliances.filter(({ subjectId }) => people.has(subjectId));
  const once = new Map(targets.map((reliance) => [`${reliance.chapterQuestKey} ${reliance.subjectId}`, reliance]));
  const wilful = [...once.values()].map((link) => danger(link, -1, -1, `have been attacking ${name(link.subjectId)}`));
  return [...planned, ...wilful];
}

/** Sums up players one at a time, in memory that does not grow with their number. */
export function crowdTally(world: World, playbook: Playbook): { add(trail: Trail): void; result(): Crowd } {
  const { routes } = playbook;
  const guess = guesserFor(playbook);
  const dangers = dangersIn(playbook, new Map(world.quests.map(({ key, title }) => [key, title])));
  const askedFor = new Set(
    world.quests.flatMap(({ objectives }) => objectives.map(({ verb, npcId }) => verb === 'defeat' && npcId)),
  );
  const at = routes.map(({ steps }) => steps.map(() => 0));
  const styles = { fighter: 0, methodActor: 0, storyteller: 0, tactician: 0, powerGamer: 0 };
  let players = 0;

  return {
    add(trail) {
      players += 1;
      const style = learnStyle(trail);
      for (const name of STYLES) styles[name] += Math.round(GRAIN * style[name]);
      const guesses = guess(trail);
      for (const [route, { probability, next }] of guesses.entries()) {
        const counts = at[route];
        if (counts && next < counts.length) counts[next] = (counts[next] ?? 0) + Math.round(GRAIN * probability);
      }
      const attacked = trail
        .filter(({ type, questKey }) => type === 'DEFEAT' && !questKey)
        .map(objectOf)
        .filter((npcId) => !askedFor.has(npcId ?? null));
      for (const danger of dangers) {
        if (guesses[danger.chapter]?.finished) continue;
        const plan = guesses[danger.route];
        if (!plan) danger.count += GRAIN * Number(attacked.includes(danger.threat.subjectId));
        else if (plan.begun && plan.next <= danger.step) danger.count += Math.round(GRAIN * plan.probability);
      }
    },

    result() {
      if (players === 0) return NO_CROWD;
      const summaries = routes.map((route, index) => summarise(playbook, route, at[index] ?? []));
      const paths = new Map<string, number>();
      for (const { met } of summaries) for (const [id, count] of met) paths.set(id, (paths.get(id) ?? 0) + count);
      const threats = dangers.map(({ threat, count }) => ({ ...threat, players: count / GRAIN }));
      return {
        players,
        style: styleOf((name) => styles[name]),
        pursuits: mostFirst(summaries.map(({ pursuit }) => pursuit)),
        paths: mostFirst([...paths].map(([npcId, count]) => ({ npcId, players: Math.round(GRAIN * count) / GRAIN }))),
        threats: mostFirst(threats).filter((threat) => threat.players >= LIKELY * players),
      };
    },
  };
}

/** The crowd of which `sample` is a fair sample. */
export function scaledTo(sample: Crowd, players: number): Crowd {
  if (players <= sample.players) return sample;
  const scaled = <T extends { players: number }>(part: T): T => ({
    ...part,
    players: Math.round((GRAIN * part.players * players) / sample.players) / GRAIN,
  });
  return {
    ...scaled(sample),
    pursuits: sample.pursuits.map((pursuit) => ({
      ...scaled(pursuit),
      objectives: pursuit.objectives.map(scaled),
      nextSteps: pursuit.nextSteps.map(scaled),
    })),
    paths: sample.paths.map(scaled),
    threats: sample.threats.map(scaled),
  };
}

const belongsTo = (world: World, questKey: string | null, { id }: Subplot): boolean =>
  find(world, 'quest', questKey)?.subplotId === id;

/** The share of players who are on the subplot's quest. */
export function followingOf(world: World, { pursuits, players }: Crowd, subplot: Subplot): number {
  const own = pursuits.filter(({ questKey }) => belongsTo(world, questKey, subplot));
  return own.reduce((share, pursuit) => share + pursuit.players / players, 0);
}

export function threatsFrom(world: World, { threats }: Crowd, subplot: Subplot): Threat[] {
  return threats.filter(({ questKey }) => belongsTo(world, questKey, subplot));
}

/** What the crowd means for the choice of NPCs, each from 0 to 1 by NPC. */
export function pressureOnCast({ players, paths, threats }: Crowd) {
  const threatened = new Map<string, number>();
  for (const threat of threats.toReversed())
    for (const id of threat.npcIds) threatened.set(id, threat.players / players);
  return { ahead: new Map(paths.map((path) => [path.npcId, path.players / (paths[0] ?? path).players])), threatened };
}
