import { ENTITY_RULES, TEXT_RULES } from '../../domain/canon/rulebook.ts';
import {
  isCanon,
  type Span as SpanShape,
  type Statement as StatementShape,
  type Violation as ViolationShape,
} from '../../domain/canon/violation.ts';
import type { Doubt as DoubtShape } from '../../features/gate/judge/doubts.ts';
import type { Verdict as VerdictShape } from '../../features/gate/verdicts.ts';
import { tryText } from '../../features/live/try-text.ts';
import type { JudgeExam as ExamRow } from '../../platform/database/database.ts';
import { builder } from '../builder.ts';
import { can, nullWithoutSecrets } from '../permissions.ts';
import { Truth, visibleTruth } from './truth.ts';

const Span = builder.objectRef<SpanShape>('Span').implement({
  description: 'Some words of a text.',
  fields: (t) => ({
    start: t.exposeInt('start', { description: 'Where they start, in UTF-16 units from 0.' }),
    end: t.exposeInt('end', { description: 'Just past where they end.' }),
    text: t.exposeString('text', { description: 'The words as they were written.' }),
  }),
});

const StatementKind = builder.enumType('StatementKind', {
  description: 'What a text can be held against. The first two are canon.',
  values: {
    SECRET: { value: 'secret', description: 'A truth that has not been revealed.' },
    TRUTH: { value: 'truth', description: 'A public truth.' },
    BEAT: { value: 'beat', description: 'A beat that has happened.' },
    FACT: { value: 'fact', description: 'A timeline fact.' },
    SHEET: { value: 'sheet', description: 'What the cast or the glossary says of someone or somewhere.' },
    PASSAGE: { value: 'passage', description: 'A sentence of public lore.' },
  },
});

export const Statement = builder.objectRef<StatementShape>('Statement').implement({
  description: 'Something that a text is held against.',
  authScopes: { can: 'secrets' },
  fields: (t) => ({
    kind: t.expose('kind', { type: StatementKind, description: 'What it is.' }),
    source: t.exposeString('source', {
      description: "A truth's key, the week of a beat or timeline fact, the name on a sheet, or a passage's heading.",
    }),
    text: t.exposeString('text', { description: 'What it says.' }),
    ref: t.exposeID('ref', {
      description: 'The id of the beat, the passage, or the NPC or location of a sheet. Otherwise its `source`.',
    }),
  }),
});

export const Doubt = builder.objectRef<DoubtShape>('JudgeFinding').implement({
  description: 'A text, and the statement that the judge holds against it.',
  authScopes: { can: 'secrets' },
  fields: (t) => ({
    id: t.exposeID('id', { description: 'What `overruleJudge` takes.' }),
    judge: t.exposeString('model', { description: 'The model that judged.' }),
    text: t.exposeString('text', { description: 'The text.' }),
    statement: t.expose('statement', { type: Statement, description: 'What it contradicts, or may.' }),
    mayOverrule: t.boolean({
      description: 'False if it is about canon.',
      resolve: ({ statement }) => !isCanon(statement),
    }),
  }),
});

export const EXAM_PREFIX = 'exam:';

export const JudgeExam = builder.objectRef<ExamRow>('JudgeExam').implement({
  description: "How a model did as the judge of World Forge's own labelled lines.",
  fields: (t) => ({
    id: t.id({ description: 'Names it, for `node` and for caches.', resolve: ({ id }) => EXAM_PREFIX + id }),
    model: t.exposeString('model', { description: 'The model.' }),
    promptVersion: t.exposeString('promptVersion', { description: 'The prompt that it was given.' }),
    passed: t.exposeBoolean('passed', {
      description: 'Whether it met the standard. If not, weeks wait for a person until an admin accepts it.',
    }),
    badLines: t.exposeInt('badLines', { description: 'The lines that leak or contradict.' }),
    caught: t.exposeInt('caught', { description: 'How many of those it objected to, for the right statement.' }),
    goodLines: t.exposeInt('goodLines', { description: 'The lines that do neither.' }),
    falseRefusals: t.exposeInt('falseRefusals', { description: 'How many of those it refused or doubted.' }),
    satAt: t.expose('satAt', { type: 'DateTime', description: 'When it sat the exam.' }),
    acceptedBy: t.exposeString('acceptedBy', { nullable: true, description: 'The admin who accepted its failure.' }),
    acceptedAt: t.expose('acceptedAt', { type: 'DateTime', nullable: true, description: 'When.' }),
    acceptedBecause: t.exposeString('acceptedBecause', {
      nullable: true,
      ...nullWithoutSecrets,
      description: 'Why. Null for an access role that sees no secrets.',
    }),
  }),
});

