import { existsSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import sirv from 'sirv';
import { GRAPHQL_PATH, type Route } from './http.ts';
import { refuse } from './refuse.ts';

/** The same folder, whether this file runs from src/ or from dist/. */
const BUILT = fileURLToPath(new URL('../../../dist/workbench/', import.meta.url));
const ASSETS = '/assets/';

/** Only the app's own files run, no string can become markup, and nothing leaves for another host. */
const POLICY = [
  "default-src 'none'",
  "script-src 'self'",
  "style-src 'self'",
  "font-src 'self'",
  "img-src 'self' data:",
  "connect-src 'self'",
  "base-uri 'none'",
  "form-action 'none'",
  "frame-ancestors 'none'",
  "require-trusted-types-for 'script'",
].join('; ');

/** The workbench's files, and its page for every address that a browser opens outside the API. */
export function workbenchRoute(): Route {
  // `dev` looks files up as they are asked for, so a new build needs no restart.
  const serve = sirv(BUILT, { dev: true, etag: true });
  return (request, response, path) => {
    if (request.method !== 'GET' && request.method !== 'HEAD') return false;
    const isAsset = path.startsWith(ASSETS);
    const isPage = path === '/' || request.headers.accept?.includes('text/html');
    if (!isAsset && (!isPage || path === GRAPHQL_PATH || path.startsWith('/api/'))) return false;
    if (!existsSync(BUILT)) {
      return refuse(response, 404, 'NOT_BUILT', 'The workbench has not been built: run "npm run build:workbench".');
    }
    response.setHeader('content-security-policy', POLICY);
    response.setHeader('referrer-policy', 'no-referrer');
    // An asset's name holds its hash.
    response.setHeader('cache-control', isAsset ? 'public, max-age=31536000, immutable' : 'no-cache');
    if (!isAsset) request.url = '/index.html';
    let found = true;
    serve(request, response, () => {
      found = false;
      response.setHeader('cache-control', 'no-store');
    });
    return found;
  };
}
