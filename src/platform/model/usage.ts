import type { Platform } from '../platform.ts';
import type { Price } from './settings.ts';

export interface Usage {
  /** Calls that were paid for, and how many of those gave nothing usable. */
  calls: number;
  unusableCalls: number;
  /** Calls answered from stored ones. */
  reusedCalls: number;
  inputTokens: number;
  cachedTokens: number;
  outputTokens: number;
  /** Null unless every model in it has a price. */
  cost: number | null;
}

export interface PassUsage extends Usage {
  pass: string;
  model: string;
}

export interface UsageReport {
  total: Usage;
  passes: PassUsage[];
}

const NOTHING: Usage = {
  calls: 0,
  unusableCalls: 0,
  reusedCalls: 0,
  inputTokens: 0,
  cachedTokens: 0,
  outputTokens: 0,
  cost: 0,
};

function plus(a: Usage, b: Usage): Usage {
  return {
    calls: a.calls + b.calls,
    unusableCalls: a.unusableCalls + b.unusableCalls,
    reusedCalls: a.reusedCalls + b.reusedCalls,
    inputTokens: a.inputTokens + b.inputTokens,
    cachedTokens: a.cachedTokens + b.cachedTokens,
    outputTokens: a.outputTokens + b.outputTokens,
    cost: a.cost === null || b.cost === null ? null : a.cost + b.cost,
  };
}

function costOf(price: Price, input: number, cached: number, written: number, output: number): number {
  const plain = input - cached - written;
  return (plain * price.input + cached * price.cached + written * price.cacheWrite + output * price.output) / 1e6;
}

/** What one job or one season has used, by pass, at the prices that are set now. */
export async function usageOf(
  { db, settings }: Pick<Platform, 'db' | 'settings'>,
  where: { jobId: string } | { seasonId: string },
): Promise<UsageReport> {
  const groups = await db.modelCall.groupBy({
    where,
    by: ['pass', 'model', 'outcome'],
    orderBy: [{ pass: 'asc' }, { model: 'asc' }],
    _count: { _all: true, reply: true },
    _sum: { inputTokens: true, cachedTokens: true, cacheWriteTokens: true, outputTokens: true },
  });
  const passes = new Map<string, PassUsage>();
  for (const { pass, model, outcome, _count: count, _sum: sum } of groups) {
    const [inputTokens, cachedTokens, outputTokens] = [
      sum.inputTokens ?? 0,
      sum.cachedTokens ?? 0,
      sum.outputTokens ?? 0,
    ];
    const price = settings.modelPrices.get(model);
    const usage = {
      calls: count.reply,
      unusableCalls: outcome === 'value' ? 0 : count.reply,
      reusedCalls: count._all - count.reply,
      inputTokens,
      cachedTokens,
      outputTokens,
      cost: price ? costOf(price, inputTokens, cachedTokens, sum.cacheWriteTokens ?? 0, outputTokens) : null,
    };
    const key = `${pass} ${model}`;
    passes.set(key, { pass, model, ...plus(passes.get(key) ?? NOTHING, usage) });
  }
  return { total: [...passes.values()].reduce<Usage>(plus, NOTHING), passes: [...passes.values()] };
}