/** Advice may quote the line that another repeats, and that may be a later chapter's. */
const plainAdvice = ({ code }: ViolationShape): string =>
  [...TEXT_RULES, ...ENTITY_RULES].find((rule) => rule.code === code)?.advice ?? 'Ask an author or admin why.';

export const Violation = builder.objectRef<ViolationShape>('Violation').implement({
  description: 'One reason why the gate refuses something.',
  fields: (t) => ({
    code: t.exposeString('code', { description: "The rule's stable code, such as `FORBIDDEN_PHRASE`." }),
    message: t.string({
      description:
        'What is wrong. It may quote a secret, so an access role that sees no secrets gets `advice` instead.',
      resolve: (violation, _args, { caller }) => (can(caller, 'secrets') ? violation.message : plainAdvice(violation)),
    }),
    advice: t.string({
      description:
        "What a writer is told for its next try. An access role that sees no secrets gets the rule's own, which quotes no text.",
      resolve: (violation, _args, { caller }) => (can(caller, 'secrets') ? violation.advice : plainAdvice(violation)),
    }),
    identity: t.exposeID('identity', { nullable: true, description: 'The id or key of the entity at fault.' }),
    field: t.exposeString('field', { nullable: true, description: 'Its field at fault.' }),
    truth: t.field({
      type: Truth,
      nullable: true,
      description: 'The truth that it offends, as that stands now. Null if there is none, or you may not see it.',
      resolve: ({ truthKey }, _args, context) => (truthKey ? visibleTruth(context, truthKey) : null),
    }),
    span: t.field({
      type: Span,
      nullable: true,
      description: 'The offending words. Null if no particular ones are, or for an access role that sees no secrets.',
      resolve: ({ span }, _args, { caller }) => (can(caller, 'secrets') ? span : null),
    }),
    statement: t.expose('statement', {
      type: Statement,
      nullable: true,
      ...nullWithoutSecrets,
      description:
        'The passage, sheet, beat, timeline fact or truth that it goes against. Null for an access role that sees no secrets.',
    }),
    findingId: t.exposeID('findingId', {
      nullable: true,
      description: 'What `overruleJudge` takes. Null unless the judge found it, and it is not about canon.',
    }),
  }),
});

export const Verdict = builder.objectRef<VerdictShape & { shown?: readonly StatementShape[] }>('Verdict').implement({
  description: 'What the canon firewall made of one text.',
  fields: (t) => ({
    passed: t.boolean({ description: 'Whether it may ship.', resolve: ({ violations }) => violations.length === 0 }),
    violations: t.field({ type: [Violation], description: 'Why not.', resolve: ({ violations }) => violations }),
    canonVersion: t.exposeInt('canonVersion', { description: 'The version of the canon that it was held against.' }),
    judge: t.exposeString('judge', {
      nullable: true,
      description: 'The model that judged its meaning. Null if only the rules saw it.',
    }),
    exam: t.expose('exam', { type: JudgeExam, nullable: true, description: 'How that model did in its exam.' }),
    doubts: t.field({
      type: [Doubt],
      description: 'What the judge accepted, but is unsure of. Empty for an access role that sees no secrets.',
      resolve: ({ doubts }, _args, { caller }) => (can(caller, 'secrets') ? doubts : []),
    }),
    shown: t.expose('shown', {
      type: [Statement],
      nullable: true,
      description: 'From `checkText`, the statements that bear on the text, which a judge is given. Otherwise null.',
    }),
  }),
});

builder.queryField('checkText', (t) =>
  t.field({
    type: Verdict,
    description:
      "Checks a text against the canon, the lore, and a season's cast, beats and banned words. Asks the judge, if there is one.",
    authScopes: { can: 'secrets' },
    args: {
      text: t.arg.string({ required: true, description: 'At most 10,000 characters.' }),
      speaker: t.arg.string({ description: 'The name of whoever says it. Default: nobody, as in the news.' }),
      seasonId: t.arg.id({ description: 'Default: the live season, if there is one.' }),
    },
    resolve: (_root, { seasonId, ...trial }, { app }) => tryText(app, trial, seasonId),
  }),
);
