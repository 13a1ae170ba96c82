import { once } from '../../domain/world/once.ts';
import { localeOf } from '../../features/locales/listed.ts';
import { type StringRow as RowShape, stringRowsOf } from '../../features/locales/string-rows.ts';
import { loadSeason } from '../../features/snapshots/season.ts';
import { type ProposedTranslations, proposedTranslations } from '../../features/translation/proposed.ts';
import { builder } from '../builder.ts';
import { can, nullWithoutSecrets } from '../permissions.ts';
import { viewIn, World } from './world.ts';

const TranslationStatus = builder.enumType('TranslationStatus', {
  description: 'Where a text stands in one locale.',
  values: {
    MISSING: { value: 'missing', description: 'Never translated. Players get the source text.' },
    STALE: {
      value: 'stale',
      description: 'Translated before its text changed, or refused since. Players get the source text.',
    },
    MACHINE: {
      value: 'machine',
      description: 'Translated by a model, and passed by nobody. It ships unless the locale is `passedOnly`.',
    },
    CURRENT: { value: 'current', description: 'Translated or passed by a person, as it reads now.' },
  },
});

type Row = RowShape & { readonly proposals: () => Promise<ProposedTranslations> };

const StringRow = builder.objectRef<Row>('StringRow').implement({
  description: 'One text that players get, for a translator.',
  fields: (t) => ({
    key: t.exposeID('key', { description: "Names the row through all its edits. For a line, the line's key." }),
    lineId: t.exposeID('lineId', {
      description: "Means this row with this exact source text. For a line, the line's id.",
    }),
    kind: t.exposeString('kind', {
      description: "The kind of entity that it is in, such as `npc`, or `wording` for the clients' own phrases.",
    }),
    field: t.exposeString('field', { description: 'The field that it is in.' }),
    scene: t.exposeString('scene', {
      description: 'Its heading: the location, person, chapter, subplot, quest or news that it is listed under.',
    }),
    speaker: t.exposeString('speaker', { description: 'Who says it. Empty if nobody does.' }),
    context: t.exposeString('context', { description: 'What it is for, and in what voice it is said.' }),
    source: t.exposeString('source', { description: 'The text to translate.' }),
    maxLength: t.exposeInt('maxLength', { description: 'The most characters that a translation may have.' }),
    week: t.exposeInt('week', {
      nullable: true,
      description: 'The first week that can ship it. Null if this one does.',
    }),
    secret: t.exposeBoolean('secret', {
      description: 'Whether it ships with or after a secret that players have yet to be told.',
    }),
    translation: t.exposeString('translation', {
      nullable: true,
      description: 'Its translation, or for an access role that sees secrets the stale one.',
    }),
    earlierSource: t.exposeString('earlierSource', {
      nullable: true,
      description: 'What the stale translation was made from, if that is known.',
    }),
    status: t.expose('status', { type: TranslationStatus, description: 'Where it stands.' }),
    translatedBy: t.exposeString('translatedBy', {
      nullable: true,
      description: 'The person who gave the translation.',
    }),
    model: t.exposeString('model', {
      nullable: true,
      description: 'The model whose words the translation is, passed or not.',
    }),
    problem: t.string({
      nullable: true,
      ...nullWithoutSecrets,
      description: 'Why a translation of it was refused. Null for an access role that sees no secrets.',
      resolve: ({ problem }) => problem?.message,
    }),
    proposed: t.string({
      nullable: true,
      ...nullWithoutSecrets,
      description: 'The newest translation that waits to be passed. Null for an access role that sees no secrets.',
      resolve: async (row) => (await row.proposals())(row),
    }),
  }),
});

export const StringTable = builder
  .objectRef<{ rows: Row[]; withheld: number; seasonId: string; locale: string }>('StringTable')
  .implement({
    description: 'Texts to translate into one locale.',
    fields: (t) => ({
      rows: t.expose('rows', { type: [StringRow], description: 'The texts, in reading order.' }),
      withheld: t.exposeInt('withheld', { description: 'How many more rows `secrets` would give.' }),
    }),
  });

builder.interfaceField(World, 'strings', (t) =>
  t.field({
    type: StringTable,
    description:
      "This snapshot's texts and their translations. An access role that sees secrets also gets those that are to come.",
    args: {
      locale: t.arg.string({ required: true, description: 'Such as `de` or `pt-BR`. `en-XA` is the pseudo-locale.' }),
      status: t.arg({ type: [TranslationStatus], description: 'Only texts with these statuses. Default: all.' }),
      secrets: t.arg.boolean({
        description: 'Also the texts that ship with or after an untold secret. Default: false.',
      }),
    },
    async resolve(holder, args, context) {
      const { app, caller } = context;
      const [{ seasonId, world }, locale] = [await viewIn(context, holder), localeOf(args.locale)];
      const all = await stringRowsOf(app, await loadSeason(app.db, seasonId), world, locale);
      // A stale translation may be of a held week's wording.
      const told = (row: RowShape): RowShape[] => {
        if (row.week !== null || row.secret) return [];
        return [row.status === 'stale' ? { ...row, translation: null, earlierSource: null } : row];
      };
      const wanted = (can(caller, 'secrets') ? all : all.flatMap(told)).filter(
        ({ status }) => args.status?.includes(status) ?? true,
      );
      const proposals = once(() => proposedTranslations(app.db, seasonId, locale));
      const rows = wanted.flatMap((row) => (row.secret && !args.secrets ? [] : { ...row, proposals }));
      return { seasonId, locale, rows, withheld: wanted.length - rows.length };
    },
  }),
);
