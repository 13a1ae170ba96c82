export type PlanningErrorCode = 'PDDL_INVALID' | 'PDDL_UNSUPPORTED' | 'PLANNING_LIMIT' | 'PLANNING_MISUSE';

/** Input that the planner refuses. The message is one line that names the cause and the fix. */
export class PlanningError extends Error {
  override readonly name = 'PlanningError';
  readonly code: PlanningErrorCode;

  constructor(code: PlanningErrorCode, message: string) {
    super(message);
    this.code = code;
  }
}
