import { existsSync } from 'node:fs';
import type { Command } from 'commander';
import { Failure } from '../platform/failure.ts';
import type { Settings } from '../platform/settings.ts';
import { DEMO_FOLDER } from './demo-flag.ts';
import { demoSettings } from './settings.ts';

/** What a command does where there is no world: makes one, works on an empty one that it throws away, or fails. */
export type WithoutWorld = 'create' | 'rehearse' | 'refuse';

/** Only these store something that needs no lore or season before it. */
const CREATING = [
  'lore import',
  'canon import',
  'season import',
  'season import-cast',
  'map import-levels',
  'judge exam',
  'token create',
];
const REHEARSING = ['doctor', 'canon check'];

const pathOf = (command: Command): string[] => (command.parent ? [...pathOf(command.parent), command.name()] : []);

export function withoutWorld(command: Command): WithoutWorld {
  const path = pathOf(command).join(' ');
  if (CREATING.includes(path)) return command.opts().dryRun ? 'rehearse' : 'create';
  return REHEARSING.includes(path) ? 'rehearse' : 'refuse';
}

export function noWorld({ databaseUrl, dataDir }: Settings): Failure {
  const demo = demoSettings().dataDir;
  const where = databaseUrl ? 'the database of DATABASE_URL' : dataDir;
  const start = 'run this where the world is kept, or start one with "worldforge lore import PATH"';
  const usual = existsSync(demo) ? `add --demo for the one in ${DEMO_FOLDER}, ${start}` : start;
  const fix = dataDir === demo ? 'run "worldforge demo" first' : usual;
  return new Failure('NO_WORLD', `There is no world in ${where}: ${fix}.`);
}
