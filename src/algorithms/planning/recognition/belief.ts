import { PlanningError } from '../error.ts';
import type { Goal, State } from '../task.ts';

export interface RecogniserOptions {
  /** Where the observed player started. Default: the task's initial state. */
  readonly state?: State;
  /** A weight for each goal. Default: all equal. */
  readonly priors?: readonly number[];
}

/** What is believed about one candidate goal. */
export interface Belief {
  /** Sums to 1 over the candidates, or to 0 if none of them can be reached. */
  readonly probability: number;
  /** Among the best explanations of what was seen. Priors have no say in this, unless they are 0. */
  readonly likely: boolean;
}

export function priorsFor(goals: readonly Goal[], priors: readonly number[] = goals.map(() => 1)): readonly number[] {
  if (priors.length === goals.length && priors.every((prior) => prior >= 0 && prior < Infinity)) return priors;
  throw new PlanningError('PLANNING_MISUSE', `Give ${goals.length} priors, one for each goal, each 0 or more.`);
}

/** Bayes' rule on logarithms, since a long log of actions makes every likelihood tiny. */
export function beliefsFrom(logLikelihoods: readonly number[], priors: readonly number[], margin: number): Belief[] {
  const logs = logLikelihoods.map((log, index) => (priors[index] ? log : -Infinity));
  const best = Math.max(...logs);
  if (best === -Infinity) return logs.map(() => ({ probability: 0, likely: false }));
  const weights = logs.map((log, index) => Math.exp(log - best) * (priors[index] ?? 0));
  const total = weights.reduce((sum, weight) => sum + weight, 0);
  return logs.map((log, index) => ({
    probability: (weights[index] ?? 0) / total,
    likely: log >= best - margin - 1e-9,
  }));
}
