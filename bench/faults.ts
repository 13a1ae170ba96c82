// SIGKILL, database restarts and a blocked packages folder, against real servers on both databases at once.
// KILLS, UPGRADES, RESTARTS, MINUTES and SEED choose a shorter or another run.
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { inspect } from 'node:util';
import { startPostgres } from './deployment/postgres.ts';
import { compile } from './deployment/server.ts';
import { type Plan, runOrdeal } from './faults/ordeal.ts';
import { openServers } from './faults/servers.ts';
import { killUpgrades } from './faults/upgrades.ts';
import { report } from './results/report.ts';

const RESUME_SECONDS = 60;
const { KILLS = '200', UPGRADES = '20', RESTARTS = '12', MINUTES = 'Infinity', SEED: seed = '1' } = process.env;
const until = Date.now() + Number(MINUTES) * 60_000;
const folder = mkdtempSync(join(tmpdir(), 'worldforge-faults-'));

/** An error ends only this database's run, and is printed with the end of its servers' log. */
async function runOn(name: string, database?: Plan['database']) {
  const servers = openServers(join(folder, name));
  const plan = { seed, until, servers, database };
  const halfOf = (count: string): number => (database ? Math.floor : Math.ceil)(Number(count) / 2);
  try {
    const { findings, ...tally } = await runOrdeal({ ...plan, kills: halfOf(KILLS) });
    const upgrades = await killUpgrades({ ...plan, kills: halfOf(UPGRADES) }, findings);
    for (const [kind, found] of Object.entries(findings)) {
      for (const what of found) console.error(`${name}, ${kind}: ${what}`);
    }
    return {
      database: name,
      restarts: database?.restarts ?? 0,
      ...tally,
      ...upgrades,
      ...Object.fromEntries(Object.entries(findings).map(([kind, found]) => [kind, found.size])),
      resumeSeconds: Math.max(tally.resumeSeconds, upgrades.resumeSeconds),
    };
  } catch (error) {
    const said = `The run on ${name} with SEED=${seed} met this error: ${inspect(error, { depth: 5 })}`;
    console.error([...servers.lastLines, said].join('\n'));
    servers.note(said);
    return { database: name, errors: 1 };
  }
}

process.on('exit', (code) => {
  if (code) console.error(`The worlds and their servers' logs are kept in ${folder}.`);
  else rmSync(folder, { recursive: true });
});

compile();
const postgres = await startPostgres();
const rows = await Promise.all([
  runOn('embedded'),
  runOn('PostgreSQL', { ...postgres, restarts: Number(RESTARTS) }),
]).finally(postgres.stop);

const sumsOf = (...keys: string[]) =>
  Object.fromEntries(keys.map((key) => [key, rows.reduce((sum, row) => sum + (row[key] ?? 0), 0)]));
const faults = sumsOf('lost', 'doubled', 'torn', 'errors');
const resumeSeconds = Math.max(...rows.map((row) => row.resumeSeconds ?? 0));
report(rows, {
  ...sumsOf('kills', 'restarts', 'interrupted', 'upgradeKills', 'inMigration', 'events', 'votes', 'edits'),
  ...faults,
  resumeSeconds,
});
if (Object.values(faults).some(Boolean) || resumeSeconds > RESUME_SECONDS) process.exitCode = 1;
