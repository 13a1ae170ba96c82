import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import type { Command } from 'commander';
import { simulatedPlayers } from '../../domain/director/simulated-players.ts';
import type { Provenance } from '../../domain/entities/provenance.ts';
import type { WritingServices } from '../../features/writing/writing-run.ts';
import type { Platform } from '../../platform/platform.ts';
import { keepPrivate } from '../../platform/private-files.ts';
import { createToken, revokeToken } from '../../platform/tokens/tokens.ts';
import { DEMO_FOLDER as FOLDER } from '../demo-flag.ts';
import { graphql } from '../generated/index.ts';
import { wholeNumber } from '../options.ts';
import { printText } from '../output.ts';
import { readTextFile } from '../read-file.ts';
import { openSession, type Session, unwrap } from '../session.ts';
import { demoSettings } from '../settings.ts';
import { Approve } from './approval.ts';
import { importFile } from './canon.ts';
import { importPaths } from './lore-import.ts';
import { refuseIfServed, serveUntilStopped } from './serve.ts';
import { runWeeks } from './week.ts';

const EXAMPLE = fileURLToPath(new URL('../../../examples/ninelocks/', import.meta.url));
const PLAYERS = 60;

const DemoState = graphql(`
  query DemoState { liveSeason { story { week } } approvals { nodes { id status } } }
`);

/** The season's file has no model in its head, so its weeks are the procedural writer's and cost nothing. */
async function importSeason(app: WritingServices, quiet: boolean): Promise<void> {
  const [{ importAsDraft }, { readSeasonFile }, { lock }, { changeSettings }] = await Promise.all([
    import('../../features/review/import-season.ts'),
    import('../../features/review/season-file.ts'),
    import('../../features/review/annotations.ts'),
    import('../../features/live/season-settings.ts'),
  ]);
  const text = await readTextFile(join(EXAMPLE, 'season.yaml'));
  const provenance: Provenance = { writer: 'model', by: 'a large model', promptVersion: null, cites: [], week: 0 };
  const file = readSeasonFile(text, provenance);
  const { seasonId } = await importAsDraft(app, file, 'demo');
  // So that the procedural writer adds little to what the model wrote, and replaces little of it.
  const none = { least: 0, most: 0 };
  if (quiet) await changeSettings(app, seasonId, { lineRate: 0, npcRate: none, subplotRate: none }, 'demo');
  for (const { key, chapterId } of file.world.quests)
    if (chapterId) await lock(app, { seasonId, identity: key }, 'journal', 'demo');
}

/** Does the steps that an earlier start has not, so a demo can be stopped at any point and keeps what was done in it. */
async function prepareDemo(app: WritingServices, session: Session, weeks: number): Promise<void> {
  const { simulatePlay } = await import('../../features/weekly/simulate-play.ts');
  const players = simulatedPlayers('demo', PLAYERS);
  const state = () => session.run(DemoState);
  const waiting = async () => (await state()).approvals.nodes.find(({ status }) => status === 'PENDING')?.id;
  const { liveSeason } = await state();
  if (!liveSeason) {
    printText('Reading the lore of Ninelocks, a canal town that is losing its water.');
    await importPaths(session, [join(EXAMPLE, 'lore')]);
    await importFile(session, join(EXAMPLE, 'canon.yaml'));
    printText('\nOpening a season that a model wrote from it.');
    if (!(await waiting())) await importSeason(app, weeks === 0);
    unwrap((await session.run(Approve, { id: (await waiting()) ?? '', notes: 'Approved by the demo.' })).approve);
    printText(`Week 0 is published. ${PLAYERS} simulated players play it, and vote.\n`);
    await simulatePlay(app, players);
  }
  for (let week = liveSeason?.story.week ?? 0; week < weeks; week++) {
    await runWeeks(session, { count: 1 });
    await simulatePlay(app, players);
    printText('');
  }
}

/** For the notice board example, which passes its player's votes on. */
async function writeGameToken(app: Platform): Promise<void> {
  const holder = { name: 'notice board', role: 'GAME' } as const;
  for (const { id } of await app.db.token.findMany({ where: { ...holder, revokedAt: null } }))
    await revokeToken(app, id);
  const file = join(FOLDER, 'game-token');
  await writeFile(file, (await createToken(app, { ...holder, by: 'demo' })).secret, { mode: 0o600 });
  keepPrivate(file);
}

export function defineDemo(command: Command): void {
  command
    .option('--weeks <n>', 'first run on to this week, with simulated players', wholeNumber, 0)
    .action(async ({ weeks }: { weeks: number }) => {
      const settings = demoSettings();
      await refuseIfServed(settings);
      const [{ openApp }, { inProcess }] = await Promise.all([
        import('../../app.ts'),
        import('../../api/in-process.ts'),
      ]);
      const app = await openApp(settings);
      try {
        const session = openSession(() => inProcess(app, { name: 'demo', role: 'ADMIN' }), false);
        await prepareDemo(app, session, weeks);
        await writeGameToken(app);
        printText(`The packages are in ${settings.packagesDir}. To start afresh, delete ${FOLDER}.`);
        printText('To aim a command at it, add --demo, as in "worldforge season list --demo".');
        await serveUntilStopped(app);
      } finally {
        await app.close();
      }
    });
}
