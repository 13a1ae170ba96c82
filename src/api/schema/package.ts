import { manifestUrlOf } from '../../features/publishing/version.ts';
import { builder } from '../builder.ts';
import { World } from './world.ts';

const PackageFile = builder.prismaObject('PackageFile', {
  description: 'One file of a package.',
  fields: (t) => ({
    name: t.exposeString('name', { description: 'Its name beside the manifest.' }),
    sha256: t.exposeString('sha256', { description: 'The hash of its bytes.' }),
    bytes: t.int({
      description: 'Its size before compression.',
      select: { blob: { select: { bytes: true } } },
      resolve: ({ blob }) => blob.bytes,
    }),
  }),
});

export const Package = builder.prismaObject('Package', {
  description: 'A released package, and the snapshot that it was made from. Its bytes never change.',
  interfaces: [World],
  fields: (t) => ({
    version: t.exposeInt('version', { description: 'Only rises, across seasons too.' }),
    name: t.exposeString('name', { description: "Its folder's name, such as `Season01_Week03`." }),
    season: t.relation('season', { description: 'The season that it belongs to.' }),
    week: t.exposeInt('week', { description: 'The week that it holds. A correction keeps the number.' }),
    requiredClientVersion: t.exposeString('requiredClientVersion', {
      description: 'The oldest client version that loads it.',
    }),
    manifestUrl: t.string({ description: 'Where this server has it.', resolve: (released) => manifestUrlOf(released) }),
    releasedAt: t.expose('releasedAt', {
      type: 'DateTime',
      description: "When it was released. A player event's `occurredAt` is compared with this time to find its week.",
    }),
    files: t.relation('files', { type: PackageFile, description: 'Its files.', query: { orderBy: { name: 'asc' } } }),
    exportProblem: t.string({
      nullable: true,
      description: 'Why the packages folder has not caught up with it. The export is tried again every 20 seconds.',
      select: { outbox: { select: { problem: true } } },
      resolve: ({ outbox }) => outbox.find(({ problem }) => problem)?.problem,
    }),
  }),
});

builder.queryFields((t) => ({
  packages: t.prismaConnection(
    {
      type: Package,
      cursor: 'version',
      extensions: { numberedCursors: true },
      description: 'Packages, newest first.',
      authScopes: { can: 'read' },
      args: { seasonId: t.arg.id({ description: "Only this season's." }) },
      totalCount: (_root, { seasonId }, { app }) =>
        app.db.package.count({ where: { seasonId: seasonId ?? undefined } }),
      resolve: (query, _root, { seasonId }, { app }) =>
        app.db.package.findMany({ ...query, where: { seasonId: seasonId ?? undefined }, orderBy: { version: 'desc' } }),
    },
    { name: 'PackageConnection' },
    { name: 'PackageEdge' },
  ),
  package: t.prismaField({
    type: Package,
    nullable: true,
    description: 'One package.',
    authScopes: { can: 'read' },
    args: { version: t.arg.int({ description: 'Default: the newest.' }) },
    resolve: (query, _root, { version }, { app }) =>
      app.db.package.findFirst({ ...query, where: { version: version ?? undefined }, orderBy: { version: 'desc' } }),
  }),
}));
