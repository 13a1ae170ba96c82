import { z } from 'zod';
import type { Subplot } from '../../entities/entity.ts';
import type { Turn } from '../../entities/subplot.ts';
import { ends, HEAT } from '../../story/subplots.ts';
import type { Emotion } from '../../world/emotion.ts';
import { tiesFrom } from '../../world/residents.ts';
import { tensionOf } from '../../world/tension.ts';
import type { World } from '../../world/world.ts';
import { STYLES, type Style } from './styles.ts';

/** How much each style wants each way that a subplot can come out. The one who wants something wins or loses. */
const TASTES = {
  win: { fighter: 0.6, methodActor: 0.9, storyteller: 0.6, tactician: 0.8, powerGamer: 1 },
  loss: { fighter: -0.5, methodActor: -0.9, storyteller: -0.4, tactician: -0.8, powerGamer: -1 },
  peace: { fighter: -0.3, methodActor: 0.6, storyteller: 0.4, tactician: 0.3, powerGamer: 0.1 },
  feud: { fighter: 0.6, methodActor: -0.7, storyteller: -0.2, tactician: -0.5, powerGamer: -0.1 },
} as const satisfies Record<string, Style>;

export const outcomeSchema = z.object({
  name: z.enum(['win', 'loss', 'peace', 'feud']),
  /** Below 0 if players would rather it did not happen. */
  desirability: z.number(),
  likelihood: z.number(),
});
export type Outcome = z.infer<typeof outcomeSchema>;

const EVEN_ODDS = 0.5;
/** A turn takes the odds this far towards one end. A subplot that is still open is never certain. */
const SWING = 0.7;
const LONGEST_ODDS = 0.05;

/** The chance that the subplot's seeker gets their way, once it has taken this turn. */
function oddsAfter({ turns = [] }: Subplot, turn: Turn): number {
  if (ends(turn)) return Number(turn === 'end');
  const towards = (each: Turn): number => (each === 'improve' ? 1 - LONGEST_ODDS : LONGEST_ODDS);
  return [...turns, turn].reduce((odds, each) => odds + SWING * (towards(each) - odds), EVEN_ODDS);
}

/** PACE's appraisal: a likely outcome is hoped for or feared, and a certain one gives joy or distress. */
export function appraise(outcomes: readonly Omit<Outcome, 'name'>[]): Emotion {
  const emotion = { hope: 0, fear: 0, joy: 0, distress: 0 };
  for (const { desirability, likelihood } of outcomes) {
    const [certain, uncertain] = desirability > 0 ? (['joy', 'hope'] as const) : (['distress', 'fear'] as const);
    emotion[likelihood === 1 ? certain : uncertain] += likelihood * Math.abs(desirability);
  }
  return emotion;
}

/** The ways that a subplot can still come out after a turn, to players of this style. */
export function outcomesOf(world: World, subplot: Subplot, turn: Turn, style: Style): Outcome[] {
  const [seekerId = '', obstacleId] = subplot.npcIds;
  const tie = tiesFrom(world, seekerId).find(({ targetId }) => targetId === obstacleId);
  const win = oddsAfter(subplot, turn);
  const heat = Math.min(1, Math.max(0, ((tie ? tensionOf(tie) : 0) + HEAT[turn] + 25) / 150));
  const feud = ends(turn) ? 1 - win : (heat + 1 - win) / 2;
  const likelihoods = { win, loss: 1 - win, peace: 1 - feud, feud };

  const wants = (Object.keys(TASTES) as Outcome['name'][]).map((name) => ({
    name,
    want: STYLES.reduce((sum, each) => sum + TASTES[name][each] * style[each], 0),
  }));
  // Half of the outcomes come about, so this scale makes a turn's four feelings come to about 1 for any audience.
  const scale = wants.reduce((sum, { want }) => sum + Math.abs(want), 0) / 2;
  return wants.map(({ name, want }) => ({ name, desirability: want / scale, likelihood: likelihoods[name] }));
}
