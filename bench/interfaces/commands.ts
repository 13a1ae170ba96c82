import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { parse as parseCsv } from 'csv-parse/sync';
import { stringify as stringifyCsv } from 'csv-stringify/sync';
import type { Studio } from './studio.ts';

/** A command is named by its words, without the arguments that differ from run to run. */
function commandsOf(studio: Studio) {
  const stopwatch = studio.stopwatch('command');
  const timed =
    (kind: 'read' | 'write') =>
    (words: string, ...more: string[]) =>
      stopwatch[kind](words, () => studio.run(...words.split(' '), ...more));
  return {
    read: timed('read'),
    write: timed('write'),
    save: (name: string, text: string) => writeFileSync(join(studio.folder, name), text),
  };
}

export async function writeDraft(studio: Studio): Promise<void> {
  const { read, write, save } = commandsOf(studio);
  await read('job list');
  await write('lore import', 'lore');
  await write('canon import', 'canon.yaml');
  await read('lore glossary');
  await read('lore search', 'who keeps the gauges');
  await read('canon check', 'The barges are late again.');
  await write('season generate', '--brief', 'brief.json', '--seed', `${studio.seed}`);
  await read('season read');
  await read('season conversations');
  await read('season stale');
  await read('quest prove');
  const file = await read('season export');
  save('season.yaml', file.replace(/(?<=^ +personality: ).*/m, 'Careful with money, and slow to forgive.'));
  await write('season import', 'season.yaml');
}

export async function approve(studio: Studio): Promise<void> {
  const { write } = commandsOf(studio);
  await write('season approve');
  await write('package bundle', 'bundle');
}

export const runWeek = (studio: Studio) => commandsOf(studio).write('week run');

export async function readSeason(studio: Studio): Promise<void> {
  const { read, write } = commandsOf(studio);
  await read('decision list');
  for (const name of ['quests', 'npcs', 'choices', 'rises pairs', 'tension', 'selection', 'world lines']) {
    await read(`report ${name}`);
  }
  await read('report diff', '--from', '0', '--to', '3');
  await read('quest playtest');
  await write('map export', 'maps');
  await write('recording export', 'script');
  await write('package export ink', 'ink');

  await write('backup', 'world.backup');
}

export async function steerSeason(studio: Studio): Promise<void> {
  const { read, write, save } = commandsOf(studio);
  const rows = parseCsv(await read('strings export', '--locale', 'de'), { columns: true, bom: true });
  const translated = rows.map((row) => ({ ...row, translation: row.source.toUpperCase() }));
  save('de.csv', stringifyCsv(translated, { header: true }));
  await write('strings import', 'de.csv', '--locale', 'de');
  await write('live publish');
  await write('week preview', '--count', '2');
  await write('week stage');
  await write('week release');
  const { liveSeason } = await studio.ask('{ liveSeason { lines(kind: LINE) { key } } }');
  await write('live hotfix', liveSeason.lines[0].key, 'Mind the third step, for it bites.');
  await write('live rollback', '2');
}
