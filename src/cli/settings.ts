import { resolve } from 'node:path';
import { loadSettings, parseSettings, type Settings } from '../platform/settings.ts';
import { DEMO_FOLDER, isAimedAtDemo } from './demo-flag.ts';

/** No other setting is read, so the demo can neither touch a real world nor spend on a model. */
export function demoSettings(): Settings {
  const { PORT, WORLDFORGE_LOG_LEVEL = 'warn' } = process.env;
  return parseSettings({ PORT, WORLDFORGE_LOG_LEVEL, WORLDFORGE_DATA_DIR: 'data' }, resolve(DEMO_FOLDER));
}

/** The settings of the world that the command is aimed at. */
export const commandSettings = (): Settings => (isAimedAtDemo() ? demoSettings() : loadSettings());
