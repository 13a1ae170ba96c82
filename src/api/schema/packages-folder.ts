import { type Difference, findDifferences } from '../../features/publishing/folder-differences.ts';
import { findFolderProblem, mendFolder, type FolderProblem as Problem } from '../../features/publishing/mend-folder.ts';
import { takeOverFolder } from '../../features/publishing/take-over-folder.ts';
import { fileUrlsOf } from '../../features/publishing/version.ts';
import { withdrawLostPackage } from '../../features/publishing/withdraw.ts';
import { builder } from '../builder.ts';
import type { Services } from '../context.ts';

const DifferenceKind = builder.enumType('FolderDifferenceKind', {
  description: 'How the packages folder differs from the database.',
  values: {
    REFUSED: { description: 'The folder is not this world’s to use.' },
    UNREADABLE: { description: 'The folder cannot be read.' },
    MISSING: { description: 'A released package is not there.' },
    ALTERED: { description: 'A package lacks a file, or has one with other bytes.' },
    WITHDRAWN: { description: 'A withdrawn package is still there.' },
    FOREIGN: { description: 'A package that this world did not release. It is never removed for you.' },
    LATEST: { description: '`latest.json` is not what the server answers.' },
  },
});

const FolderDifference = builder.objectRef<Difference>('FolderDifference').implement({
  description: 'One way in which the packages folder differs from the database.',
  fields: (t) => ({
    kind: t.expose('kind', { type: DifferenceKind, description: 'Which way.' }),
    name: t.exposeString('name', { nullable: true, description: 'The package or file. Null for the whole folder.' }),
    message: t.exposeString('message', { description: 'The same in words.' }),
  }),
});

const FolderProblem = builder.objectRef<Problem>('FolderProblem').implement({
  description: 'Why games that load from the packages folder may not be getting what was published.',
  fields: (t) => ({
    code: t.exposeString('code', {
      description: '`EXPORT_FAILED`, or the refusal: `FOLDER_TAKEN`, `WRONG_FOLDER` or `FOLDER_OF_ANOTHER_WORLD`.',
    }),
    message: t.exposeString('message', { description: 'One line that names the cause and the fix.' }),
  }),
});

const LostPackage = builder.prismaObject('LostPackage', {
  description: 'A package that was released after the backup that this world was restored from. Games may hold it.',
  fields: (t) => ({
    name: t.exposeString('name', { description: "Its folder's name." }),
    version: t.exposeInt('version', { description: 'The version that it was released as.' }),
    withdrawnAt: t.expose('withdrawnAt', { type: 'DateTime', nullable: true, description: 'When it was withdrawn.' }),
    urls: t.stringList({
      description: 'Where each of its files is or was served, for a CDN purge.',
      args: { base: t.arg.string({ description: 'The address of the packages folder on your CDN.' }) },
      resolve: ({ name, files }, { base }) => fileUrlsOf(name, files, base),
    }),
  }),
});

/** It stands on the whole app, and so its answers, which come from the disk, are never cached. */
const PackagesFolder = builder.objectRef<Services>('PackagesFolder').implement({
  description: 'The folder that packages are exported to, as this process sees it.',
  fields: (t) => ({
    problem: t.field({
      type: FolderProblem,
      nullable: true,
      description: 'Why this world is refused the folder, or what the last mending could not put right.',
      resolve: (app) => findFolderProblem(app),
    }),
    differences: t.field({
      type: [FolderDifference],
      description: 'How it differs from the database now. Every file is checked.',
      authScopes: { can: 'operate' },
      resolve: (app) => findDifferences(app),
    }),
    lostPackages: t.prismaField({
      type: [LostPackage],
      description: 'Packages that a restore has undone, oldest first.',
      resolve: (query, { db }) => db.lostPackage.findMany({ ...query, orderBy: { version: 'asc' } }),
    }),
  }),
});

builder.queryField('packagesFolder', (t) =>
  t.field({
    type: PackagesFolder,
    description: 'Whether the exported packages agree with the database.',
    authScopes: { can: 'read' },
    resolve: (_root, _args, { app }) => ({ ...app }),
  }),
);

builder.mutationFields((t) => ({
  mendPackagesFolder: t.field({
    type: PackagesFolder,
    description: 'Checks every exported file now, and mends what differs. A server also does this by itself.',
    authScopes: { can: 'operate' },
    resolve: (_root, _args, { app }) => mendFolder(app, { thorough: true }).then(() => app),
  }),
  claimPackagesFolder: t.field({
    type: PackagesFolder,
    description:
      "Makes the folder in this server's settings the world's own, and mends it. The copy of the world that had it can no longer publish there.",
    authScopes: { can: 'operate' },
    resolve: (_root, _args, { app }) => takeOverFolder(app).then(() => app),
  }),
  withdrawLostPackage: t.field({
    type: LostPackage,
    description: 'Takes a lost package out of the folder, for good. Purge its `urls` from your CDN.',
    authScopes: { can: 'operate' },
    args: {
      name: t.arg.string({ required: true, description: 'From `packagesFolder.lostPackages`.' }),
      reason: t.arg.string({ required: true, description: 'For the record.' }),
    },
    resolve: (_root, { name, reason }, { app }) => withdrawLostPackage(app, name, reason),
  }),
}));
