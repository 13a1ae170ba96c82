#!/usr/bin/env node
import { readFileSync } from 'node:fs';
import { Command, Help } from 'commander';
import { addCommands } from './commands/index.ts';
import { aimAtDemo, DEMO_FOLDER } from './demo-flag.ts';

const { version, description } = JSON.parse(readFileSync(new URL('../../package.json', import.meta.url), 'utf8'));

const program = new Command('worldforge')
  .description(description)
  .version(version)
  .option('--json', 'print the result as JSON')
  .option('--demo', `work on the world of "worldforge demo", in ${DEMO_FOLDER}`)
  .on('option:demo', aimAtDemo)
  .configureHelp({
    showGlobalOptions: true,
    optionDescription: (option) => `${option.mandatory ? 'required: ' : ''}${new Help().optionDescription(option)}`,
  });
await addCommands(program, process.argv.slice(2));

// A reader such as `head` may leave early, and the work should still finish. Windows may call that EOF.
process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  if (error.code !== 'EPIPE' && error.code !== 'EOF') throw error;
});

try {
  await program.parseAsync();
} catch (error) {
  const [{ diskFull, isDiskFull }, { printFailure }] = await Promise.all([
    import('../platform/disk.ts'),
    import('./output.ts'),
  ]);
  printFailure(isDiskFull(error) ? diskFull(error) : error, Boolean(program.opts().json));
  process.exitCode = 1;
}
