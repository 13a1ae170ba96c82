import type { IncomingMessage, ServerResponse } from 'node:http';
import { buffer } from 'node:stream/consumers';
import type { Token } from '../../platform/database/database.ts';
import type { Services } from '../context.ts';
import { LIMITS } from '../limits.ts';
import { BAD_TOKEN, readBearer } from './bearer.ts';
import type { Metrics } from './metrics.ts';
import { refuse } from './refuse.ts';
import { type Answer, type Known, keyOf, openResponseCache, watched } from './response-cache.ts';
import type { Allowance, Traffic } from './traffic.ts';
import { noSubscriptions, openYoga, type Visit } from './yoga.ts';

/** Answers the request and returns true, or returns false to leave it to the next route. */
export type Route = (request: IncomingMessage, response: ServerResponse, path: string) => boolean | Promise<boolean>;

export const GRAPHQL_PATH = '/graphql';

/** A longer request is an import, and no query. */
const LONGEST_CACHED_REQUEST = 32 * 2 ** 10;

export function graphqlRoute(app: Services, traffic: Traffic, metrics: Metrics): Route {
  const withToken = openYoga(app, metrics, 'token', noSubscriptions);
  const withoutToken = openYoga(app, metrics, 'anonymous', noSubscriptions);
  const readKnown = openResponseCache(app);

  function mayBeCached({ method, headers }: IncomingMessage): boolean {
    const short = Number(headers['content-length']) <= LONGEST_CACHED_REQUEST;
    return method === 'POST' && short && !headers['content-encoding'];
  }

  /** A hit is answered without Yoga, which would take most of its time. */
  async function answerCached(request: IncomingMessage, { answers }: Known, caller: Token, allowance: Allowance) {
    const { accept, 'content-type': type = '' } = request.headers;
    const body = await buffer(request);
    const key = keyOf(caller, accept, body);
    const kept = answers?.get(key);
    if (kept) {
      metrics.cacheHits.inc();
      return kept;
    }
    let steady = true;
    const visit: Visit = {
      app: watched(app, () => {
        steady = false;
      }),
      caller,
      allowance,
      meter: { values: 0 },
    };
    const init = { method: 'POST', headers: { 'content-type': type, ...(accept && { accept }) }, body };
    const reply = await withToken.fetch(`http://localhost${GRAPHQL_PATH}`, init, { visit });
    const answer: Answer = {
      status: reply.status,
      headers: Object.fromEntries(reply.headers),
      body: Buffer.from(await reply.arrayBuffer()),
    };
    if (steady && visit.answeredQuery) answers?.set(key, answer);
    return answer;
  }

  return async (request, response, path) => {
    if (path !== GRAPHQL_PATH) return false;
    const { authorization, 'content-type': type = '', 'content-length': length } = request.headers;
    response.setHeader('cache-control', 'no-store');
    // A page on another site can post a form without asking, but not JSON.
    if (request.method === 'POST' && !/^application\/json\s*(;|$)/i.test(type)) {
      return refuse(response, 415, 'NOT_JSON', 'Send the operation as JSON, with "Content-Type: application/json".');
    }
    const known = authorization && mayBeCached(request) && (await readKnown());
    const caller = await (known ? known.readBearer(authorization) : readBearer(app, authorization));
    const allowance = traffic.allowanceOf(caller === 'refused' ? null : caller, traffic.addressOf(request));
    const tooFast = await allowance.take();
    if (tooFast) {
      metrics.rateLimited.inc();
      response.setHeader('retry-after', tooFast.retryAfterSeconds);
      return refuse(response, 429, 'RATE_LIMITED', tooFast.message);
    }
    if (caller === 'refused') {
      response.setHeader('www-authenticate', 'Bearer');
      return refuse(response, 401, 'UNAUTHENTICATED', BAD_TOKEN);
    }
    const most = caller ? LIMITS.bodyBytes : LIMITS.anonymousBodyBytes;
    if (Number(length) > most) {
      const fix = caller ? 'send it in parts' : 'send a token for more';
      return refuse(response, 413, 'TOO_LARGE', `A request holds at most ${most} bytes: ${fix}.`);
    }
    if (known && caller) {
      const { status, headers, body } = await answerCached(request, known, caller, allowance);
      response.writeHead(status, headers).end(body);
    } else {
      const visit = { app, caller, allowance, meter: { values: 0 } };
      await (caller ? withToken : withoutToken).handle(request, response, { visit });
    }
    return true;
  };
}
