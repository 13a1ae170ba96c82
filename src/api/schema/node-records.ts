import { findExam } from '../../features/gate/judge/exam.ts';
import { listSignInLinks } from '../../platform/tokens/sign-in.ts';
import { builder } from '../builder.ts';
import { RECORDS, type RecordFinder } from '../nodes.ts';
import { viewIn } from '../view.ts';
import { weeksOpenTo } from '../visible-weeks.ts';
import { standingFinding } from './judge.ts';
import { citedPassages } from './lore-passage.ts';
import { ISSUED } from './token.ts';
import { truthsVisibleTo } from './truth.ts';
import { EXAM_PREFIX } from './verdict.ts';

/** PostgreSQL refuses a number that its integers cannot hold. */
const numberIn = (key: string): number => (/^\d{1,9}$/.test(key) ? Number(key) : -1);

/** Each has the permission and the filter of the other queries that lead to it. */
const FINDERS = {
  Season: { can: 'read', find: ({ app }, id) => app.db.season.findUnique({ where: { id } }) },
  Approval: { can: 'read', find: ({ app }, id) => app.db.approval.findUnique({ where: { id } }) },
  Week: {
    can: 'read',
    find: (context, id) => context.app.db.week.findFirst({ where: { id, ...weeksOpenTo(context) } }),
  },
  Job: { can: 'read', find: ({ app }, id) => app.db.job.findUnique({ where: { id } }) },
  Proposal: { can: 'secrets', find: ({ app }, id) => app.db.proposal.findUnique({ where: { id } }) },
  Truth: {
    can: 'read',
    find: (context, id) => context.app.db.truth.findFirst({ where: { id, ...truthsVisibleTo(context) } }),
  },
  Comment: {
    can: 'advise',
    find: ({ app }, id) => app.db.comment.findUnique({ where: { id }, include: { season: true } }),
  },
  WeekMutation: {
    can: 'read',
    find: (context, id) => context.app.db.mutation.findFirst({ where: { id, week: weeksOpenTo(context) } }),
  },
  CancelledApproval: { can: 'read', find: ({ app }, id) => app.db.cancelledApproval.findUnique({ where: { id } }) },
  LorePassage: { can: 'secrets', find: async (context, id) => (await citedPassages(context, [id]))[0] },
  JudgeFinding: { can: 'secrets', find: standingFinding },
  UnjudgedHotfix: {
    can: 'secrets',
    find: ({ app }, id) => app.db.unjudgedHotfix.findUnique({ where: { id }, include: { judgement: true } }),
  },
  Token: {
    can: 'administer',
    find: ({ app }, id) => app.db.token.findFirst({ where: { id, ...ISSUED } }),
  },
  SignInLink: {
    can: 'administer',
    find: async ({ app }, id) => (await listSignInLinks(app)).find((link) => link.id === id),
  },
  Webhook: { can: 'administer', find: ({ app }, id) => app.db.webhook.findUnique({ where: { id } }) },
  Overruling: { can: 'read', find: ({ app }, id) => app.db.overruling.findUnique({ where: { id } }) },
  JudgeExam: {
    can: 'read',
    prefix: EXAM_PREFIX,
    find: ({ app }, id) => findExam(app).then((exam) => (exam?.id === id ? exam : null)),
  },
  Direction: {
    can: 'read',
    prefix: 'direction:',
    async find(context, key) {
      const [seasonId = '', week = '', npcId = ''] = key.split('/');
      const where = { seasonId, week: numberIn(week), npcId };
      const direction = await context.app.db.direction.findFirst({ where, include: { season: true } });
      return direction && direction.week > (await viewIn(context, direction.season)).world.story.week
        ? direction
        : null;
    },
  },
  Package: {
    can: 'read',
    prefix: 'package:',
    find: ({ app }, key) => app.db.package.findUnique({ where: { version: numberIn(key) } }),
  },
  LostPackage: {
    can: 'read',
    prefix: 'lost-package:',
    find: ({ app }, name) => app.db.lostPackage.findUnique({ where: { name } }),
  },
  TimelineFact: {
    can: 'read',
    prefix: 'timeline:',
    find: ({ app }, id) => app.db.timelineFact.findUnique({ where: { id } }),
  },
  TeamMap: {
    can: 'read',
    prefix: 'map:',
    find: ({ app }, locationId) => app.db.teamMap.findUnique({ where: { locationId } }),
  },
  LoreSource: {
    can: 'secrets',
    prefix: 'source:',
    find: ({ app }, name) => app.db.loreSource.findFirst({ where: { name, removed: false } }),
  },
  AuditEntry: {
    can: 'secrets',
    prefix: 'audit:',
    find: ({ app }, key) => app.db.auditEntry.findUnique({ where: { id: numberIn(key) } }),
  },
} satisfies Record<string, RecordFinder>;

for (const [type, finder] of Object.entries(FINDERS)) RECORDS.set(type, finder);

/** The columns that follow the prefix. */
const KEYS = {
  Package: ['version'],
  LostPackage: ['name'],
  TimelineFact: ['id'],
  TeamMap: ['locationId'],
  LoreSource: ['name'],
  AuditEntry: ['id'],
  Direction: ['seasonId', 'week', 'npcId'],
};

for (const type of Object.keys(KEYS) as (keyof typeof KEYS)[]) {
  builder.prismaObjectField(type, 'id', (t) =>
    t.id({
      description: 'Names it, for `node` and for caches.',
      resolve: (row) => FINDERS[type].prefix + KEYS[type].map((column) => Reflect.get(row, column)).join('/'),
    }),
  );
}
