// The command, on a clone. Setting up moves to the checkout, as npm does, so this moves back to where the user was.
import { execFileSync } from 'node:child_process';

const usersFolder = process.env.INIT_CWD ?? process.cwd();
await import('./setup.mjs');

// In a process of its own, since a server would keep the bundler's memory. Only a server shows the workbench.
const serves = process.argv.some((word) => word === 'serve' || word === 'demo');
for (const part of serves ? ['server', 'workbench'] : ['server'])
  execFileSync(process.execPath, [`scripts/build-${part}.mjs`], { stdio: ['ignore', 2, 2] });

process.chdir(usersFolder);
await import('../dist/cli/main.js');
