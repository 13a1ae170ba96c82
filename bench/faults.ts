// SIGKILL, database restarts and a blocked packages folder, against real servers on both databases at once.
// KILLS, RESTARTS, MINUTES and SEED choose a shorter or another run.
import { startPostgres } from './deployment/postgres.ts';
import { compile } from './deployment/server.ts';
import { runOrdeal } from './faults/ordeal.ts';
import { report } from './results/report.ts';

const RESUME_SECONDS = 60;
const { KILLS = '200', RESTARTS = '12', MINUTES = 'Infinity', SEED: seed = '1' } = process.env;
const kills = Math.ceil(Number(KILLS) / 2);
const until = Date.now() + Number(MINUTES) * 60_000;
const restarts = Number(RESTARTS);

compile();
const postgres = await startPostgres();
const outcomes = await Promise.all([
  runOrdeal({ seed, kills, until }),
  runOrdeal({ seed, kills, until, database: { ...postgres, restarts } }),
]).finally(postgres.stop);

const rows = outcomes.map(({ findings, kills, interrupted, events, resumeSeconds }, shared) => ({
  database: shared ? 'PostgreSQL' : 'embedded',
  kills,
  restarts: shared ? restarts : 0,
  interrupted,
  events,
  lost: findings.lost.size,
  doubled: findings.doubled.size,
  torn: findings.torn.size,
  resumeSeconds,
}));
const faults = outcomes.flatMap(({ findings }) =>
  Object.entries(findings).flatMap(([kind, found]) => [...found].map((what) => `${kind}: ${what}`)),
);
for (const fault of faults) console.error(fault);

const counts = ['kills', 'restarts', 'interrupted', 'events', 'lost', 'doubled', 'torn'] as const;
const resumeSeconds = Math.max(...rows.map((row) => row.resumeSeconds));
report(rows, {
  ...Object.fromEntries(counts.map((key) => [key, rows.reduce((sum, row) => sum + row[key], 0)])),
  resumeSeconds,
});
if (faults.length > 0 || resumeSeconds > RESUME_SECONDS) process.exitCode = 1;
