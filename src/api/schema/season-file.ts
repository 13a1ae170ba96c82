import { importCast } from '../../features/generation/import-cast.ts';
import { importSeason } from '../../features/review/import-season.ts';
import { writeSeasonFile } from '../../features/review/season-file.ts';
import { loadSeason } from '../../features/snapshots/season.ts';
import { loadWorld } from '../../features/snapshots/snapshots.ts';
import { builder } from '../builder.ts';
import { editorOf } from '../permissions.ts';
import { briefFrom, profileFrom } from './brief.ts';
import { Edited } from './edit.ts';
import { FileInput, fileOf } from './file.ts';
import { Job } from './job.ts';
import { viewIn, World } from './world.ts';

builder.interfaceField(World, 'yaml', (t) =>
  t.string({
    description:
      'This snapshot as a season file, for version control and `importSeason`. It holds what characters hide.',
    authScopes: { can: 'secrets' },
    async resolve(holder, _args, context) {
      const { db } = context.app;
      const { seasonId, snapshotId, world } = await viewIn(context, holder);
      // As it is stored, since an import makes whatever differs from that.
      const stored = snapshotId ? await loadWorld(db, snapshotId) : world;
      return writeSeasonFile(await loadSeason(db, seasonId), snapshotId, stored);
    },
  }),
);

builder.mutationFields((t) => ({
  importSeason: t.field({
    type: Edited,
    description: "Makes a season file's changes as one edit. The file of a draft that is not here becomes a new draft.",
    authScopes: { can: 'write' },
    args: {
      content: t.arg.string({ required: true, description: 'The text of the file.' }),
      forLive: t.arg.boolean({
        description: 'The changes are for the live season, though the file is of its draft or of a held week.',
      }),
    },
    resolve: (_root, { content, forLive }, context) =>
      importSeason(context.app, content, editorOf(context), forLive ?? false),
  }),
  importCast: t.field({
    type: Job,
    description: "Starts a draft of a game's own cast, with no chapters or vassals. Its outcome is a `DraftMade`.",
    authScopes: { can: 'write' },
    args: {
      file: t.arg({ type: FileInput, required: true, description: 'A CSV or .xlsx table with a `name` column.' }),
      briefFile: t.arg.string({ description: 'The text of a brief, for its theme, tone, truths and reveals.' }),
      profileFile: t.arg.string({
        description: "The text of a game profile file. Default: the last season's profile.",
      }),
      seed: t.arg.int({ description: 'Default: derived from the brief.' }),
    },
    resolve: (_root, { file, briefFile, profileFile, seed }, { app, by }) =>
      importCast(app, {
        file: fileOf(file),
        brief: briefFile ? briefFrom(null, briefFile).brief : undefined,
        profile: profileFrom(profileFile),
        seed,
        by,
      }),
  }),
}));
