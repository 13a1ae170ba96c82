import { execFileSync } from 'node:child_process';
import { chromium } from 'playwright-core';

/** The browser that CHROMIUM names, or else the `chromium` on the PATH. */
export function launchChromium() {
  return chromium.launch({
    executablePath: process.env.CHROMIUM || execFileSync('which', ['chromium'], { encoding: 'utf8' }).trim(),
    args: ['--disable-gpu', '--disable-quic', '--disable-background-networking', '--disable-component-update'],
  });
}
