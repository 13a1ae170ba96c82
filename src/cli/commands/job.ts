import type { Command } from 'commander';
import { graphql } from '../generated/index.ts';
import { table } from '../output.ts';
import { action, CancelJob, unwrap } from '../session.ts';

const ListJobs = graphql(`
  query ListJobs {
    jobs(first: 20) { nodes { id kind status createdBy createdAt progress { message } failure { code message } } }
  }
`);

export function defineJob(group: Command): void {
  group
    .command('list')
    .description('list the newest 20 jobs')
    .action(
      action(async (session) => {
        const { nodes } = (await session.run(ListJobs)).jobs;
        const rows = nodes.map((job) => ({
          Id: job.id,
          Kind: job.kind,
          Status: job.status.toLowerCase(),
          By: job.createdBy,
          Created: job.createdAt,
          Note: (job.failure ?? job.progress)?.message,
        }));
        session.print(nodes, rows.length ? table(rows) : 'There are no jobs yet.');
      }),
    );

  group
    .command('cancel <id>')
    .description('stop a job, keeping the steps that it has completed')
    .action(
      action(async (session, id: string) => {
        const job = unwrap((await session.run(CancelJob, { id })).cancelJob);
        session.print(job, job.status === 'CANCELLED' ? 'The job is cancelled.' : 'The job had already finished.');
      }),
    );
}
