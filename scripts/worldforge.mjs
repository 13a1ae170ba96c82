// The command, run from source. npm moves to the checkout to run a script, so this moves back to where the user was.
import './setup.mjs';
import { execFileSync } from 'node:child_process';

// Only a server shows the workbench, so no other command waits for its build.
if (process.argv.some((word) => word === 'serve' || word === 'demo')) {
  execFileSync(process.execPath, ['scripts/build-workbench.mjs'], { stdio: ['ignore', 2, 2] });
}

const { register } = await import('tsx/esm/api');
register();
process.chdir(process.env.INIT_CWD ?? '.');
await import('../src/cli/main.ts');
