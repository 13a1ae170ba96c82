import { identityOf } from '../../domain/entities/entity.ts';
import { type DoubtedText, doubtIn, doubtsIn } from '../../features/gate/judge/doubts.ts';
import { acceptJudge, findExam, requireJudge, SIT_EXAM } from '../../features/gate/judge/exam.ts';
import { findFinding, overruleJudge, withoutOverruled } from '../../features/gate/judge/overrule.ts';
import { isDoubt, statementIn, violationsIn } from '../../features/gate/judge/rulings.ts';
import { judgeHotfixes } from '../../features/live/hotfix.ts';
import { builder } from '../builder.ts';
import type { Context } from '../context.ts';
import { can } from '../permissions.ts';
import type { View } from '../view.ts';
import { Entity } from './entity.ts';
import { Job } from './job.ts';
import { Doubt, JudgeExam, Statement, Violation } from './verdict.ts';
import { entityIn, viewIn, World } from './world.ts';

const Doubted = builder.objectRef<DoubtedText & { view: View }>('DoubtedText').implement({
  description: 'A text that the judge accepted, but is unsure of.',
  authScopes: { can: 'secrets' },
  fields: (t) => ({
    doubt: t.field({ type: Doubt, description: 'The text, and what it may contradict.', resolve: (doubt) => doubt }),
    field: t.exposeString('field', { description: 'The field that holds it.' }),
    entity: t.field({
      type: Entity,
      nullable: true,
      description: 'What it belongs to.',
      resolve: ({ view, entity }) => entityIn(view, identityOf(entity)),
    }),
  }),
});

builder.interfaceField(World, 'doubts', (t) =>
  t.field({
    type: [Doubted],
    description:
      "A reviewer's list: the texts that the judge doubts, until they are edited or it is overruled. Empty for an access role that sees no secrets.",
    async resolve(holder, _args, context) {
      if (!can(context.caller, 'secrets')) return [];
      const view = await viewIn(context, holder);
      return (await doubtsIn(context.app.db, view.world)).map((doubt) => ({ ...doubt, view }));
    },
  }),
);

builder.prismaObjectField('Week', 'failedJudge', (t) =>
  t.exposeString('failedJudge', {
    nullable: true,
    description: 'The judge for which the week was held for a person, since it had failed its exam.',
  }),
);

const JudgeOverruling = builder.prismaObject('JudgeOverruling', {
  description: "A person's ruling that the judge is wrong about a text.",
  authScopes: { can: 'secrets' },
  include: { judgement: true },
  fields: (t) => ({
    text: t.string({ description: 'The text.', resolve: ({ judgement }) => judgement.text ?? '' }),
    statement: t.field({
      type: Statement,
      nullable: true,
      description: 'What the judge held against it.',
      resolve: ({ judgement }) => statementIn(judgement),
    }),
    reason: t.exposeString('reason', { description: 'Why the judge is wrong.' }),
    by: t.exposeString('by', { description: 'Who says so.' }),
    at: t.expose('at', { type: 'DateTime', description: 'When.' }),
  }),
});

const HotfixOutcome = builder.enumType('HotfixOutcome', {
  description: 'What has become of a hotfix that went out on the rules alone.',
  values: {
    WAITING: { description: 'The judge has yet to read it.' },
    PASSED: { description: 'The judge found nothing against it.' },
    DOUBTED: { description: "It is on the live season's list of doubts." },
    REFUSED: { description: 'The judge refused it, and so it is written again.' },
    GONE: { description: 'It was replaced before the judge was back.' },
  },
});

const UnjudgedHotfix = builder.prismaObject('UnjudgedHotfix', {
  description: 'A hotfix that went out on the rules alone: the judge was down, so only the word rules checked it.',
  authScopes: { can: 'secrets' },
  include: { judgement: true },
  fields: (t) => ({
    id: t.exposeID('id', { description: 'Its id.' }),
    lineKey: t.exposeID('lineKey', { description: 'The line.' }),
    text: t.exposeString('text', { description: 'The words that were sent.' }),
    reason: t.exposeString('reason', { description: 'Why it could not wait.' }),
    by: t.exposeString('by', { description: 'Who sent it.' }),
    at: t.expose('at', { type: 'DateTime', description: 'When.' }),
    outcome: t.field({
      type: HotfixOutcome,
      description: 'What has become of it.',
      resolve({ settledAt, judgement }) {
        if (!judgement) return settledAt ? 'GONE' : 'WAITING';
        return isDoubt(judgement) ? 'DOUBTED' : judgement.code ? 'REFUSED' : 'PASSED';
      },
    }),
    findings: t.field({
      type: [Violation],
      description: 'What the judge holds against it.',
      resolve: ({ judgement }) => violationsIn(judgement, []),
    }),
  }),
});

