import { z } from 'zod';
import { PREVIEW, previewOf } from '../../features/analytics/preview.ts';
import { GENERATE_SEASON } from '../../features/generation/generate-season.ts';
import { OUTLINE_SEASON, outlineIn } from '../../features/generation/outline/outline-season.ts';
import { REDRAFT } from '../../features/generation/redraft.ts';
import { INDEX_JOB } from '../../features/lore/lore.ts';
import { RUN_WEEKS } from '../../features/weekly/scheduler.ts';
import { READ_LORE } from '../../features/writing/read-lore.ts';
import type { Job } from '../../platform/database/database.ts';
import { builder } from '../builder.ts';
import { nullWithoutSecrets } from '../permissions.ts';
import { weeksOpenTo } from '../visible-weeks.ts';
import { Approval } from './approval.ts';
import { Preview } from './preview.ts';
import { Season } from './season.ts';
import { Week } from './week.ts';

const idIn = ({ result }: Job, name: string): string => z.string().parse(Object(result)[name]);
const countIn = ({ result }: Job, name: string): number => z.int().parse(Object(result)[name]);

const DraftMade = builder.objectRef<Job>('DraftMade').implement({
  description: 'A draft that was generated, or a new revision of one.',
  fields: (t) => ({
    approval: t.prismaField({
      type: Approval,
      description: 'The revision, which links to its season.',
      resolve: (query, job, _args, { app }) =>
        app.db.approval.findUniqueOrThrow({ ...query, where: { id: idIn(job, 'approvalId') } }),
    }),
  }),
});

const WeeksMade = builder.objectRef<Job>('WeeksMade').implement({
  description: 'The weeks that a run built.',
  fields: (t) => ({
    season: t.prismaField({
      type: Season,
      description: 'Their season.',
      resolve: (query, job, _args, { app }) =>
        app.db.season.findUniqueOrThrow({ ...query, where: { id: idIn(job, 'seasonId') } }),
    }),
    weeks: t.prismaField({
      type: [Week],
      description: 'In order. An access role that sees no secrets gets only the published ones.',
      resolve: (query, { id: jobId }, _args, context) =>
        context.app.db.week.findMany({
          ...query,
          where: { jobId, ...weeksOpenTo(context) },
          orderBy: { number: 'asc' },
        }),
    }),
  }),
});

const OutlineMade = builder.objectRef<Job>('OutlineMade').implement({
  description: 'A plot that was planned alone.',
  fields: (t) => ({
    yaml: t.string({
      nullable: true,
      ...nullWithoutSecrets,
      description: 'For a brief. Null for an access role that sees no secrets.',
      resolve: outlineIn,
    }),
  }),
});

const PreviewMade = builder.objectRef<Job>('PreviewMade').implement({
  description: 'Weeks that were run on a copy.',
  fields: (t) => ({
    preview: t.field({
      type: Preview,
      nullable: true,
      ...nullWithoutSecrets,
      description: 'Its report. Null for an access role that sees no secrets.',
      resolve: previewOf,
    }),
  }),
});

const LoreRead = builder.objectRef<Job>('LoreRead').implement({
  description: 'What a model read for the glossary.',
  fields: (t) => ({
    read: t.int({ description: 'How many passages it read.', resolve: (job) => countIn(job, 'read') }),
    unread: t.int({ description: 'How many are left for another run.', resolve: (job) => countIn(job, 'unread') }),
  }),
});

const LoreIndexed = builder.objectRef<Job>('LoreIndexed').implement({
  description: 'Lore that was made ready for search.',
  fields: (t) => ({
    passages: t.int({ description: 'How many passages the index has.', resolve: (job) => countIn(job, 'passages') }),
  }),
});

const OUTCOMES = new Map([
  [GENERATE_SEASON, DraftMade],
  [REDRAFT, DraftMade],
  [RUN_WEEKS, WeeksMade],
  [OUTLINE_SEASON, OutlineMade],
  [PREVIEW, PreviewMade],
  [READ_LORE, LoreRead],
  [INDEX_JOB, LoreIndexed],
]);

const JobOutcome = builder.unionType('JobOutcome', {
  description: 'What a job made.',
  types: [...new Set(OUTCOMES.values())],
  resolveType: ({ kind }) => OUTCOMES.get(kind),
});

builder.prismaObjectField('Job', 'outcome', (t) =>
  t.field({
    type: JobOutcome,
    nullable: true,
    description: 'What it made, once it has succeeded. Null for work with nothing to show, such as a webhook call.',
    resolve: (job) => (job.status === 'SUCCEEDED' && OUTCOMES.has(job.kind) ? job : null),
  }),
);
