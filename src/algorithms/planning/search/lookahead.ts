import { type Operator, replay, type State, satisfies, type Task } from '../task.ts';
import { relax } from './relaxation.ts';
import { relaxedPlanner } from './relaxed-plan.ts';
import { drive, instanceOf, type Query } from './solve.ts';
import type { Search } from './space.ts';
import { iw } from './width.ts';

export interface Lookahead {
  /** Absent if the goal holds already, or if every move that was tried loses it. */
  readonly move?: Operator;
  /** The steps foreseen after `move`. Pass them to the next call as `intention`. */
  readonly intention: readonly Operator[];
  readonly reachesGoal: boolean;
  readonly expansions: number;
}

/**
 * Chooses one move within a small budget (default: 500 expansions), as Geffner and Geffner play video games: IW(1),
 * then IW(2), heading for the goal or else for the state with the shortest relaxed plan. An earlier `intention` is kept
 * until something better is seen, so that a player does not dither between two ways.
 */
export function lookahead(task: Task, options: Query & { readonly intention?: readonly Operator[] } = {}): Lookahead {
  const { expansions = 500, stop, intention = [] } = options;
  const instance = instanceOf(task, options);
  const { start, goal } = instance;
  if (satisfies(start, goal)) return { intention: [], reachesGoal: true, expansions: 0 };
  const planner = relaxedPlanner(relax(instance.operators, goal));
  let best: { path: readonly Operator[]; distance: number } = { path: [], distance: Infinity };

  function keeps(state: State, path: () => readonly Operator[]): boolean {
    const distance = planner(state)?.size ?? Infinity;
    if (distance < best.distance) best = { path: path(), distance };
    return distance < Infinity;
  }
  function* widening(): Search {
    const narrow = yield* iw(instance, 1, { keeps });
    return narrow === 'gave-up' ? yield* iw(instance, 2, { keeps }) : narrow;
  }

  const intended = intention.length > 0 ? replay(start, intention) : undefined;
  if (intended) keeps(intended, () => intention);
  const outcome = drive(best.distance === 0 ? [] : [widening()], { expansions, stop });
  const [move, ...rest] = outcome.verdict === 'solvable' ? outcome.plan : best.path;
  const reachesGoal = outcome.verdict === 'solvable' || best.distance === 0;
  return { move, intention: rest, reachesGoal, expansions: outcome.expansions };
}
