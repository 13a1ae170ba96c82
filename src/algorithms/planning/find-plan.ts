import { ground } from './grounding/ground.ts';
import type { Domain, Problem } from './pddl/model.ts';
import { validatePlan } from './pddl/validate.ts';
import { type Algorithm, type Budget, type Outcome, solve } from './search/solve.ts';

/** Grounds, searches, and has the validator replay the plan before anyone sees it. */
export function findPlan(domain: Domain, problem: Problem, options: Budget & { algorithm?: Algorithm } = {}): Outcome {
  const outcome = solve(ground(domain, problem, { stop: options.stop }), options);
  if (outcome.verdict !== 'solvable') return outcome;
  const validation = validatePlan(
    domain,
    problem,
    outcome.plan.map(({ step }) => step),
  );
  if (!validation.valid) throw new Error(`The planner made an invalid plan, which is a bug: ${validation.reason}.`);
  return outcome;
}
