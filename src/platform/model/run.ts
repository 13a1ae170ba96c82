import type { Database, Prisma } from '../database/database.ts';
import { Failure } from '../failure.ts';
import type { JobContext } from '../jobs/job.ts';
import type { Settings } from '../settings.ts';

/** Whom a call is made for. Calls with the same `job` object share one budget, and stop together. */
export interface ModelRun {
  readonly seasonId: string | null;
  /** Null for work that someone waits for, such as checking one text. */
  readonly job: JobContext | null;
  /** It is refused once this share of a budget is spent. Default: 1. */
  readonly share?: number;
}

export interface Tab {
  /** Aborts with the first Failure, so that calls still queued do not each find it out again. */
  readonly halt: AbortController;
  readonly underWay: Set<Promise<unknown>>;
  /** How often each request has come back unusable. Asking once more is then another call. */
  readonly misses: Map<string, number>;
  /** By model: how many replies in a row have ended before the thinking did. */
  readonly unanswered: Map<string, number>;
  /** By model: the shortest prompt that its server has cut, in estimated tokens. */
  readonly shortestCut: Map<string, number>;
  /** Tokens paid or set aside, by job and by season. */
  readonly accounts: Map<string, Promise<{ tokens: number }>>;
}

const tabs = new WeakMap<object, Tab>();

export function tabOf(run: ModelRun): Tab {
  const owner = run.job ?? {};
  const tab = tabs.get(owner) ?? {
    halt: new AbortController(),
    underWay: new Set(),
    misses: new Map(),
    unanswered: new Map(),
    shortestCut: new Map(),
    accounts: new Map(),
  };
  tabs.set(owner, tab);
  return tab;
}

function accountOf(db: Database, tab: Tab, where: Prisma.ModelCallWhereInput): Promise<{ tokens: number }> {
  const key = JSON.stringify(where);
  const account =
    tab.accounts.get(key) ??
    db.modelCall
      .aggregate({ where, _sum: { inputTokens: true, outputTokens: true } })
      .then(({ _sum: sum }) => ({ tokens: (sum.inputTokens ?? 0) + (sum.outputTokens ?? 0) }));
  tab.accounts.set(key, account);
  return account;
}

/** Sets tokens aside before they are spent, so parallel calls cannot overshoot together. Gives the way to settle. */
export async function reserve(
  { db, settings }: { db: Database; settings: Settings },
  { job, seasonId, share = 1 }: ModelRun,
  tab: Tab,
  tokens: number,
): Promise<(used: number) => void> {
  const budgets = [
    job && { of: 'run', most: settings.runTokens, account: await accountOf(db, tab, { jobId: job.id }) },
    seasonId ? { of: 'season', most: settings.seasonTokens, account: await accountOf(db, tab, { seasonId }) } : null,
  ].filter((budget) => budget !== null);
  for (const { of, most, account } of budgets) {
    if (account.tokens + tokens <= most * share) continue;
    const fix = `raise WORLDFORGE_${of.toUpperCase()}_TOKENS and run it again; finished calls are not paid twice`;
    throw new Failure(
      'MODEL_BUDGET_SPENT',
      `This ${of} has reached ${share < 1 ? `${share * 100}% of ` : ''}its budget of ${most} model tokens: ${fix}.`,
      {
        remedy: { action: 'CONFIGURE_SERVER' },
      },
    );
  }
  const add = (amount: number): void => {
    for (const { account } of budgets) account.tokens += amount;
  };
  add(tokens);
  return (used) => add(used - tokens);
}
