import { execFileSync } from 'node:child_process';
import { createRequire } from 'node:module';
import { stampClient } from './client-stamp.mjs';

const prisma = createRequire(import.meta.url).resolve('prisma/build/index.js');

execFileSync(process.execPath, [prisma, 'generate', '--schema', 'prisma/schema', '--no-hints'], {
  stdio: ['ignore', 'ignore', 'inherit'],
  // Generating needs no schema engine, yet Prisma downloads one unless it is pointed at some executable.
  env: { ...process.env, PRISMA_SCHEMA_ENGINE_BINARY: process.execPath, CHECKPOINT_DISABLE: '1' },
});
stampClient();
