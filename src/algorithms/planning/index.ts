export { type CausalLink, type Course, causalLinks } from './analysis/causal-links.ts';
export { type DeadEndReport, findDeadEnd } from './analysis/dead-ends.ts';
export { type Classification, classifyAction, classifyChange, mediate, type Ruling } from './analysis/mediation.ts';
export { findObstacles, type Obstacle, type Obstacles } from './analysis/reachability.ts';
export { findStranded, type Stranding } from './analysis/stranding.ts';
export { PlanningError, type PlanningErrorCode } from './error.ts';
export { findPlan } from './find-plan.ts';
export { type GroundOptions, ground } from './grounding/ground.ts';
export { atomsOf, changeState, goalOf, operatorsFor, stateOf } from './grounding/lookup.ts';
export type { Action, Atom, Domain, Effect, Formula, Problem, Signature, Typed } from './pddl/model.ts';
export { and, atom, atomText, not, or } from './pddl/model.ts';
export { parseAtoms, parseDomain, parseProblem } from './pddl/parse.ts';
export { printPddl } from './pddl/print.ts';
export { type Validation, validatePlan } from './pddl/validate.ts';
export type { Belief, RecogniserOptions } from './recognition/belief.ts';
export {
  type CostBelief,
  type CostOptions,
  type CostRecognition,
  recogniseByCost,
} from './recognition/cost-difference.ts';
export { type LandmarkBelief, landmarkRecogniser } from './recognition/landmarks.ts';
export { type Lookahead, lookahead } from './search/lookahead.ts';
export {
  ALGORITHMS,
  type Algorithm,
  type Budget,
  type Outcome,
  type Query,
  type SolveOptions,
  solve,
} from './search/solve.ts';
export type { Fact, Goal, Operator, State, Subgoal, Task } from './task.ts';
export { achieves, apply, factOf, isApplicable, replay, satisfies } from './task.ts';
