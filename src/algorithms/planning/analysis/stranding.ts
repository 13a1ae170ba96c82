// biome-ignore-all lint/style/noNonNullAssertion: indices come from the arrays that they index
import { DEFAULT_EXPANSIONS, solve } from '../search/solve.ts';
import { apply, type Goal, type Operator, type State, type Task } from '../task.ts';
import type { Course } from './causal-links.ts';
import { mapStates } from './state-map.ts';

/** A task that replaces another while people are playing it. */
interface Revision {
  readonly task: Task;
  readonly goal: Goal;
  /** What a state of the old task is in this one, or undefined if it no longer matters. */
  carry(state: State): State | undefined;
}

export interface Stranding {
  /** What a player had done in the old task. */
  readonly path: readonly Operator[];
  /** Where that leaves them in the new one. */
  readonly state: State;
  readonly verdict: 'unsolvable' | 'unknown';
}

/**
 * Looks for a player who could reach the goal before a revision and cannot after it. It tries every state along the
 * course, and every other that play reaches within the budget, nearest the start first.
 */
export function findStranded(
  old: Task,
  course: Course,
  revision: Revision,
  expansions = DEFAULT_EXPANSIONS,
): Stranding | undefined {
  const budget = () => {
    let left = expansions;
    return () => left-- > 0;
  };
  const past = mapStates({ operators: old.operators, goal: course.goal, starts: [course.state] }, budget());
  const saves: { state: State; path(): readonly Operator[] }[] = [];
  const save = (before: State, path: () => readonly Operator[]): void => {
    const state = revision.carry(before);
    if (state) saves.push({ state, path });
  };
  for (let id = 0; id < past.space.size; id++) {
    if (past.alive[id]) save(past.space.read(id, course.state.slice()), () => past.space.pathTo(id, old.operators));
  }
  course.plan.reduce((state, operator, done) => {
    save(state, () => course.plan.slice(0, done));
    return apply(state, operator);
  }, course.state);
  if (saves.length === 0) return undefined;

  const { task, goal } = revision;
  const now = mapStates({ operators: task.operators, goal, starts: saves.map(({ state }) => state) }, budget());
  for (const [index, { state, path }] of saves.entries()) {
    const id = now.startIds[index]!;
    if (now.alive[id]) continue;
    const verdict = now.complete ? 'unsolvable' : solve(task, { state, goal, expansions }).verdict;
    if (verdict !== 'solvable') return { path: path(), state, verdict };
    now.markAlive(id);
  }
  return undefined;
}
