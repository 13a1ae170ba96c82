import { PREVIEW } from '../../features/analytics/preview.ts';
import { OUTLINE_SEASON, outlineIn } from '../../features/generation/outline/outline-season.ts';
import { RUN_WEEKS } from '../../features/weekly/scheduler.ts';
import type { Job as JobRow } from '../../platform/database/database.ts';
import { Failure, say, subject } from '../../platform/failure.ts';
import { failureOf } from '../../platform/jobs/job.ts';
import { batched } from '../batch.ts';
import { builder } from '../builder.ts';
import type { Context } from '../context.ts';
import { fieldsOfFailure } from '../mask-error.ts';
import { can, nullWithoutSecrets } from '../permissions.ts';

const JobStatus = builder.enumType('JobStatus', {
  description: 'How far a job has come.',
  values: {
    QUEUED: { description: 'Waiting to start, or to start again.' },
    RUNNING: { description: 'Being worked on.' },
    SUCCEEDED: { description: 'Finished, with a result.' },
    FAILED: { description: 'Finished, with a failure. It will not run again.' },
    CANCELLED: { description: 'Stopped on request. Steps that it had finished are kept.' },
  },
});

const JobProgress = builder.objectRef<{ message: string; done: number | null; total: number | null }>('JobProgress');
JobProgress.implement({
  description: 'What a job last reported.',
  fields: (t) => ({
    message: t.exposeString('message', { description: 'What it is doing.' }),
    done: t.exposeInt('done', { nullable: true, description: 'Steps done, if it counts them.' }),
    total: t.exposeInt('total', { nullable: true, description: 'Steps in all, if it knows.' }),
  }),
});

const publishedBy = batched(async ({ app }, jobIds: readonly string[]) => {
  const weeks = await app.db.week.findMany({
    where: { jobId: { in: [...jobIds] }, status: 'PUBLISHED' },
    select: { jobId: true, number: true },
    orderBy: { number: 'asc' },
  });
  return jobIds.map((id) => weeks.filter(({ jobId }) => jobId === id).map(({ number }) => number));
});

/** A week that is not released is hidden from an access role without secrets, here as everywhere. */
async function resultFor(context: Context, { id, kind, result }: JobRow): Promise<unknown> {
  if (kind === PREVIEW || kind === OUTLINE_SEASON) return null;
  if (kind !== RUN_WEEKS || !result || can(context.caller, 'secrets')) return result;
  return { ...Object(result), weeks: await publishedBy(context, id) };
}

export const Job = builder.prismaObject('Job', {
  description: 'Long work. Follow it with `jobProgress`.',
  fields: (t) => ({
    id: t.exposeID('id', { description: 'Names the job.' }),
    kind: t.exposeString('kind', { description: 'What sort of work it is.' }),
    status: t.expose('status', { type: JobStatus, description: 'How far it has come.' }),
    progress: t.field({
      type: JobProgress,
      nullable: true,
      description: 'What it last reported.',
      resolve: ({ progressMessage: message, progressDone: done, progressTotal: total }) =>
        message === null ? null : { message, done, total },
    }),
    result: t.field({
      type: 'JSON',
      nullable: true,
      description: 'What it made, as untyped JSON. Null for a preview or an outline. `outcome` has it typed.',
      resolve: (job, _args, context) => resultFor(context, job),
    }),
    outline: t.string({
      nullable: true,
      ...nullWithoutSecrets,
      description:
        'What `outlineSeason` has planned, as YAML for a brief. Null for an access role that sees no secrets.',
      resolve: outlineIn,
    }),
    failure: t.field({
      type: Failure,
      nullable: true,
      description:
        'Why it failed. The message may quote a secret, so an access role that sees none gets only the code.',
      resolve(job, _args, { caller }) {
        const failure = failureOf(job);
        if (!failure) return null;
        const guarded = new Failure(
          failure.code,
          say`It failed with ${subject('RULE', failure.code)}: ask an author or admin why.`,
        );
        // Not an instance: GraphQL would throw an Error that a resolver returns.
        return { name: 'Failure' as const, ...fieldsOfFailure(can(caller, 'secrets') ? failure : guarded) };
      },
    }),
    createdBy: t.exposeString('createdBy', { description: 'Who asked for it.' }),
    createdAt: t.expose('createdAt', { type: 'DateTime', description: 'When it was asked for.' }),
    startedAt: t.expose('startedAt', { type: 'DateTime', nullable: true, description: 'When it last started.' }),
    finishedAt: t.expose('finishedAt', { type: 'DateTime', nullable: true, description: 'When it ended.' }),
  }),
});

builder.queryFields((t) => ({
  job: t.prismaField({
    type: Job,
    nullable: true,
    description: 'One job.',
    authScopes: { can: 'read' },
    args: { id: t.arg.id({ required: true, description: 'The job.' }) },
    resolve: (query, _root, { id }, { app }) => app.db.job.findUnique({ ...query, where: { id } }),
  }),
  jobs: t.prismaConnection(
    {
      type: Job,
      cursor: 'id',
      description: 'Jobs, newest first.',
      authScopes: { can: 'read' },
      args: { status: t.arg({ type: JobStatus, description: 'Only jobs in this state.' }) },
      totalCount: (_root, { status }, { app }) => app.db.job.count({ where: { status: status ?? undefined } }),
      resolve: (query, _root, { status }, { app }) =>
        app.db.job.findMany({ ...query, where: { status: status ?? undefined }, orderBy: { id: 'desc' } }),
    },
    { name: 'JobConnection' },
    { name: 'JobEdge' },
  ),
}));

builder.mutationField('cancelJob', (t) =>
  t.field({
    type: Job,
    description: 'Stops a job of your own or, for an admin, any. One that has finished stays as it was.',
    authScopes: { can: 'read' },
    args: { id: t.arg.id({ required: true, description: 'The job.' }) },
    resolve: (_root, { id }, { app, caller, by }) => app.jobs.cancel(id, can(caller, 'administer') ? undefined : by),
  }),
);

builder.subscriptionField('jobProgress', (t) =>
  t.field({
    type: Job,
    description: 'The job as it is now and after each change. Ends when the job does.',
    authScopes: { can: 'read' },
    args: { id: t.arg.id({ required: true, description: 'The job.' }) },
    subscribe: (_root, { id }, { app }) => app.jobs.follow(id),
    resolve: (job) => job,
  }),
);
