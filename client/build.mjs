// Builds the client into client/dist, or into the folder that is named, for the server's npm package.
// Its small libraries are built in, since graphql-ws alone would install all of graphql.
import { execSync } from 'node:child_process';
import { copyFileSync, readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { build } from 'vite';

const outDir = resolve(process.argv[2] ?? 'dist');
process.chdir(import.meta.dirname);

const read = (path) => JSON.parse(readFileSync(path, 'utf8'));
const [own, server] = [read('package.json'), read('../package.json')];
const libraries = Object.keys(own.dependencies);
if (own.version !== server.version || libraries.some((name) => own.dependencies[name] !== server.dependencies[name]))
  throw new Error('Give client/package.json the version of package.json, and the same versions of its dependencies.');

const entries = read('tsconfig.json').files.map((file) => [file.slice('../src/'.length, -'.ts'.length), file]);
await build({
  configFile: false,
  logLevel: 'error',
  build: {
    outDir,
    lib: { entry: Object.fromEntries(entries), formats: ['es'] },
    target: 'es2022',
    minify: false,
    license: { fileName: 'licenses.md' },
    rolldownOptions: { external: [...libraries, /^node:/] },
  },
});
execSync(`npm exec --no -- tsc -p client --outDir "${outDir}"`, { cwd: '..', stdio: ['ignore', 2, 2] });
copyFileSync('../LICENSE', 'LICENSE');
