import type { Behaviors } from '../algorithms/behavior/runner.ts';
import { clientVersionSchema } from '../domain/format/manifest.ts';
import type { CacheStore } from './cache.ts';
import type { ContentClient } from './client.ts';
import type { ReadFile } from './content-package.ts';
import { folderUrl } from './download.ts';
import type { Problem } from './problem.ts';

export interface ClientOptions {
  /** The World Forge server. It announces packages and, unless there is a `cdnUrl`, serves them. */
  serverUrl?: string | URL;
  /** A static host or CDN that holds the exported folder, with its `latest.json`. */
  cdnUrl?: string | URL;
  /** What `worldforge package bundle` wrote: a folder in Node, its URL in a browser, or your own reader. */
  bundled: string | URL | ReadFile;
  /** A folder in Node (default `.worldforge-cache`), an IndexedDB name in a browser (default `worldforge`), or a store. */
  cache?: string | CacheStore;
  /** Your game's version, which a package's `requiredClientVersion` is compared with. Default `1.0.0`. */
  clientVersion?: string;
  /** Default `live`. `staging` needs `serverUrl` and `token`. */
  channel?: 'live' | 'staging';
  /** For staging only. */
  token?: string;
  /** If given, each package's game profile is checked against it. */
  behaviors?: Behaviors<never>;
  /** A newer package is verified and waits for `client.apply()`. */
  onUpdate?: (client: ContentClient) => void;
  /** Default: a warning on the console. */
  onProblem?: (problem: Problem) => void;
  /** How long the start waits for the host before it falls back. Default 3,000. */
  startTimeoutMs?: number;
  /** How long a request or socket may stay silent. Default 15,000. */
  requestTimeoutMs?: number;
  /** Time between checks while there is no socket, and the longest backoff. Default 60,000; on staging 5,000. */
  pollMs?: number;
  /** The first backoff. Default 1,000. */
  retryMs?: number;
  /** `socket` (default) listens and falls back to polling. `manual` leaves it to `client.check()`. */
  updates?: 'socket' | 'poll' | 'manual';
}

export interface Settings {
  readonly versionUrl: URL;
  readonly socketUrl: string | undefined;
  readonly channel: 'live' | 'staging';
  readonly token: string | undefined;
  readonly clientVersion: string;
  readonly startTimeoutMs: number;
  readonly requestTimeoutMs: number;
  readonly pollMs: number;
  readonly retryMs: number;
}

function under(address: string | URL, path: string): URL {
  const folder = folderUrl(address);
  if (!/^https?:$/.test(folder.protocol)) throw new TypeError(`${address} must start with http:// or https://.`);
  return new URL(path, folder);
}

function versionUrlOf({ serverUrl, cdnUrl, channel, token }: ClientOptions): URL {
  if (channel === 'staging') {
    if (!serverUrl || !token) throw new TypeError('The staging channel needs a serverUrl and a token.');
    return under(serverUrl, 'api/staging/version');
  }
  if (token) throw new TypeError('The live channel needs no token: remove it, since players can read it in a build.');
  if (cdnUrl) return under(cdnUrl, 'latest.json');
  if (serverUrl) return under(serverUrl, 'api/content/version');
  throw new TypeError('Give the client a serverUrl or a cdnUrl.');
}

export function settle(options: ClientOptions): Settings {
  const { serverUrl, token, channel = 'live', clientVersion = '1.0.0', updates = 'socket' } = options;
  if (!clientVersionSchema.safeParse(clientVersion).success) {
    throw new TypeError(`clientVersion must look like 1.2.0, not "${clientVersion}".`);
  }
  const listens = serverUrl && channel === 'live' && updates === 'socket';
  return {
    versionUrl: versionUrlOf(options),
    socketUrl: listens ? under(serverUrl, 'graphql').href.replace(/^http/, 'ws') : undefined,
    channel,
    token,
    clientVersion,
    startTimeoutMs: options.startTimeoutMs ?? 3000,
    requestTimeoutMs: options.requestTimeoutMs ?? 15_000,
    pollMs: options.pollMs ?? (channel === 'staging' ? 5000 : 60_000),
    retryMs: options.retryMs ?? 1000,
  };
}
