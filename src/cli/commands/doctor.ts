import type { Command } from 'commander';
import { checkApprovals } from '../check-approvals.ts';
import { printProblem, table } from '../output.ts';
import { action } from '../session.ts';
import { commandSettings } from '../settings.ts';
import { checkJudge } from './judge.ts';

export function defineDoctor(command: Command): void {
  command.action(
    action(async (session) => {
      const settings = commandSettings();
      const { runCheckups } = await import('../checkups.ts');
      const findings = await runCheckups(settings);
      // Last, since the embedded database can be opened only once at a time.
      if (findings.some(({ check, ok }) => check === 'database' && ok))
        findings.push(...(await checkJudge(session)), ...(await checkApprovals(session)));
      const rows = findings.map(({ check, ok, detail }) => ({ check, result: ok ? 'ok' : 'FAILED', detail }));
      session.print(findings, table(rows));
      const failed = findings.find(({ ok }) => !ok);
      if (failed) printProblem(failed.detail);
    }),
  );
}
