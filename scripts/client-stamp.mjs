// Records which schema the Prisma client was generated from.
import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';

const STAMP = 'src/platform/database/generated/schema.txt';

function readSchema() {
  const names = readdirSync('prisma/schema').filter((name) => name.endsWith('.prisma'));
  return names
    .sort()
    .map((name) => readFileSync(`prisma/schema/${name}`, 'utf8'))
    .join('\n');
}

export const stampClient = () => writeFileSync(STAMP, readSchema());

export const isClientCurrent = () => existsSync(STAMP) && readFileSync(STAMP, 'utf8') === readSchema();
