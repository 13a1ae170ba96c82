import type { ServerResponse } from 'node:http';
import { setTimeout as sleep } from 'node:timers/promises';
import { findFullDisk } from '../../platform/disk.ts';
import type { Services } from '../context.ts';
import type { Route } from './http.ts';
import { refuse } from './refuse.ts';

const PATIENCE_MS = 2000;

function fine(response: ServerResponse): true {
  response.writeHead(200, { 'content-type': 'application/json; charset=utf-8' }).end('{"status":"ok"}');
  return true;
}

/** `/healthz` says that the process is alive, and `/readyz` that it should be sent traffic. */
export function healthRoute({ db, settings }: Services, isServing: () => boolean): Route {
  let probe: Promise<boolean> | undefined;

  /** Anyone may ask, so all who do at once share one statement. */
  function databaseAnswers(): Promise<boolean> {
    probe ??= db.$queryRaw`SELECT 1`
      .then(Boolean, () => false)
      .finally(() => {
        probe = undefined;
      });
    // The embedded database has one connection, so a slow answer there only means a long transaction.
    return Promise.race([probe, sleep(PATIENCE_MS, !settings.databaseUrl, { ref: false })]);
  }

  let measuring: Promise<string | undefined> | undefined;
  function findFull(): Promise<string | undefined> {
    measuring ??= findFullDisk(settings).finally(() => {
      measuring = undefined;
    });
    return measuring;
  }

  async function answerReady(response: ServerResponse): Promise<true> {
    if (!isServing()) return refuse(response, 503, 'NOT_READY', 'This process is starting or stopping.');
    // A network disk that hangs is not thereby full.
    const full = await Promise.race([findFull(), sleep(PATIENCE_MS, undefined, { ref: false })]);
    if (full) return refuse(response, 503, 'DISK_FULL', `The disk of the ${full} is full: make room on it.`);
    if (await databaseAnswers()) return fine(response);
    return refuse(response, 503, 'NOT_READY', 'The database does not answer: run "worldforge doctor".');
  }

  return (_request, response, path) => {
    if (path !== '/healthz' && path !== '/readyz') return false;
    response.setHeader('cache-control', 'no-store');
    return path === '/healthz' ? fine(response) : answerReady(response);
  };
}
