import type { IncomingMessage, ServerResponse } from 'node:http';
import type { Services } from '../context.ts';
import { LIMITS } from '../limits.ts';
import { BAD_TOKEN, readBearer } from './bearer.ts';
import type { Metrics } from './metrics.ts';
import { refuse } from './refuse.ts';
import type { Traffic } from './traffic.ts';
import { noSubscriptions, openYoga } from './yoga.ts';

/** Answers the request and returns true, or returns false to leave it to the next route. */
export type Route = (request: IncomingMessage, response: ServerResponse, path: string) => boolean | Promise<boolean>;

export const GRAPHQL_PATH = '/graphql';

export function graphqlRoute(app: Services, traffic: Traffic, metrics: Metrics): Route {
  const plugins = [noSubscriptions];
  const withoutToken = openYoga(app, metrics, { callers: 'anonymous', bodyBytes: LIMITS.anonymousBodyBytes, plugins });
  const withToken = openYoga(app, metrics, { callers: 'token', bodyBytes: LIMITS.bodyBytes, plugins });
  // Node reads no more than a declared length, and counting a body as it streams slows every small query.
  const withTokenAndLength = openYoga(app, metrics, { callers: 'token', plugins });

  return async (request, response, path) => {
    if (path !== GRAPHQL_PATH) return false;
    const { authorization, 'content-type': type = '', 'content-length': length } = request.headers;
    response.setHeader('cache-control', 'no-store');
    // A page on another site can post a form without asking, but not JSON.
    if (request.method === 'POST' && !/^application\/json\s*(;|$)/i.test(type)) {
      return refuse(response, 415, 'NOT_JSON', 'Send the operation as JSON, with "Content-Type: application/json".');
    }
    const caller = await readBearer(app, authorization);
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
    const visit = { caller, allowance, meter: { values: 0 } };
    const forToken = length ? withTokenAndLength : withToken;
    await (caller ? forToken : withoutToken).handle(request, response, { visit });
    return true;
  };
}
