import { Problem, problemFrom } from './problem.ts';

interface DownloadOptions {
  /** The most bytes to accept, once decompressed. */
  limit: number;
  /** How long the host may stay silent. A slow download that keeps moving is never cut off. */
  timeoutMs: number;
  signal?: AbortSignal;
  token?: string;
  cache?: RequestCache;
}

export interface Download {
  status: number;
  /** The address that answered, after any redirects. */
  url: string;
  /** Undefined if the body is over the limit. */
  bytes: Uint8Array | undefined;
}

export async function download(url: URL, options: DownloadOptions): Promise<Download> {
  const { limit, timeoutMs, signal, token, cache } = options;
  const request = new AbortController();
  const abort = (): void => request.abort();
  let timer: ReturnType<typeof setTimeout> | undefined;
  const restartTimer = (): void => {
    clearTimeout(timer);
    timer = setTimeout(() => request.abort(new Error(`no answer for ${timeoutMs} ms`)), timeoutMs);
  };

  signal?.addEventListener('abort', abort);
  try {
    signal?.throwIfAborted();
    restartTimer();
    const headers: HeadersInit = token ? { authorization: `Bearer ${token}` } : {};
    const response = await fetch(url, { headers, cache, signal: request.signal });
    const answer = { status: response.status, url: response.url || url.href };
    const reader = response.body?.getReader();
    const chunks: BlobPart[] = [];
    let size = 0;
    for (let part = await reader?.read(); part?.value; part = await reader?.read()) {
      size += part.value.length;
      if (size > limit) {
        abort();
        return { ...answer, bytes: undefined };
      }
      chunks.push(part.value);
      restartTimer();
    }
    return { ...answer, bytes: new Uint8Array(await new Blob(chunks).arrayBuffer()) };
  } catch (cause) {
    throw problemFrom('unreachable', `Could not fetch ${url}`, cause);
  } finally {
    clearTimeout(timer);
    signal?.removeEventListener('abort', abort);
  }
}

export function bodyOf({ status, url, bytes }: Download): Uint8Array {
  if (status === 401 || status === 403) throw new Problem('unauthorized', `${url} refused access (${status}).`);
  if (status !== 200) throw new Problem('unreachable', `${url} answered ${status}.`);
  if (!bytes) throw new Problem('corrupt-download', `${url} is longer than it should be.`);
  return bytes;
}

/** `base` as a folder, so that names resolve inside it. A page may give an address relative to itself. */
export function folderUrl(base: string | URL): URL {
  const url = new URL(base, globalThis.location?.href ?? 'file:///');
  if (!url.pathname.endsWith('/')) url.pathname += '/';
  return url;
}
