import type { IncomingMessage, ServerResponse } from 'node:http';
import type { Services } from '../context.ts';
import { LIMITS } from '../limits.ts';
import { BAD_TOKEN, readBearer } from './bearer.ts';
import { refuse } from './refuse.ts';
import { noSubscriptions, openYoga } from './yoga.ts';

/** Answers the request and returns true, or returns false to leave it to the next route. */
export type Route = (request: IncomingMessage, response: ServerResponse, path: string) => boolean | Promise<boolean>;

export const GRAPHQL_PATH = '/graphql';

export function graphqlRoute(app: Services): Route {
  const withToken = openYoga(app, LIMITS.bodyBytes, noSubscriptions);
  const withoutToken = openYoga(app, LIMITS.anonymousBodyBytes, noSubscriptions);

  return async (request, response, path) => {
    if (path !== GRAPHQL_PATH) return false;
    const { authorization, 'content-type': type = '' } = request.headers;
    response.setHeader('cache-control', 'no-store');
    // A page on another site can post a form without asking, but not JSON.
    if (request.method === 'POST' && !/^application\/json\s*(;|$)/i.test(type)) {
      return refuse(response, 415, 'NOT_JSON', 'Send the operation as JSON, with "Content-Type: application/json".');
    }
    const caller = await readBearer(app, authorization);
    if (caller === 'refused') {
      response.setHeader('www-authenticate', 'Bearer');
      return refuse(response, 401, 'UNAUTHENTICATED', BAD_TOKEN);
    }
    await (caller ? withToken : withoutToken).handle(request, response, { caller });
    return true;
  };
}
