import { graphql } from './generated/index.ts';
import { printAside, table } from './output.ts';
import type { Session } from './session.ts';

const JobUsage = graphql(`
  query JobUsage($id: ID!) {
    job(id: $id) {
      modelUsage {
        total { calls unusableCalls reusedCalls inputTokens cachedTokens outputTokens cost }
        passes { pass usage { calls unusableCalls reusedCalls inputTokens cachedTokens outputTokens cost } }
      }
    }
  }
`);

/** What a job took from a model, by pass. Says nothing of a job that used none. */
export async function showModelUsage(run: Session['run'], id: string): Promise<void> {
  const report = (await run(JobUsage, { id })).job?.modelUsage;
  if (!report?.passes.length) return;
  const priced = report.passes.some(({ usage }) => usage.cost !== null);
  const rows = [...report.passes, { pass: 'total', usage: report.total }].map(({ pass, usage }) => ({
    Pass: pass,
    Calls: usage.calls,
    Unusable: usage.unusableCalls,
    Reused: usage.reusedCalls,
    'Model tokens in': usage.inputTokens,
    Cached: usage.cachedTokens,
    'Model tokens out': usage.outputTokens,
    ...(priced && { Cost: usage.cost?.toFixed(4) }),
  }));
  printAside(table(rows));
}
