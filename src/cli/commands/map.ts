import { readFile } from 'node:fs/promises';
import { basename, dirname, join, resolve } from 'node:path';
import { type Command, Option } from 'commander';
import { MapError } from '../../domain/maps/map-error.ts';
import { Failure } from '../../platform/failure.ts';
import { graphql } from '../generated/index.ts';
import { table } from '../output.ts';
import { readTextFile } from '../read-file.ts';
import { action, type Session, unwrap } from '../session.ts';
import { fileStem, writeFiles } from '../write-files.ts';
import { fromWhen } from './proposal.ts';

const MappedSeasons = graphql(`
  query MappedSeasons { liveSeason { id } seasons(status: DRAFT, first: 1) { nodes { id } } }
`);

const ListMaps = graphql(`
  query ListMaps($id: ID!) {
    season(id: $id) {
      locations { id name kind map { imported width height routes { kind } faults } level { gaps enemies rewards } }
      chapters { title walk { length problem } }
    }
  }
`);

const ExportMaps = graphql(`
  query ExportMaps($id: ID!, $format: MapFormat!) {
    season(id: $id) { locations { id name map { file(format: $format) } level { file(format: $format) } } }
    tileset { fileName image }
  }
`);

const ImportMap = graphql(`
  mutation ImportMap($location: String!, $content: String!) {
    importMap(location: $location, content: $content) {
      __typename ... on TeamMap { locationId locationName } ...Failed
    }
  }
`);

const RemoveMap = graphql(`
  mutation RemoveMap($location: String!) {
    removeMap(location: $location) { __typename ... on TeamMap { locationId locationName } ...Failed }
  }
`);

const ImportLevels = graphql(`
  mutation ImportLevels($levels: [LevelFile!]!, $legend: String) {
    importLevels(levels: $levels, legend: $legend) {
      __typename ... on ExampleLevels { solid enemies rewards } ...Failed
    }
  }
`);

const ResetLevels = graphql(`
  mutation ResetLevels { resetLevels { __typename ... on ExampleLevels { imported } ...Failed } }
`);

async function seasonId(session: Session, given: string | undefined): Promise<string> {
  if (given) return given;
  const { liveSeason, seasons } = await session.run(MappedSeasons);
  const season = liveSeason ?? seasons.nodes[0];
  if (season) return season.id;
  throw new Failure(
    'SEASON_NOT_FOUND',
    'No season has maps yet: make one with "worldforge season generate --brief FILE".',
  );
}

function found<Season>(season: Season | null | undefined, id: string): Season {
  if (season) return season;
  throw new Failure('SEASON_NOT_FOUND', `No season has the id ${id}: list the seasons to find it.`);
}

async function list(session: Session, options: { season?: string }): Promise<void> {
  const id = await seasonId(session, options.season);
  const season = found((await session.run(ListMaps, { id })).season, id);
  const maps = season.locations.map(({ id, name, kind, map, level }) => ({
    Location: name,
    Id: id,
    Kind: kind,
    Map: `${map.width}x${map.height} ${map.imported ? 'imported' : 'generated'}`,
    Routes: map.routes.map(({ kind }) => kind.toLowerCase()).join(', '),
    Level: level && `gaps ${level.gaps}, enemies ${level.enemies}, rewards ${level.rewards}`,
  }));
  const walks = season.chapters.map(({ title, walk }) => ({
    Chapter: title,
    Walk: walk ? (walk.problem ?? `${Math.round(walk.length)} tiles`) : 'no walkthrough',
  }));
  const faults = season.locations.flatMap(({ map }) => map.faults);
  session.print(season, [table(maps), table(walks), ...faults].join('\n\n'));
}

