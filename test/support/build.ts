import { execSync } from 'node:child_process';

/** Tests run the command as it is shipped. It also starts several times as fast as from source. */
export function setup() {
  if (process.env.BUILT) return;
  execSync('node scripts/build-server.mjs', { stdio: 'inherit' });
}
