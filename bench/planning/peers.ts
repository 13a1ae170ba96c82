import { spawnSync } from 'node:child_process';
import { copyFileSync, existsSync, mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { homedir, tmpdir } from 'node:os';
import { join } from 'node:path';
import { type Atom, parseAtoms } from '../../src/algorithms/planning/index.ts';

export interface Attempt {
  /** CPU time, so that other work on the machine does not decide a result. */
  readonly seconds: number;
  readonly steps?: readonly Atom[];
}

/** Undefined if the planner cannot read the task. */
type Peer = (domainPath: string, problemPath: string) => Attempt | undefined;

const PACKAGES = ['pyperplan==2.1', 'up-fast-downward==1.0.0'];
const ENVIRONMENT = join(process.env.XDG_CACHE_HOME ?? join(homedir(), '.cache'), 'worldforge', 'planners');

/** Runs Python arguments under a CPU limit, and prints the CPU time of the whole process tree. */
const TIMED = `
import resource, subprocess, sys
limit = int(sys.argv[1])
resource.setrlimit(resource.RLIMIT_CPU, (limit, limit))
subprocess.run([sys.executable, *sys.argv[2:]], stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
print(sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2]))`;

const LOCATE = `
import importlib.util, pyperplan
print(importlib.util.find_spec('up_fast_downward').submodule_search_locations[0])`;

function locate(python: string): { python: string; driver: string } | undefined {
  const { status, stdout } = spawnSync(python, ['-c', LOCATE], { encoding: 'utf8' });
  return status === 0 ? { python, driver: join(stdout.trim(), 'downward', 'fast-downward.py') } : undefined;
}

function install(python: string) {
  console.error(`Installing ${PACKAGES.join(' and ')} into ${ENVIRONMENT}.`);
  spawnSync('python3', ['-m', 'venv', ENVIRONMENT]);
  spawnSync(python, ['-m', 'pip', 'install', '--no-deps', ...PACKAGES], { stdio: ['ignore', 'ignore', 'inherit'] });
  return locate(python);
}

/** Uses the peers of the `python3` on PATH if it has them, and otherwise installs them into the user's cache. */
export function findPeers(limit: number): { pyperplan?: Peer; fastDownward?: Peer } {
  const cached = join(ENVIRONMENT, 'bin', 'python');
  const found = locate('python3') ?? locate(cached) ?? install(cached);
  if (!found) {
    console.error(`Running without peers. To compare, install Python 3, then: pip install ${PACKAGES.join(' ')}`);
    return {};
  }
  const run = (args: string[], planFile: string, domainPath: string, problemPath: string): Attempt => {
    const cwd = mkdtempSync(join(tmpdir(), 'worldforge-peer-'));
    try {
      copyFileSync(problemPath, join(cwd, 'problem.pddl'));
      // pyperplan iterates over sets, so its search repeats only under a fixed hash seed.
      const options = { cwd, encoding: 'utf8', env: { ...process.env, PYTHONHASHSEED: '0' } } as const;
      const { stdout } = spawnSync(
        found.python,
        ['-c', TIMED, `${limit}`, ...args, domainPath, 'problem.pddl'],
        options,
      );
      const plan = join(cwd, planFile);
      return { seconds: Number(stdout), steps: existsSync(plan) ? parseAtoms(readFileSync(plan, 'utf8')) : undefined };
    } finally {
      rmSync(cwd, { recursive: true });
    }
  };
  return {
    fastDownward: (...paths) => run([found.driver, '--alias', 'lama-first'], 'sas_plan', ...paths),
    pyperplan(...paths) {
      const attempt = run(['-m', 'pyperplan', '-s', 'gbf', '-H', 'hff'], 'problem.pddl.soln', ...paths);
      // Its search is complete, so an early end without a plan means PDDL beyond what it reads.
      return attempt.steps || attempt.seconds > 0.9 * limit ? attempt : undefined;
    },
  };
}