async function exportMaps(
  session: Session,
  folder: string,
  options: { season?: string; format: string; force?: boolean },
): Promise<void> {
  const id = await seasonId(session, options.season);
  const { season, tileset } = await session.run(ExportMaps, { id, format: options.format === 'tmx' ? 'TMX' : 'TMJ' });
  const files = new Map<string, string | Buffer>([
    [tileset.fileName, Buffer.from(tileset.image.replace(/.*,/, ''), 'base64')],
  ]);
  for (const { id: locationId, name, map, level } of found(season, id).locations) {
    const slug = fileStem(name);
    const stem = slug && !files.has(`${slug}.${options.format}`) ? slug : locationId;
    files.set(`${stem}.${options.format}`, map.file);
    if (level) files.set(`${stem}.level.${options.format}`, level.file);
  }
  if (!options.force) await refuseToReplace(folder, files);
  await writeFiles(folder, files);
  session.print([...files.keys()], `Wrote ${files.size} files to ${folder}.`);
}

/** An exported map is made to be edited, so one that differs may be somebody's work. */
async function refuseToReplace(folder: string, files: ReadonlyMap<string, string | Buffer>): Promise<void> {
  for (const [name, content] of files) {
    const there = await readFile(join(folder, name)).catch(() => undefined);
    if (there?.equals(Buffer.from(content)) === false) {
      throw new Failure(
        'FILE_EXISTS',
        `${join(folder, name)} exists and differs: name another folder, or add --force.`,
      );
    }
  }
}

/** The server cannot see the tileset files that a map links to. */
async function readMap(file: string): Promise<string> {
  const content = await readTextFile(file);
  const { withLinkedTilesets } = await import('../../domain/maps/tiled/linked-tilesets.ts');
  const beside = (name: string) => readTextFile(resolve(dirname(file), name)).catch(() => undefined);
  return withLinkedTilesets(content, beside).catch((cause: unknown) => {
    throw cause instanceof MapError ? new Failure('INVALID_MAP', cause.message, { cause }) : cause;
  });
}

async function importMap(session: Session, location: string, file: string): Promise<void> {
  const map = unwrap((await session.run(ImportMap, { location, content: await readMap(file) })).importMap);
  session.print(map, `Every quest can be walked on it. ${map.locationName} has this map ${await fromWhen(session)}.`);
}

async function removeMap(session: Session, location: string): Promise<void> {
  const map = unwrap((await session.run(RemoveMap, { location })).removeMap);
  session.print(map, `${map.locationName} has a generated map ${await fromWhen(session)}.`);
}

async function importLevels(session: Session, files: string[], options: { legend?: string }): Promise<void> {
  const levels = await Promise.all(
    files.map(async (file) => ({ name: basename(file), content: await readTextFile(file) })),
  );
  const legend = options.legend && (await readTextFile(options.legend));
  const read = unwrap((await session.run(ImportLevels, { levels, legend })).importLevels);
  const meaning = `solid "${read.solid}", enemies "${read.enemies}", rewards "${read.rewards}"`;
  session.print(read, `Levels are learnt from these examples ${await fromWhen(session)} (${meaning}).`);
}

async function resetLevels(session: Session): Promise<void> {
  const examples = unwrap((await session.run(ResetLevels)).resetLevels);
  session.print(examples, `Levels are learnt from World Forge's own examples ${await fromWhen(session)}.`);
}

export function defineMap(group: Command): void {
  const season = ['--season <id>', 'default: the live season, or else the newest draft'] as const;
  group
    .command('list')
    .description("list the maps, and each chapter's walk over them")
    .option(...season)
    .action(action(list));
  group
    .command('export <folder>')
    .description('write the maps and levels as Tiled files, with their tileset')
    .addOption(new Option('--format <format>', "Tiled's XML or JSON").choices(['tmx', 'tmj']).default('tmx'))
    .option(...season)
    .option('--force', 'replace files that differ')
    .action(action(exportMaps));
  group
    .command('import <location> <file>')
    .description('check a .tmx or .tmj map, and use it for the location of that name or id')
    .action(action(importMap));
  group.command('remove <location>').description('go back to a generated map').action(action(removeMap));
  group
    .command('import-levels <file...>')
    .description('learn side-view levels from these text files')
    .option('--legend <file>', 'YAML or JSON with the solid, enemies and rewards characters, and the jumps')
    .action(action(importLevels));
  group.command('reset-levels').description("go back to World Forge's own example levels").action(action(resetLevels));
}