const LATEST = { orderBy: { at: 'desc' }, take: 200 } as const;

export async function standingFinding({ app: { db } }: Context, id: string) {
  const finding = await findFinding(db, id);
  return (await withoutOverruled(db, finding ? [finding] : [])).flatMap(doubtIn)[0];
}

builder.queryFields((t) => ({
  judgeExam: t.field({
    type: JudgeExam,
    nullable: true,
    description: "The judge's result. Null if no judge is named, or it has yet to sit the exam under this prompt.",
    authScopes: { can: 'read' },
    resolve: (_root, _args, { app }) => findExam(app),
  }),
  judgeFinding: t.field({
    type: Doubt,
    nullable: true,
    description: 'A refusal or a doubt of the judge. Null if there is none with that id, or it has been overruled.',
    authScopes: { can: 'secrets' },
    args: { id: t.arg.id({ required: true, description: "A doubt's `id`, or a violation's `findingId`." }) },
    resolve: (_root, { id }, context) => standingFinding(context, id),
  }),
  judgeOverrulings: t.prismaField({
    type: [JudgeOverruling],
    description: 'The latest 200 times that the judge was overruled, newest first.',
    authScopes: { can: 'secrets' },
    resolve: (query, _root, _args, { app }) => app.db.judgeOverruling.findMany({ ...query, ...LATEST }),
  }),
  unjudgedHotfixes: t.prismaField({
    type: [UnjudgedHotfix],
    description: 'The latest 200 hotfixes that went out on the rules alone, newest first.',
    authScopes: { can: 'secrets' },
    resolve: (query, _root, _args, { app }) => app.db.unjudgedHotfix.findMany({ ...query, ...LATEST }),
  }),
}));

builder.mutationFields((t) => ({
  examineJudge: t.field({
    type: Job,
    description: 'Has the judge sit its exam, if it has not. `judgeExam` then has the result.',
    authScopes: { can: 'operate' },
    args: { again: t.arg.boolean({ description: 'Even if it has, as when the model behind the name has changed.' }) },
    resolve(_root, { again }, { app, by }) {
      const uniqueKey = `${requireJudge(app)} ${Boolean(again)}`;
      return app.jobs.enqueue(SIT_EXAM, { again: Boolean(again) }, { by, uniqueKey });
    },
  }),
  acceptJudge: t.field({
    type: JudgeExam,
    description:
      'Lets weeks ship with no person reading them, although the judge failed its exam. It is on the record.',
    authScopes: { can: 'administer' },
    args: { reason: t.arg.string({ required: true, description: 'Why that is acceptable.' }) },
    resolve: (_root, { reason }, { app, by }) => acceptJudge(app, reason, by),
  }),
  overruleJudge: t.prismaField({
    type: JudgeOverruling,
    description:
      'Sets aside a refusal or a doubt about the lore, a sheet, a beat or a timeline fact, and records who did. One about canon gets CANON_STANDS.',
    authScopes: { can: 'review' },
    args: {
      findingId: t.arg.id({ required: true, description: "A doubt's `id`, or a violation's `findingId`." }),
      reason: t.arg.string({ required: true, description: 'Why the judge is wrong.' }),
    },
    async resolve(query, _root, { findingId, reason }, { app, by }) {
      const { textHash, scope } = await overruleJudge(app, findingId, reason, by);
      return app.db.judgeOverruling.findUniqueOrThrow({ ...query, where: { textHash_scope: { textHash, scope } } });
    },
  }),
  judgeHotfixes: t.int({
    description:
      'Has the judge read the hotfixes that it missed, now, and says how many are settled. A server tries every minute.',
    authScopes: { can: 'operate' },
    async resolve(_root, _args, { app, by }) {
      requireJudge(app);
      return (await judgeHotfixes(app, by)).length;
    },
  }),
}));
