// biome-ignore-all lint/style/noNonNullAssertion: indices come from the arrays that they index
import { landmarkCut } from '../search/landmark-cut.ts';
import { instanceOf, solve } from '../search/solve.ts';
import { apply, costOf, type Goal, isApplicable, type Operator, replay, type State, type Task } from '../task.ts';
import { landmarkRecogniser } from './landmarks.ts';

// In steps. They were fitted on samples of fifteen domains together, and nearby values do about as well.
const LANDMARK_WEIGHT = 12;
const HEADWAY_WEIGHT = 0.5;
const DISTRUST = 2;
/** Goals whose doubt is within this of the least are likely. */
const MARGIN = 2;

const GAP_EXPANSIONS = 2000;

export function lowerBound(task: Task, goal: Goal): (state: State) => number {
  return landmarkCut(instanceOf(task, { goal }).operators, goal);
}

/** Where the player probably is: after the observed steps, with each gap filled by a short search. */
function presentState(task: Task, observed: readonly (readonly Operator[])[]): State {
  return observed.reduce((state, operators) => {
    const operator = operators.find((each) => isApplicable(state, each)) ?? operators[0]!;
    const goal = operator.precondition.map((literal) => ({ text: '', ways: [[literal]] }));
    const gap = isApplicable(state, operator) ? undefined : solve(task, { state, goal, expansions: GAP_EXPANSIONS });
    return apply(gap?.verdict === 'solvable' ? replay(state, gap.plan)! : state, operator);
  }, task.initial);
}

/**
 * How much speaks against each goal, as a cost, when its detour is only estimated. Two more signs are weighed in: how much
 * nearer the goal has come, and the share of its landmarks that are passed. If even the best goal seems a long detour,
 * the estimates are poor in this domain, and landmarks count for more.
 */
export function doubtsFrom(
  task: Task,
  goals: readonly Goal[],
  observed: readonly (readonly Operator[])[],
  detours: readonly number[],
): { doubts: number[]; margin: number } {
  const step = costOf(task.operators) / task.operators.length || 1;
  const trust = 1 / (1 + (DISTRUST * Math.min(...detours)) / (step * Math.max(1, observed.length)));
  const present = presentState(task, observed);
  const passed = landmarkRecogniser(task, goals)(observed.map(([operator]) => operator!.step));
  const scores = goals.map((goal, index) => {
    if (detours[index] === Infinity) return Infinity;
    const distance = lowerBound(task, goal);
    const [was, is] = [distance(task.initial), distance(present)];
    // A gap may have been filled wrongly, so a goal that now seems out of reach has only come no nearer.
    const headway = is === Infinity ? 0 : was - is;
    return trust * (detours[index]! - HEADWAY_WEIGHT * headway) - LANDMARK_WEIGHT * step * passed[index]!.completion;
  });
  const least = Math.min(...scores);
  return { doubts: scores.map((score) => (score === Infinity ? score : score - least)), margin: MARGIN * step };
}
