// Every main is a release, so a migration is listed as released from the moment that `npm run generate` has seen it.
import { appendFileSync, readFileSync } from 'node:fs';
import type { Migration } from '../src/platform/database/migrate.ts';

export const RELEASED = 'prisma/released-migrations.txt';

/** Four digits and no leading zero: only so do the names sort after 0_init, and by number, in Prisma's tools too. */
const FIRST_NUMBER = 1001;

export type Released = Pick<Migration, 'name' | 'checksum'>;

export const nameAt = (index: number, label: string): string => `${FIRST_NUMBER + index - 1}_${label}`;

export function readReleased(file = RELEASED): Released[] {
  const lines = readFileSync(file, 'utf8').matchAll(/^(\w+) ([0-9a-f]{64})\r?$/gm);
  return [...lines].map(([, name, checksum]) => ({ name, checksum }));
}

export function listAsReleased(migrations: Released[]): void {
  for (const { name, checksum } of migrations) appendFileSync(RELEASED, `${name} ${checksum}\n`);
}

/** What would keep a stored world from opening, or from being upgraded whole. */
export function findFaults(migrations: Migration[], released: Released[]): string[] {
  const faults: string[] = [];
  for (const { name, checksum } of released) {
    const found = migrations.find((migration) => migration.name === name);
    if (found?.checksum === checksum) continue;
    faults.push(
      `${name} is released, and has been ${found ? 'changed' : 'removed'}: put it back, and write a new migration. If it has never been on main, delete its line from ${RELEASED}.`,
    );
  }
  if (faults.length) return faults;

  const added = migrations.filter(({ name }) => !released.some((listed) => listed.name === name));
  for (const [index, { name }] of [...released, ...added].entries()) {
    const due = index ? nameAt(index, name.replace(/^\d+_/, '')) : '0_init';
    if (name !== due) faults.push(`${name} is out of order: rename it ${due}, and take it out of ${RELEASED}.`);
  }
  for (const { name, sql } of migrations) {
    if (/^\s*(BEGIN|COMMIT|ROLLBACK)\s*;/im.test(sql)) {
      faults.push(`${name} begins or ends a transaction: take that out, since an upgrade is one transaction.`);
    }
    if (/\bpublic"?\.["\w]/.test(sql)) {
      faults.push(`${name} names the schema "public": take that out, since a restore runs migrations in another.`);
    }
  }
  return faults;
}
