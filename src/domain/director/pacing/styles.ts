import type { Deed } from '../../quests/steps.ts';

export const STYLES = ['fighter', 'methodActor', 'storyteller', 'tactician', 'powerGamer'] as const;
export type StyleName = (typeof STYLES)[number];
/** Shares that sum to 1. */
export type Style = Readonly<Record<StyleName, number>>;

export function styleOf(share: (name: StyleName) => number): Style {
  const total = STYLES.reduce((sum, name) => sum + share(name), 0);
  return Object.fromEntries(STYLES.map((name) => [name, share(name) / total])) as Style;
}

export const NEUTRAL_STYLE = styleOf(() => 1);

/** What each kind of event says of the player. Rare and chosen deeds say more than those that every quest asks for. */
const EVIDENCE = new Map<string, Partial<Style>>(
  Object.entries({
    DEFEAT: { fighter: 3 },
    TALK: { methodActor: 0.7, storyteller: 0.2 },
    LEARN: { storyteller: 2 },
    DELIVER: { methodActor: 0.2 },
    UNLOCK: { tactician: 2 },
    HIRE: { tactician: 1.5, fighter: 0.5 },
    OBTAIN: { powerGamer: 0.5 },
    COMPLETE_QUEST: { powerGamer: 0.5 },
    ABANDON_QUEST: { powerGamer: 1 },
  }),
);
/** How much of what was learnt outlasts each later event. The rest drifts back to neutral. */
const MEMORY = 0.96;
const NEUTRAL_WEIGHT = 0.5;

/** A player's style from their events, oldest first. */
export function learnStyle(trail: readonly Deed[]): Style {
  const learnt = { fighter: 0, methodActor: 0, storyteller: 0, tactician: 0, powerGamer: 0 };
  let weight = MEMORY ** trail.length;
  for (const { type } of trail) {
    weight /= MEMORY;
    const evidence = EVIDENCE.get(type);
    if (evidence) for (const name of STYLES) learnt[name] += weight * (evidence[name] ?? 0);
  }
  return styleOf((name) => NEUTRAL_WEIGHT + learnt[name]);
}
