import type { ListedLocale as ListedShape } from '../../domain/world/locale.ts';
import { loadLocales } from '../../features/locales/listed.ts';
import { findLiveSeason, loadSeason } from '../../features/snapshots/season.ts';
import { type Coverage, coverageOf } from '../../features/translation/coverage.ts';
import { builder } from '../builder.ts';
import { viewIn, World } from './world.ts';

const MEANINGS = {
  locale: 'Such as `de` or `pt-BR`. `en-XA` is the pseudo-locale.',
  passedOnly: "Whether it ships only what people have passed, and none of a model's translations. Default: false.",
  notes: 'For the model that translates: the form of address, and how to put the terms of your world.',
};

export const ListedLocale = builder.objectRef<ListedShape>('ListedLocale').implement({
  description: 'A locale that a model keeps translated.',
  fields: (t) => ({
    locale: t.exposeString('locale', { description: MEANINGS.locale }),
    passedOnly: t.exposeBoolean('passedOnly', { description: MEANINGS.passedOnly }),
    notes: t.exposeString('notes', { description: MEANINGS.notes }),
  }),
});

export const ListedLocaleInput = builder.inputType('ListedLocaleInput', {
  description: 'A locale for a model to keep translated.',
  fields: (t) => ({
    locale: t.string({ required: true, description: MEANINGS.locale }),
    passedOnly: t.boolean({ required: true, defaultValue: false, description: MEANINGS.passedOnly }),
    notes: t.string({ required: true, defaultValue: '', description: MEANINGS.notes }),
  }),
});

const LocaleCoverage = builder.objectRef<Coverage>('LocaleCoverage').implement({
  description: "How far one locale has come. The statuses count the texts of this snapshot's own week.",
  fields: (t) => ({
    locale: t.exposeString('locale', { description: 'Its tag.' }),
    listed: t.expose('listed', {
      type: ListedLocale,
      nullable: true,
      description:
        'How the season lists it, or for a draft with no list of its own the live season. Null if only people translate into it.',
    }),
    total: t.exposeInt('total', { description: 'The texts.' }),
    current: t.exposeInt('current', { description: 'Translated or passed by a person.' }),
    machine: t.exposeInt('machine', { description: 'Translated by a model, and passed by nobody.' }),
    stale: t.exposeInt('stale', { description: 'Translated before they changed.' }),
    missing: t.exposeInt('missing', { description: 'Never translated.' }),
    shipping: t.exposeInt('shipping', { description: 'Those that a package made now would have in this locale.' }),
    coming: t.exposeInt('coming', { description: 'Further texts, of chapters and outcomes to come.' }),
    comingCurrent: t.exposeInt('comingCurrent', { description: 'Those of them that a person has translated.' }),
  }),
});

builder.interfaceField(World, 'localeCoverage', (t) =>
  t.field({
    type: [LocaleCoverage],
    description: 'Each locale that its package has a file for.',
    async resolve(holder, _args, context) {
      const { seasonId, world } = await viewIn(context, holder);
      return coverageOf(context.app, await loadSeason(context.app.db, seasonId), world);
    },
  }),
);

builder.queryField('locales', (t) =>
  t.stringList({
    description:
      'The locales that have translations, or that the live season lists. Its packages have a file for each.',
    authScopes: { can: 'read' },
    resolve: async (_root, _args, { app }) => loadLocales(app.db, (await findLiveSeason(app.db))?.id),
  }),
);
