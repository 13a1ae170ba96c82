import { LRUCache } from 'lru-cache';
import { digest } from '../../../algorithms/random/digest.ts';
import { randomStream } from '../../../algorithms/random/stream.ts';
import type { Location } from '../../entities/entity.ts';
import { tensionOf } from '../../world/tension.ts';
import type { World } from '../../world/world.ts';
import { isUnderground } from '../ground/generate.ts';
import { type Contents, contentsOf, type Level, type LevelStyle } from './level.ts';
import { searchLevel } from './tree-search.ts';

export const LEVEL_LENGTH = 96;
export const LEVEL_BUDGET = 12_000;

/** Tension is rounded to this, so that a level is not remade for a change that no player would feel. */
const TENSION_STEP = 20;

/** The mean tension of the three worst relationships of the people here, or of the whole cast if they have none. */
export function tensionAt(world: World, locationId: string): number {
  const locals = new Set(world.npcs.filter((npc) => npc.locationId === locationId).map(({ id }) => id));
  const theirs = world.relationships.filter(({ sourceId, targetId }) => locals.has(sourceId) || locals.has(targetId));
  const worst = (theirs.length > 0 ? theirs : world.relationships)
    .map(tensionOf)
    .sort((a, b) => b - a)
    .slice(0, 3);
  return worst.reduce((total, tension) => total + tension, 0) / Math.max(1, worst.length);
}

/** From tension 0 to 120, gaps and enemies rise from half to 1.5 times the examples' rate, and rewards fall as much. */
export function levelTargets(style: LevelStyle, tension: number, length: number): Contents {
  const danger = Math.min(1, Math.max(0, tension / 120));
  const columns = style.examples.reduce((total, rows) => total + (rows[0]?.length ?? 0), 0);
  const contents = style.examples.map((rows) => contentsOf(style, rows));
  const target = (what: keyof Contents, factor: number): number =>
    Math.round((factor * length * contents.reduce((total, each) => total + each[what], 0)) / Math.max(1, columns));
  return {
    gaps: target('gaps', 0.5 + danger),
    enemies: target('enemies', 0.5 + danger),
    rewards: target('rewards', 1.5 - danger),
  };
}

const levels = new WeakMap<LevelStyle, LRUCache<string, Level>>();

/** A side-view level that can be finished. Throws `MapError` if a team's examples cannot be used. */
export function generateLevel(style: LevelStyle, locationId: string, tension: number): Level {
  const targets = levelTargets(style, TENSION_STEP * Math.round(tension / TENSION_STEP), LEVEL_LENGTH);
  const key = digest(locationId, targets.gaps, targets.enemies, targets.rewards);
  const cache = levels.get(style) ?? new LRUCache<string, Level>({ max: 256 });
  const level =
    cache.get(key) ??
    searchLevel({ style, length: LEVEL_LENGTH, targets, budget: LEVEL_BUDGET, random: randomStream('level', key) });
  levels.set(style, cache.set(key, level));
  return level;
}

/** Only dungeons and lairs have one. */
export function levelOf(world: World, { id, kind }: Location, style: LevelStyle): Level | undefined {
  return isUnderground(kind) ? generateLevel(style, id, tensionAt(world, id)) : undefined;
}
