import { isDeepStrictEqual } from 'node:util';
import { randomStream } from '../../src/algorithms/random/stream.ts';
import { readFixture } from '../../test/upgrades/fixtures.ts';
import { createStoredFolder } from '../../test/upgrades/stored.ts';
import { ask } from '../deployment/server.ts';
import type { Findings } from './audit.ts';
import type { Plan } from './ordeal.ts';
import { atRest } from './servers.ts';

const FIRST_RELEASE = '0e2c171';
const UPGRADING = 'Upgrading the database';

const { answers } = JSON.parse(readFixture(FIRST_RELEASE, 'answers.json.gz'));
/** What the world's past is held to: some of what its release was asked, and what an upgrade has to work out. */
const QUESTIONS: Record<string, string> = {
  ...Object.fromEntries(
    ['week 4', 'held week', 'packages', 'canon', 'marks'].map((name) => [name, answers[name].query]),
  ),
  sums: '{ liveSeason { npcReport { csv } questReport { csv } } }',
  proposals: '{ proposals(all: true) { nodes { status identities } } }',
  jobs: '{ jobs { nodes { kind status } } }',
};

/**
 * Kills a server as it upgrades a world of the first release, each time on a new copy. The next server must then
 * answer as one did whose upgrade was left alone.
 */
export async function killUpgrades({ seed, kills, until, servers, database }: Plan, { torn }: Findings) {
  const random = randomStream('upgrades', seed, database ? 'server' : 'embedded');
  const tally = { upgradeKills: 0, inMigration: 0, resumeSeconds: 0 };

  async function upgrade(killAfterMs?: number) {
    const { path, env, remove } = await createStoredFolder(FIRST_RELEASE, database?.url);
    if (killAfterMs !== undefined) {
      servers.note(`A kill ${killAfterMs} ms into the upgrade of ${path}`);
      await new Promise((resolve, reject) => {
        let due = false;
        servers
          .start(path, env.DATABASE_URL, (line, server) => {
            if (!line.includes(UPGRADING)) return;
            due = true;
            setTimeout(() => server.kill('SIGKILL'), killAfterMs);
            server.once('exit', (code, signal) => (signal ? resolve(signal) : reject(new Error(`It ended: ${code}`))));
          })
          .catch((error) => due || reject(error));
      });
    }
    const since = performance.now();
    // The migrations last from their line in the log until the next.
    const times: { begun?: number; ended?: number } = {};
    const server = await servers.start(path, env.DATABASE_URL, (line) => {
      if (line.includes(UPGRADING)) times.begun = performance.now();
      else if (times.begun) times.ended ??= performance.now();
    });
    const said = new Map<string, unknown>();
    try {
      await atRest(server.url);
      tally.resumeSeconds = Math.max(tally.resumeSeconds, (performance.now() - since) / 1000);
      for (const [name, query] of Object.entries(QUESTIONS)) said.set(name, await ask(server.url, query));
    } finally {
      await server.stop();
    }
    await remove();
    return { said, spanMs: times.begun && Math.round(times.ended - times.begun) };
  }

  if (kills === 0) return tally;
  const undisturbed = await upgrade();
  let span = undisturbed.spanMs;
  while (tally.upgradeKills < kills && Date.now() < until) {
    const moment = random.int(0, span);
    const { said, spanMs } = await upgrade(moment);
    tally.upgradeKills++;
    // The span grows until a kill falls after the migrations, as the old events are counted, and then comes back.
    if (spanMs) tally.inMigration++;
    span = spanMs ? Math.round(span * 1.3) : undisturbed.spanMs;
    for (const [name, answer] of undisturbed.said)
      if (!isDeepStrictEqual(said.get(name), answer)) torn.add(`${name}, after upgrade ${tally.upgradeKills}`);
  }
  return tally;
}
