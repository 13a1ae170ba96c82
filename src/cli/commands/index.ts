import type { Command } from 'commander';
import { addCanonCommands } from './canon.ts';
import { addJobCommands } from './job.ts';
import { addLoreCommands } from './lore.ts';
import { addMapCommands } from './map.ts';
import { addPackageCommands } from './package.ts';
import { addPlanCommand } from './plan.ts';
import { addQuestCommands } from './quest.ts';
import { addSeasonCommands } from './season.ts';
import { addServeCommand } from './serve.ts';
import { addTokenCommands } from './token.ts';
import { addWeekCommands } from './week.ts';

/** In the order of --help. */
export const COMMAND_GROUPS: ((program: Command) => void)[] = [
  addServeCommand,
  addLoreCommands,
  addCanonCommands,
  addPackageCommands,
  addSeasonCommands,
  addWeekCommands,
  addMapCommands,
  addQuestCommands,
  addPlanCommand,
  addJobCommands,
  addTokenCommands,
];
