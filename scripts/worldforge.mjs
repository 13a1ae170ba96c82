// The command, run from source. npm moves to the checkout to run a script, so this moves back to where the user was.
import './setup.mjs';

const { register } = await import('tsx/esm/api');
register();
process.chdir(process.env.INIT_CWD ?? '.');
await import('../src/cli/main.ts');
