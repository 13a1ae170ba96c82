import type { Command } from 'commander';
import { addCanonCommands } from './canon.ts';
import { addJobCommands } from './job.ts';
import { addLoreCommands } from './lore.ts';
import { addPackageCommands } from './package.ts';
import { addServeCommand } from './serve.ts';
import { addTokenCommands } from './token.ts';

/** In the order of --help. */
export const COMMAND_GROUPS: ((program: Command) => void)[] = [
  addServeCommand,
  addLoreCommands,
  addCanonCommands,
  addPackageCommands,
  addJobCommands,
  addTokenCommands,
];
