// The command, run from source. Setting up moves to the checkout, as npm does, so this moves back to where the user was.
import { execFileSync } from 'node:child_process';

const usersFolder = process.env.INIT_CWD ?? process.cwd();
await import('./setup.mjs');

// Only a server shows the workbench, so no other command waits for its build.
if (process.argv.some((word) => word === 'serve' || word === 'demo')) {
  execFileSync(process.execPath, ['scripts/build-workbench.mjs'], { stdio: ['ignore', 2, 2] });
}

const { register } = await import('tsx/esm/api');
register();
process.chdir(usersFolder);
await import('../src/cli/main.ts');
