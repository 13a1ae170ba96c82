// Builds all that the npm package holds. It starts from nothing, so no file of an earlier build is packed.
import { execSync } from 'node:child_process';
import { rmSync } from 'node:fs';

rmSync('dist', { recursive: true, force: true });
for (const script of ['generate:client', 'build:server', 'build:client', 'build:workbench'])
  execSync(`npm run -s ${script}`, { stdio: ['ignore', 2, 2] });
