import { Failure, type Part, type Remedy, type Subject } from '../../platform/failure.ts';
import { FAILURE_CODES } from '../../platform/failure-codes.ts';
import { builder } from '../builder.ts';
import { codeOf } from '../mask-error.ts';

const authScopes = { can: 'public' } as const;

const FailureCode = builder.enumType('FailureCode', {
  description:
    "Why something failed: a Failure's `errorCode`, and `extensions.code` of every error. Later releases add values.",
  values: Object.fromEntries(Object.entries(FAILURE_CODES).map(([code, description]) => [code, { description }])),
});

const SubjectKind = builder.enumType('SubjectKind', {
  description: 'What sort of thing a failure names.',
  values: {
    TRUTH: { description: 'A truth of the canon, by its key.' },
    ENTITY: { description: 'An entity, by its identity.' },
    FIELD: { description: 'A field of the input, by its path.' },
    RULE: { description: 'A rule or a failure, by its code.' },
    JOB: { description: 'A job, by its id.' },
    OPERATION: { description: 'A field of this schema, such as `Query.loreSources`.' },
  },
});

const FailureSubject = builder.objectRef<Subject>('FailureSubject').implement({
  description: 'Something that a failure names.',
  authScopes,
  fields: (t) => ({
    kind: t.expose('kind', { type: SubjectKind, description: 'What sort of thing it is.' }),
    ref: t.exposeID('id', { description: 'What a program knows it by.' }),
    id: t.exposeID('id', {
      description: 'The same as `ref`.',
      deprecationReason: 'Read `ref`. A cache takes subjects with one `id` for one object, though their labels differ.',
    }),
    label: t.exposeString('label', {
      nullable: true,
      description: 'What a person calls it, where the id does not say.',
    }),
  }),
});

const FailurePart = builder.objectRef<Part>('FailurePart').implement({
  description: "A piece of a failure's message.",
  authScopes,
  fields: (t) => ({
    text: t.exposeString('text', { description: 'As it stands in the message.' }),
    subject: t.expose('subject', { type: FailureSubject, nullable: true, description: 'What it names, if anything.' }),
  }),
});

const RemedyAction = builder.enumType('RemedyAction', {
  description: 'Something that can be done about a failure.',
  values: {
    IMPORT_LORE: { description: 'Import some lore.' },
    REVIEW_LORE: { description: 'Look through the lore sources and their secrecy.' },
    REVIEW_CANON: { description: 'Look through the truths, or add one.' },
    SUPERSEDE_TRUTH: { description: 'Have an admin supersede the truth whose key is `subjectId`.' },
    GENERATE_SEASON: { description: 'Generate a season.' },
    REVIEW_DRAFT: { description: 'Decide on the draft that is waiting.' },
    COMPLETE_DRAFT: { description: 'Have the gaps of the draft filled, with `completeDraft`.' },
    CANCEL_APPROVAL: { description: 'Cancel the approval for later whose id is `subjectId`.' },
    ACCEPT_SOFT_LOCK: { description: 'Accept the soft lock whose id is `subjectId`.' },
    OVERRULE_JUDGE: { description: 'If the judge is wrong, have a reviewer overrule the finding `subjectId`.' },
    REVIEW_JUDGE: { description: "Look at the judge's exam." },
    REVIEW_STALE_TEXT: { description: "Read the draft's `staleTexts`, and have each rewritten or confirm it." },
    SETTLE_STALE_TEXT: { description: 'Read the `staleTexts` of the season `subjectId`, and reword or confirm each.' },
    REFRESH_HELD_WEEK: { description: "Call `refreshWeek`, or reword or confirm the held week's `staleTexts`." },
    SEND_ON_RULES: { description: 'Send the hotfix again on the rules alone.' },
    STAGE_WEEK: { description: 'Build the next week and hold it.' },
    DECIDE_HELD_WEEK: { description: 'Release or discard the held week.' },
    DECIDE_PROPOSALS: { description: 'Pass or withdraw the proposals of the season `subjectId`.' },
    CANCEL_JOB: { description: 'Wait for the job `subjectId`, or cancel it.' },
    LIST_MAPS: { description: 'Look through the locations.' },
    GET_SIGN_IN_LINK: { description: 'Get a new sign-in link.' },
    CLAIM_FOLDER: { description: 'Set another packages folder, or have an admin claim this one.' },
    CONFIGURE_SERVER: {
      description: "Have the server's operator change a setting, or look at a service that it uses.",
    },
  },
});

const FailureRemedy = builder.objectRef<Remedy>('Remedy').implement({
  description: 'What can be done about a failure.',
  authScopes,
  fields: (t) => ({
    action: t.expose('action', { type: RemedyAction, description: 'What to do.' }),
    subjectId: t.exposeID('subjectId', { nullable: true, description: 'What to do it to.' }),
  }),
});

builder.objectType(Failure, {
  name: 'Failure',
  description: 'Why something was not done.',
  authScopes,
  fields: (t) => ({
    errorCode: t.field({
      type: FailureCode,
      description: 'Stable, for programs to switch on.',
      resolve: ({ code }) => codeOf(code),
    }),
    code: t.exposeString('code', { description: 'The same as `errorCode`, as a string.' }),
    message: t.exposeString('message', { description: 'One line that names the cause and the fix.' }),
    parts: t.expose('parts', {
      type: [FailurePart],
      description: 'The message in pieces, for a screen that words keys and ids in its own way.',
    }),
    remedy: t.expose('remedy', {
      type: FailureRemedy,
      nullable: true,
      description: 'Where the fix is another action, which.',
    }),
  }),
});
