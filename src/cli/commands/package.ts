import type { Command } from 'commander';
import {
  type Bundle,
  downloadBundle,
  readBundle,
  sampleBundle,
  writeBundle,
} from '../../features/publishing/bundle.ts';
import { graphql } from '../generated/index.ts';
import { action, type Session } from '../session.ts';
import { addExportCommand } from './package-export.ts';
import { addFolderCommands } from './packages-folder.ts';

const NewestFiles = graphql(`
  query NewestFiles {
    bundle { name base64 }
  }
`);

async function newestBundle(session: Session): Promise<Bundle> {
  const { bundle } = await session.run(NewestFiles);
  if (!bundle) return sampleBundle();
  const files = new Map(bundle.map(({ name, base64 }) => [name, Buffer.from(base64, 'base64')]));
  return readBundle(async (name) => files.get(name));
}

export function definePackage(group: Command): void {
  addFolderCommands(group);
  addExportCommand(group, newestBundle);

  group
    .command('bundle <folder>')
    .description("write the newest package into a game's build, as its fallback")
    .option('--from <url>', 'take it from a server or CDN, as on a build machine')
    .action(
      action(async (session, folder: string, { from }: { from?: string }) => {
        const bundle = await (from === undefined ? newestBundle(session) : downloadBundle(from));
        await writeBundle(folder, bundle);
        const { worldId, version, season, week } = bundle.manifest;
        session.print(
          { folder, worldId, version, season, week },
          version === 0
            ? `Nothing has been released here, so ${folder} now holds the sample package.`
            : `${folder} now holds season ${season}, week ${week} (version ${version}).`,
        );
      }),
    );
}
