import { latestStaged, STAGING_PATH, stagedFile } from '../../features/publishing/staging.ts';
import type { Services } from '../context.ts';
import { admit } from './bearer.ts';
import { typeOf } from './content.ts';
import type { Route } from './http.ts';
import { refuse } from './refuse.ts';

const FILE_PATH = new RegExp(`^${STAGING_PATH}packages/(\\d{1,9})/([\\w.-]+)$`);

/** A test build in a browser sends its token from another site. No cookie is ever read, so any site may ask. */
const HEADERS = new Map([
  ['access-control-allow-origin', '*'],
  ['access-control-allow-headers', 'authorization, *'],
  ['cache-control', 'no-store'],
]);

/** The same answers as /api/content/, for what has been staged and not released. */
export function stagingRoute(app: Services): Route {
  async function read(path: string): Promise<string | Buffer | undefined> {
    if (path === `${STAGING_PATH}version`) return JSON.stringify(await latestStaged(app.db));
    const [, version, name] = FILE_PATH.exec(path) ?? [];
    return name && stagedFile(app.db, Number(version), name);
  }

  return async (request, response, path) => {
    if (!path.startsWith(STAGING_PATH)) return false;
    response.setHeaders(HEADERS);
    if (request.method === 'OPTIONS') return Boolean(response.writeHead(204).end());
    if (!(await admit(app, request, response, 'test'))) return true;
    const body = await read(path);
    if (!body) return refuse(response, 404, 'NOT_STAGED', 'Nothing is staged here: stage a draft or a week first.');
    response.writeHead(200, { 'content-type': typeOf(path) }).end(body);
    return true;
  };
}
