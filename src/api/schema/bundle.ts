import { loadFiles } from '../../features/publishing/files.ts';
import { builder } from '../builder.ts';

const BundleFile = builder.objectRef<[name: string, bytes: Buffer]>('BundleFile').implement({
  description: 'A file of a package.',
  fields: (t) => ({
    name: t.string({ description: 'Its name, with no folder.', resolve: ([name]) => name }),
    base64: t.string({ description: 'Its exact bytes.', resolve: ([, bytes]) => bytes.toString('base64') }),
  }),
});

builder.queryField('bundle', (t) =>
  t.field({
    type: [BundleFile],
    nullable: true,
    description: 'The files of the newest package, for a build to fall back on. Null before the first release.',
    authScopes: { can: 'read' },
    async resolve(_root, _args, { app }) {
      const latest = await app.servedPackages.latest();
      return latest && [...(await loadFiles(app.db, latest.version))];
    },
  }),
);
