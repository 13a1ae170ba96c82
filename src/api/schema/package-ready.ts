import type { VersionAnswer } from '../../domain/format/manifest.ts';
import { PACKAGE_RELEASED } from '../../features/publishing/version.ts';
import { builder } from '../builder.ts';

const PackageReady = builder.objectRef<VersionAnswer>('PackageReady').implement({
  description: 'Says that a package can be downloaded.',
  authScopes: { can: 'public' },
  fields: (t) => ({
    worldId: t.exposeID('worldId', { description: 'The world that it belongs to.' }),
    version: t.exposeInt('version', { description: 'Only rises, across seasons and restores.' }),
    season: t.exposeInt('season', { description: 'The number of its season.' }),
    week: t.exposeInt('week', { description: 'Its week, from 0.' }),
    requiredClientVersion: t.exposeString('requiredClientVersion', { description: 'The oldest game that may use it.' }),
    manifestUrl: t.exposeString('manifestUrl', { description: 'Its manifest, relative to this server.' }),
  }),
});

builder.subscriptionField('packageReady', (t) =>
  t.field({
    type: PackageReady,
    description: 'Each package as it is released. Of several in quick succession, only the last is sure to be told.',
    authScopes: { can: 'public' },
    args: {
      afterVersion: t.arg.int({
        description:
          'The version that you hold: a newer one is told at once. Without it, only later releases are told.',
      }),
    },
    async subscribe(_root, { afterVersion }, { app: { events, servedPackages } }) {
      let told = afterVersion ?? (await servedPackages.latest())?.version ?? 0;
      return events.watch(PACKAGE_RELEASED, async () => {
        const latest = await servedPackages.latest();
        if (!latest || latest.version <= told) return undefined;
        told = latest.version;
        return latest;
      });
    },
    resolve: (latest: VersionAnswer) => latest,
  }),
);
