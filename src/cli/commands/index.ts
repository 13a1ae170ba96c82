import type { Command } from 'commander';
import { addJobCommands } from './job.ts';
import { addServeCommand } from './serve.ts';
import { addTokenCommands } from './token.ts';

/** In the order of --help. */
export const COMMAND_GROUPS: ((program: Command) => void)[] = [addServeCommand, addJobCommands, addTokenCommands];
