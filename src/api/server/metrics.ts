import { Counter, collectDefaultMetrics, Gauge, Histogram, Registry } from 'prom-client';
import { MISMATCH_REASONS } from '../../features/players/match-events.ts';
import { findDifferences } from '../../features/publishing/folder-differences.ts';
import { findFolderProblem } from '../../features/publishing/mend-folder.ts';
import type { Database } from '../../platform/database/database.ts';
import { findFullDisk } from '../../platform/disk.ts';
import { UNFINISHED } from '../../platform/jobs/job.ts';
import type { Services } from '../context.ts';
import { admit } from './bearer.ts';
import type { Route } from './http.ts';

const DAY_MS = 86_400_000;

export type Metrics = ReturnType<typeof openMetrics>;

type Reading = [name: string, help: string, read: () => Promise<number>];

/** These are read from the database at each scrape, so every process gives the same. */
function gaugesOfTheWorld(db: Database, now: () => Date): Reading[] {
  const since = (): Date => new Date(Date.now() - DAY_MS);
  async function overdue(): Promise<number> {
    const live = await db.season.findFirst({ where: { status: 'LIVE' }, select: { nextWeekAt: true } });
    return live?.nextWeekAt ? Math.max(0, (now().getTime() - live.nextWeekAt.getTime()) / 1000) : 0;
  }
  return [
    [
      'package_version',
      'The version of the newest package.',
      async () => (await db.package.aggregate({ _max: { version: true } }))._max.version ?? 0,
    ],
    ['week_overdue_seconds', 'How long the live season has been owed a week.', overdue],
    ['outbox_waiting', 'Exports and announcements that are still to be made.', () => db.outbox.count()],
    [
      'jobs_unfinished',
      'Jobs that are queued or running.',
      () => db.job.count({ where: { status: { in: UNFINISHED } } }),
    ],
    [
      'jobs_failed_last_day',
      'Jobs that failed in the last 24 hours.',
      () => db.job.count({ where: { status: 'FAILED', finishedAt: { gt: since() } } }),
    ],
  ];
}

function gaugesOfTheDisk(app: Services): Reading[] {
  async function differences(): Promise<number> {
    const found = await findDifferences(app, []);
    return found.length || Number((await findFolderProblem(app)) !== undefined);
  }
  return [
    ['folder_differences', 'How the packages folder differs from the database.', differences],
    [
      'disk_full',
      '1 if a disk that this process writes to is full.',
      async () => ((await findFullDisk(app.settings)) ? 1 : 0),
    ],
  ];
}

/** Node's own metrics start timers that cannot be stopped, so a process has one set, however many servers it holds. */
const ofProcess = new Registry();
collectDefaultMetrics({ register: ofProcess });

/** No label takes a value that a caller chose. */
export function openMetrics(app: Services) {
  const registry = new Registry();
  const named = (name: string, help: string) => ({ name: `worldforge_${name}`, help, registers: [registry] });
  for (const [name, help, read] of [...gaugesOfTheWorld(app.db, app.now), ...gaugesOfTheDisk(app)]) {
    new Gauge({
      ...named(name, help),
      async collect() {
        this.set(await read());
      },
    });
  }
  new Gauge({
    ...named('unmatched_events_last_day', 'Player events of the last 24 hours that matched nothing, by reason.'),
    labelNames: ['reason'],
    async collect() {
      const where = { receivedAt: { gt: new Date(app.now().getTime() - DAY_MS) } };
      const counts = await app.db.unmatchedEvent.groupBy({ by: ['reason'], where, _count: true });
      for (const reason of MISMATCH_REASONS)
        this.set({ reason }, counts.find((row) => row.reason === reason)?._count ?? 0);
    },
  });
  // Tallied apart, since a labelled counter would be a large part of what a version check costs.
  const responses = new Map<number, number>();
  new Counter({
    ...named('http_responses_total', 'HTTP answers, by status.'),
    labelNames: ['status'],
    collect() {
      for (const [status, count] of responses) this.inc({ status }, count);
      responses.clear();
    },
  });
  return {
    registry: () => Registry.merge([registry, ofProcess]),
    countResponse: (status: number) => responses.set(status, (responses.get(status) ?? 0) + 1),
    operations: new Histogram({
      ...named('operation_seconds', 'How long GraphQL queries and mutations took to execute.'),
      labelNames: ['type', 'outcome'],
    }),
    compiledAnswers: new Counter(named('compiled_answers_total', 'Queries answered by compiled code.')),
    rateLimited: new Counter(named('rate_limited_total', 'Requests refused for coming too fast.')),
    sockets: new Gauge(named('sockets', 'Open WebSockets.')),
  };
}

export function metricsRoute(app: Services, metrics: Metrics): Route {
  return async (request, response, path) => {
    if (path !== '/metrics') return false;
    if (!(await admit(app, request, response, 'read'))) return true;
    const registry = metrics.registry();
    const text = await registry.metrics();
    response.writeHead(200, { 'content-type': registry.contentType, 'cache-control': 'no-store' }).end(text);
    return true;
  };
}
