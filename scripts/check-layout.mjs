// A folder in src/ imports only from the rows above its own, or from its left.
import { readdirSync, readFileSync } from 'node:fs';
import { dirname, join, sep } from 'node:path';

const ROWS = [
  ['random', 'format', 'planning', 'navigation', 'behavior'],
  ['world', 'canon', 'story', 'director', 'maps'],
  ['platform'],
  ['lore', 'writer', 'gate', 'seasons', 'atlas', 'publish', 'players', 'forge', 'weekly', 'review', 'analytics'],
  ['api', 'app.ts', 'cli'],
];
/** These ship to games and browsers. Nothing imports them, except that a command may read a package as a game does. */
const APART = { client: ROWS[0], workbench: [] };

const ORDER = ROWS.flat();
const RELATIVE_IMPORT = /\b(?:from|import)\s*\(?\s*['"](\.\.?\/[^'"]+)['"]/g;

const partOf = (path) => path.split(sep)[0];

function faultsIn(root, file) {
  const part = partOf(file);
  if (!ORDER.includes(part) && !APART[part]) return [`${file}: ${part} has no place in the layout`];
  const allowed = [part, ...(APART[part] ?? ORDER.slice(0, ORDER.indexOf(part)))];
  if (part === 'cli') allowed.push('client');
  return [...readFileSync(join(root, file), 'utf8').matchAll(RELATIVE_IMPORT)]
    .map(([, target]) => join(dirname(file), target))
    .filter((target) => !allowed.includes(partOf(target)))
    .map((target) => `${file}: ${part} may not import ${target}`);
}

const root = process.argv[2] ?? 'src';
const files = readdirSync(root, { recursive: true }).filter((file) => /\.(ts|tsx|js)$/.test(file));
const faults = files.sort().flatMap((file) => faultsIn(root, file));
console.log(faults.length ? faults.join('\n') : `The imports of ${files.length} files follow the layout.`);
process.exitCode = faults.length ? 1 : 0;
