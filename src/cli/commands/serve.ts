import { setFlagsFromString } from 'node:v8';
import { type Command, Option } from 'commander';
import type { App, Half, Serving } from '../../app.ts';
import { Failure } from '../../platform/failure.ts';
import type { Settings } from '../../platform/settings.ts';
import { findServer, localCaller } from '../../platform/tokens/local-server.ts';
import { createSignInCode, signInLink } from '../../platform/tokens/sign-in.ts';
import { onInterrupt } from '../interrupt.ts';
import { printText } from '../output.ts';
import { commandSettings } from '../settings.ts';

/** Serves until it is interrupted or its window is closed. The caller closes the app. */
export async function serveUntilStopped(app: App, json = false, only?: Half): Promise<void> {
  const stopped = new Promise<void>((resolve) => onInterrupt(async () => resolve(), ['SIGHUP']));
  const { url, adminTokenFile } = await app.serve(only);
  // On a machine with memory to spare, V8 lets the heap grow to four times what is in use before it collects.
  // This makes it twice. At 1.5 times, player events took 15% longer.
  if (!app.settings.databaseUrl) setFlagsFromString('--heap-growing-percent=100');
  app.log.info({ url, only }, 'Serving');
  if (only === 'worker')
    printText(json ? JSON.stringify({ url }) : `A World Forge worker reports its health at ${url}`);
  else await printWayIn(app, { url, adminTokenFile }, json);
  await stopped;
  app.log.info('Stopping');
}

async function printWayIn(app: App, { url, adminTokenFile }: Serving, json: boolean): Promise<void> {
  const link = signInLink(url, await createSignInCode(app, localCaller()));
  const lines = [
    `World Forge is serving at ${url}`,
    `Open the workbench, signed in (the link works once): ${link}`,
    ...(adminTokenFile ? [`An admin token for scripts is in ${adminTokenFile}`] : []),
  ];
  printText(json ? JSON.stringify({ url, signInLink: link, adminTokenFile }) : lines.join('\n'));
}

export async function refuseIfServed(settings: Settings): Promise<void> {
  const running = !settings.databaseUrl && (await findServer(settings));
  if (running) {
    throw new Failure('ALREADY_SERVING', `This world is already served at ${running.url}: use it, or stop it first.`);
  }
}

export function defineServe(command: Command): void {
  command
    .addOption(
      new Option('--only <half>', 'do one half of that, beside other processes on PostgreSQL').choices([
        'api',
        'worker',
      ]),
    )
    .action(async ({ only }: { only?: Half }) => {
      const settings = commandSettings();
      if (only && !settings.databaseUrl) {
        throw new Failure('BAD_SETTING', 'The embedded database serves one process: set DATABASE_URL, or drop --only.');
      }
      await refuseIfServed(settings);
      const { openApp } = await import('../../app.ts');
      const app = await openApp({ ...settings, logLevel: settings.logLevel ?? 'info' });
      await serveUntilStopped(app, Boolean(command.optsWithGlobals().json), only).finally(app.close);
    });
}
