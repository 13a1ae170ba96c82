import { type Command, Option } from 'commander';
import type { Algorithm, Outcome } from '../../algorithms/planning/index.ts';
import { ALGORITHMS } from '../../algorithms/planning/search/solve.ts';
import { Failure } from '../../platform/failure.ts';
import { wholeNumber } from '../options.ts';
import { readTextFile } from '../read-file.ts';
import { action, type Session } from '../session.ts';

interface PlanOptions {
  readonly optimal?: boolean;
  readonly algorithm?: Algorithm;
  readonly expansions: number;
}

function noPlan({ verdict, expansions }: Outcome, { algorithm = 'dual', expansions: budget }: PlanOptions): Failure {
  if (verdict === 'unsolvable') return new Failure('UNSOLVABLE', 'The problem is unsolvable: no plan exists.');
  const narrow = algorithm.includes('iw') ? `${algorithm} is incomplete: leave out --algorithm` : 'memory ran short';
  const cause = expansions >= budget ? 'raise --expansions' : narrow;
  return new Failure('UNKNOWN', `No plan was found in ${expansions} expansions, and one may still exist; ${cause}.`);
}

async function plan(session: Session, domainFile: string, problemFile: string, options: PlanOptions): Promise<void> {
  const { atomText, findPlan, PlanningError, parseDomain, parseProblem } = await import(
    '../../algorithms/planning/index.ts'
  );
  function blaming<T>(file: string, work: () => T): T {
    try {
      return work();
    } catch (error) {
      throw error instanceof PlanningError ? new Failure(error.code, `${file}: ${error.message}`) : error;
    }
  }

  const [domainText, problemText] = [await readTextFile(domainFile), await readTextFile(problemFile)];
  const domain = blaming(domainFile, () => parseDomain(domainText));
  const problem = blaming(problemFile, () => parseProblem(problemText, domain));
  const algorithm = options.optimal ? 'astar' : options.algorithm;
  const outcome = blaming(problemFile, () => findPlan(domain, problem, { algorithm, expansions: options.expansions }));
  if (outcome.verdict !== 'solvable') throw noPlan(outcome, options);
  const steps = outcome.plan.map(({ step }) => atomText(step));
  const total = `; cost = ${outcome.cost} (${problem.minimiseCost ? 'general' : 'unit'} cost)`;
  session.print({ ...outcome, plan: steps }, [...steps, total].join('\n'));
}

export function definePlan(command: Command): void {
  command
    .argument('<domain>')
    .argument('<problem>')
    .option('--optimal', 'find a cheapest plan')
    .addOption(new Option('--algorithm <name>', 'the search (default: dual)').choices(ALGORITHMS).conflicts('optimal'))
    .option('--expansions <n>', 'give up after this many', wholeNumber, 10_000_000)
    .action(action(plan));
}
