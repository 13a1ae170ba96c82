import { publishEdits } from '../../features/live/corrections.ts';
import { rollBack } from '../../features/live/roll-back.ts';
import { fileUrlsOf } from '../../features/publishing/version.ts';
import { withdrawPackage } from '../../features/publishing/withdraw.ts';
import type { CorrectionKind as Kind, Package as PackageRow } from '../../platform/database/database.ts';
import { builder } from '../builder.ts';
import { basisArgs } from './basis.ts';
import { Diff, diffSnapshots } from './diff.ts';
import { Package } from './package.ts';

const CorrectionKind = builder.enumType('CorrectionKind', {
  description: 'Why a week got another package.',
  values: {
    HOTFIX: { description: "One line's new text." },
    EDITS: { description: 'Passed edits were published, or one was sent alone.' },
    ROLLBACK: { description: 'Later weeks were undone.' },
    CANON: { description: 'New canon contradicted what players had.' },
  },
});

const Correction = builder.objectRef<PackageRow & { correction: Kind }>('Correction').implement({
  description: 'What a package that is not the first of its week was for.',
  fields: (t) => ({
    kind: t.expose('correction', { type: CorrectionKind, description: 'What it was.' }),
    toWeek: t.exposeInt('rolledBackTo', {
      nullable: true,
      description: 'For a rollback, the week that it went back to.',
    }),
    by: t.exposeString('correctedBy', {
      nullable: true,
      description: 'Who made it. Null if an early release kept no record.',
    }),
    diff: t.field({
      type: Diff,
      description: 'What it changed from the package before.',
      async resolve({ version, snapshotId }, _args, context) {
        const where = { version: { lt: version } };
        const before = await context.app.db.package.findFirstOrThrow({ where, orderBy: { version: 'desc' } });
        return diffSnapshots(context, before.snapshotId, snapshotId);
      },
    }),
  }),
});

builder.prismaObjectFields('Package', (t) => ({
  correction: t.field({
    type: Correction,
    nullable: true,
    description: "Null for a week's first package.",
    resolve: (released) => released.correction && { ...released, correction: released.correction },
  }),
  proposals: t.relation('proposals', {
    authScopes: { can: 'secrets' },
    description: "People's edits, translations and maps that it was the first to carry.",
    query: { orderBy: { position: 'asc' } },
  }),
  withdrawnAt: t.expose('withdrawnAt', {
    type: 'DateTime',
    nullable: true,
    description: 'When it stopped being served.',
  }),
  withdrawnBecause: t.exposeString('withdrawnBecause', {
    nullable: true,
    authScopes: { can: 'secrets' },
    description: 'The reason that was given.',
  }),
  urls: t.stringList({
    description: 'Where each of its files is or was served, for a CDN purge.',
    args: {
      base: t.arg.string({
        description: "The address of the packages folder on your CDN. Default: this server's path.",
      }),
    },
    select: { files: { select: { name: true }, orderBy: { name: 'asc' } } },
    resolve: ({ name, files }, { base }) =>
      fileUrlsOf(
        name,
        files.map((file) => file.name),
        base,
      ),
  }),
}));

builder.mutationFields((t) => ({
  publishEdits: t.field({
    type: Package,
    description: 'Publishes all that has been passed now, under the current week with a higher version.',
    authScopes: { can: 'operate' },
    args: basisArgs,
    resolve: (_root, { basis }, { app, by }) => publishEdits(app, by, basis),
  }),
  rollBack: t.field({
    type: Package,
    description:
      'Undoes what later weeks did, under the current week with a higher version. Open chapters, told secrets, quest keys, text locks and what people corrected all stay. A held week is discarded.',
    authScopes: { can: 'operate' },
    args: { toWeek: t.arg.int({ required: true, description: 'An earlier week of the live season.' }), ...basisArgs },
    resolve: (_root, { toWeek, basis }, { app, by }) => rollBack(app, toWeek, by, basis),
  }),
  withdrawPackage: t.field({
    type: Package,
    description: 'Stops serving a package and removes its folder, for good. Purge its `urls` from your CDN.',
    authScopes: { can: 'operate' },
    args: {
      version: t.arg.int({ required: true, description: 'Any but the newest.' }),
      reason: t.arg.string({ required: true, description: 'For the record.' }),
    },
    resolve: (_root, { version, reason }, { app }) => withdrawPackage(app, version, reason),
  }),
}));
