import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

const filesIn = (path) =>
  statSync(path).isDirectory()
    ? readdirSync(path)
        .sort()
        .flatMap((name) => filesIn(join(path, name)))
    : [path];

/** Calls `make` with Vite's `build`, unless this part of dist/ was made from these very sources and libraries. */
export async function buildIfChanged(part, sources, make) {
  const hash = createHash('sha1');
  for (const file of ['package-lock.json', ...sources].flatMap(filesIn)) hash.update(file).update(readFileSync(file));
  const [stamp, digest] = [`dist/.${part}-sources`, hash.digest('hex')];
  if (existsSync(stamp) && readFileSync(stamp, 'utf8') === digest) return;

  console.error(`Building the ${part}.`);
  rmSync(stamp, { force: true });
  // Under a test runner's NODE_ENV, libraries' development builds would be bundled.
  process.env.NODE_ENV = 'production';
  const { build } = await import('vite');
  await make((config) => build({ configFile: false, logLevel: 'error', ...config }));
  writeFileSync(stamp, digest);
}
