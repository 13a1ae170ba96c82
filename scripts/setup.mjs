// Makes a checkout ready to run, with nothing but Node. When it is ready already, this takes milliseconds.
import { spawnSync } from 'node:child_process';
import { lstatSync, readFileSync, statSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { isClientCurrent } from './client-stamp.mjs';

// Run from a game's own folder, `npm ci` would reinstall that project.
process.chdir(fileURLToPath(new URL('..', import.meta.url)));

function run(command) {
  // Its output goes to stderr, where it cannot spoil a command's JSON.
  const { status } = spawnSync(command, { shell: true, stdio: ['ignore', 2, 2] });
  if (status !== 0) process.exit(status ?? 1);
}

function needsInstall() {
  // Linked dependencies are somebody else's to keep.
  if (lstatSync('node_modules', { throwIfNoEntry: false })?.isSymbolicLink()) return false;
  const installed = statSync('node_modules/.package-lock.json', { throwIfNoEntry: false });
  if (!installed) return true;
  const versionsIn = (file) => JSON.parse(readFileSync(file, 'utf8')).packages;
  const have = versionsIn('node_modules/.package-lock.json');
  const wanted = Object.entries(versionsIn('package-lock.json'));
  return wanted.some(([path, { version, optional }]) => path && !optional && have[path]?.version !== version);
}

if (needsInstall()) {
  console.error('Installing dependencies. This happens once.');
  // The lock file's versions are tested on Node 20, though some declare 22 and npm would warn of each at length.
  run('npm ci --include=dev --ignore-scripts --no-audit --no-fund --loglevel=error');
}

if (!isClientCurrent()) run('npm run -s generate:client');
