import { openDecisions, settlingWeekOf } from '../../domain/plot/decisions.ts';
import { chaptersOf } from '../../domain/story/chapters.ts';
import { toldOf } from '../../domain/world/visible.ts';
import { MOST_WEEKS_AHEAD, playableWeek, type PlayableWeek as Shape } from '../../features/play/playable-week.ts';
import { standInsOf } from '../../features/play/stand-ins.ts';
import type { StoredWeek } from '../../features/play/stored-weeks.ts';
import { sha256Of } from '../../features/publishing/manifest.ts';
import { withPseudoLocale } from '../../features/publishing/strings.ts';
import { builder } from '../builder.ts';
import { can, nullWithoutSecrets } from '../permissions.ts';

const PlaySource = builder.enumType('PlaySource', {
  description: 'Where a playable week comes from.',
  values: {
    DRAFT: { description: "A draft's opening week, as approving it would publish it." },
    HELD: { description: 'The held week, as testers have it.' },
    PUBLISHED: { description: 'The last package that players had of the week.' },
    REHEARSED: { description: 'The weekly cycle, run on a copy. The procedural writer stands in for any model.' },
  },
});

const PlayableFile = builder.objectRef<[string, Buffer]>('PlayableFile').implement({
  description: 'One file of a playable week.',
  fields: (t) => ({
    name: t.string({ description: 'Its name beside the manifest.', resolve: ([name]) => name }),
    sha256: t.string({ description: 'The hash of its bytes.', resolve: ([, bytes]) => sha256Of(bytes) }),
    base64: t.string({
      nullable: true,
      description: 'Its bytes. Null if you hold them already.',
      args: { unless: t.arg.stringList({ description: 'The hashes of the files that you hold.' }) },
      resolve: ([, bytes], { unless }) => (unless?.includes(sha256Of(bytes)) ? null : bytes.toString('base64')),
    }),
  }),
});

const PlayStart = builder.objectRef<StoredWeek>('PlayStart').implement({
  description: 'A stored week, which can be played without a rehearsal.',
  fields: (t) => ({
    number: t.exposeInt('number', { description: 'The week.' }),
    source: t.expose('source', { type: PlaySource, description: 'What it is.' }),
  }),
});

const PlayDeadline = builder.objectRef<{ decisionId: string; week: number }>('PlayDeadline').implement({
  description: 'When an open decision is settled.',
  fields: (t) => ({
    decisionId: t.exposeID('decisionId', { description: 'The decision.' }),
    week: t.exposeInt('week', { description: 'The first week that has its outcome.' }),
  }),
});

const ComingChapter = builder.objectRef<{ number: number; title: string; week: number }>('ComingChapter').implement({
  description: 'A chapter that opens after a playable week.',
  fields: (t) => ({
    number: t.exposeInt('number', { description: 'From 1.' }),
    title: t.exposeString('title', { description: 'What players will see it called.' }),
    week: t.exposeInt('week', { description: 'When it opens.' }),
  }),
});

const comingIn = ({ number, world }: Shape) =>
  chaptersOf(world)
    .map(({ title, opensInWeek }, at) => ({ number: at + 1, title, week: opensInWeek }))
    .filter(({ week }) => week > number);

const PlayableWeek = builder.objectRef<Shape>('PlayableWeek').implement({
  description: 'The whole package of one week on one branch of the story, for a client to run.',
  fields: (t) => ({
    number: t.exposeInt('number', { description: 'The week.' }),
    source: t.expose('source', { type: PlaySource, description: 'Where it comes from.' }),
    base: t.expose('base', { type: PlayStart, description: 'The stored week that it is, or was rehearsed from.' }),
    starts: t.expose('stored', { type: [PlayStart], description: "The season's stored weeks that you may play." }),
    files: t.field({
      type: [PlayableFile],
      description: 'Its files, with `manifest.json`.',
      args: { pseudoLocale: t.arg.boolean({ description: 'Adds the pseudo-locale, `en-XA`, to the package.' }) },
      resolve: (week, { pseudoLocale }) => [...(pseudoLocale ? withPseudoLocale(week) : week.files)],
    }),
    mainBeatIds: t.idList({
      description: "Of the package's `beats`, those that are its chapter's or tell a secret.",
      resolve: ({ number, world }) =>
        toldOf(world).beats.flatMap(({ id, kind, week }) =>
          week === number && (kind === 'chapter' || kind === 'reveal') ? id : [],
        ),
    }),
    nextChapterWeek: t.int({
      nullable: true,
      description: 'When the next chapter opens. Null after the last, and for an access role that sees no secrets.',
      ...nullWithoutSecrets,
      resolve: (week) => comingIn(week)[0]?.week,
    }),
    comingChapters: t.field({
      type: [ComingChapter],
      nullable: true,
      description: 'The chapters that have yet to open. Null for an access role that sees no secrets.',
      ...nullWithoutSecrets,
      resolve: comingIn,
    }),
    standIns: t.idList({
      description:
        'The identities of the stand-in texts, which a rehearsal wrote without the model. Empty if no model wrote the season.',
      resolve: standInsOf,
    }),
    deadlines: t.field({
      type: [PlayDeadline],
      nullable: true,
      description: 'When each open decision is settled. Null for an access role that sees no secrets.',
      ...nullWithoutSecrets,
      resolve: ({ world }) =>
        openDecisions(world).map((decision) => ({ decisionId: decision.id, week: settlingWeekOf(world, decision) })),
    }),
  }),
});

builder.queryField('playableWeek', (t) =>
  t.field({
    type: PlayableWeek,
    description:
      'A week to play. Stored weeks are used for as long as their decisions went the way of `winners`, and the rest are rehearsed, which stores and spends nothing. An access role that sees no secrets may play only published weeks.',
    authScopes: { can: 'read' },
    args: {
      seasonId: t.arg.id({ required: true, description: 'A draft, or a live or archived season.' }),
      week: t.arg.int({
        description: `At most ${MOST_WEEKS_AHEAD} past the last chapter or stored week. Default: the last one published, or a draft's first.`,
      }),
      winners: t.arg.idList({
        required: true,
        defaultValue: [],
        description: 'The options that win. Any other decision goes as it went, or as its votes stand.',
      }),
    },
    resolve: (_root, request, { app, by, caller }) =>
      playableWeek(app, request, { by, seesAhead: can(caller, 'secrets') }),
  }),
);
