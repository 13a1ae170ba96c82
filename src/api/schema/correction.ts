import { publishEdits } from '../../features/live/corrections.ts';
import { rollBack } from '../../features/live/roll-back.ts';
import { fileUrlsOf } from '../../features/publishing/version.ts';
import { withdrawPackage } from '../../features/publishing/withdraw.ts';
import { builder } from '../builder.ts';
import { Package } from './package.ts';

builder.prismaObjectFields('Package', (t) => ({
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
    description: 'Publishes the waiting edits and translations now, under the current week with a higher version.',
    authScopes: { can: 'operate' },
    resolve: (_root, _args, { app, by }) => publishEdits(app, by),
  }),
  rollBack: t.field({
    type: Package,
    description:
      'Undoes what later weeks did, under the current week with a higher version. Open chapters, told secrets, quest keys, locks and what people corrected all stay.',
    authScopes: { can: 'operate' },
    args: { toWeek: t.arg.int({ required: true, description: 'An earlier week of the live season.' }) },
    resolve: (_root, { toWeek }, { app, by }) => rollBack(app, toWeek, by),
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
