import { existsSync } from 'node:fs';
import { join } from 'node:path';
import type { Command } from 'commander';
import { Failure } from '../../platform/failure.ts';
import { graphql } from '../generated/index.ts';
import { wholeNumber } from '../options.ts';
import { printAside } from '../output.ts';
import { action, type Session } from '../session.ts';
import { writeFiles } from '../write-files.ts';
import { seasonOrLive } from './live.ts';

graphql(`
  fragment RecordingFiles on World {
    recordingScript(since: $since, onlyChanges: $onlyChanges, ahead: $ahead, secrets: $secrets) {
      title lines changes withheld xlsx byCharacter: html(by: CHARACTER) byScene: html(by: SCENE)
    }
  }
`);

const ExportRecording = graphql(`
  query ExportRecording($id: ID!, $held: Boolean!, $since: Int, $onlyChanges: Boolean, $ahead: Boolean, $secrets: Boolean) {
    season(id: $id) { ...RecordingFiles @skip(if: $held) heldWeek @include(if: $held) { ...RecordingFiles } }
  }
`);

interface Options {
  season?: string;
  held?: boolean;
  since?: number;
  onlyChanges?: boolean;
  ahead?: boolean;
  secrets?: boolean;
  force?: boolean;
}

async function exportRecording(session: Session, folder: string, options: Options): Promise<void> {
  const { season: given, held = false, force, ...request } = options;
  const { season } = await session.run(ExportRecording, { ...request, held, id: await seasonOrLive(session, given) });
  if (!season) throw new Failure('SEASON_NOT_FOUND', 'There is no such season: run "worldforge season list".');
  const script = season.heldWeek?.recordingScript ?? ('recordingScript' in season ? season.recordingScript : undefined);
  if (!script) throw new Failure('NOT_FOUND', 'No week is held: leave out --held.');
  const { title, lines, changes, withheld } = script;
  const files = new Map<string, string | Buffer>([
    ['script.xlsx', Buffer.from(script.xlsx, 'base64')],
    ['by-character.html', script.byCharacter],
    ['by-scene.html', script.byScene],
  ]);
  // A studio notes its takes in the workbook.
  if (!force && existsSync(join(folder, 'script.xlsx')))
    throw new Failure('FILE_EXISTS', `${join(folder, 'script.xlsx')} exists: name another folder, or add --force.`);
  await writeFiles(folder, files);
  const changed =
    request.since === undefined ? '' : `, ${changes} of them new or changed since version ${request.since}`;
  const names = [...files.keys()];
  session.print(
    { folder, files: names, title, lines, changes, withheld },
    `${title}: ${lines} lines${changed}. Wrote ${names.join(', ')} to ${folder}.`,
  );
  if (withheld > 0)
    printAside(
      `${withheld} lines are left out, since they may tell a secret that players do not know yet: --secrets adds them.`,
    );
}

export function defineRecording(command: Command): void {
  command
    .command('export <folder>')
    .description('write a workbook and two pages to print: by character, and in reading order')
    .option('--since <version>', 'mark what is new or changed since that package', wholeNumber)
    .option('--only-changes', 'leave out the rest')
    .option('--held', 'of the held week')
    .option('--ahead', 'also the chapters and outcomes that are still to come')
    .option('--secrets', 'also what ships with or after a secret that is still untold')
    .option('--season <id>', 'default: the live one')
    .option('--force', 'replace an earlier export')
    .action(action(exportRecording));
}
