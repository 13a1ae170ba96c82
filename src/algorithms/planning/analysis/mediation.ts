import { PlanningError } from '../error.ts';
import { atomText } from '../pddl/model.ts';
import { type Budget, solve } from '../search/solve.ts';
import { achieves, apply, holds, isApplicable, type Operator, type State, type Task } from '../task.ts';
import { type CausalLink, type Course, causalLinks } from './causal-links.ts';

/** The terms are those of Robertson and Young's General Mediation Engine. `state` is the state afterwards. */
export type Classification =
  /** `constituent` carries out a step of the plan, and `consistent` leaves it alone. `plan` is what remains to do. */
  | { readonly kind: 'constituent' | 'consistent'; readonly state: State; readonly plan: readonly Operator[] }
  | { readonly kind: 'exceptional'; readonly state: State; readonly broken: readonly CausalLink[] };

function classify(task: Task, course: Course, next: State, performs: (step: Operator) => boolean): Classification {
  const links = causalLinks(task, course);
  for (const [index, step] of course.plan.entries()) {
    if (!performs(step)) continue;
    const plan = course.plan.toSpliced(index, 1);
    if (achieves(next, plan, course.goal)) return { kind: 'constituent', state: next, plan };
  }
  const broken = links.filter(({ producer, literal }) => producer === 'state' && !holds(next, literal));
  if (broken.length > 0) return { kind: 'exceptional', state: next, broken };
  return { kind: 'consistent', state: next, plan: course.plan };
}

/** A step of the plan that is taken early is constituent too, if the rest still works. */
export function classifyAction(task: Task, course: Course, operator: Operator): Classification {
  const text = atomText(operator.step);
  if (!isApplicable(course.state, operator)) {
    throw new PlanningError('PLANNING_MISUSE', `${text} cannot be taken in this state; check isApplicable first.`);
  }
  return classify(task, course, apply(course.state, operator), ({ step }) => atomText(step) === text);
}

/** A change that no action made, such as an edit. It is constituent if it is just what a step of the plan would do. */
export function classifyChange(task: Task, course: Course, next: State): Classification {
  const performs = (step: Operator): boolean =>
    isApplicable(course.state, step) && apply(course.state, step).every((word, index) => word === next[index]);
  return classify(task, course, next, performs);
}

export type Ruling =
  | { readonly allowed: true; readonly course: Course }
  | { readonly allowed: false; readonly verdict: 'unsolvable' | 'unknown'; readonly broken: readonly CausalLink[] };

/** Allows what was classified if the goal is still proved, by the old plan or a new one. */
export function mediate(task: Task, { goal }: Course, classification: Classification, budget: Budget = {}): Ruling {
  const { state } = classification;
  if (classification.kind !== 'exceptional')
    return { allowed: true, course: { state, plan: classification.plan, goal } };
  const outcome = solve(task, { ...budget, state, goal });
  if (outcome.verdict === 'solvable') return { allowed: true, course: { state, plan: outcome.plan, goal } };
  return { allowed: false, verdict: outcome.verdict, broken: classification.broken };
}
