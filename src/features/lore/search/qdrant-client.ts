import { QdrantClient } from '@qdrant/js-client-rest';
import { z } from 'zod';
import { Failure } from '../../../platform/failure.ts';

const TIMEOUT_MS = 60_000;
const refusal = z.object({
  status: z.number(),
  data: z
    .object({ status: z.object({ error: z.string() }) })
    .optional()
    .catch(undefined),
});

export const statusOf = (error: unknown): number | undefined => refusal.safeParse(error).data?.status;

export function connectQdrant(address: string, apiKey: string | undefined): QdrantClient {
  const { protocol, hostname, port, pathname } = new URL(address);
  // Given the address whole, the client swaps port 443 for 6333 and drops the path.
  return new QdrantClient({
    host: hostname,
    https: protocol === 'https:',
    port: Number(port || (protocol === 'https:' ? 443 : 80)),
    prefix: pathname.replace(/\/$/, '') || undefined,
    headers: apiKey ? { 'api-key': apiKey } : {},
    checkCompatibility: false,
    timeout: TIMEOUT_MS,
  });
}

export function qdrantFailure(address: string, cause: unknown): Failure {
  const { origin, pathname } = new URL(address);
  const where = `Qdrant at ${origin}${pathname.replace(/\/$/, '')}`;
  const { status, data } = refusal.safeParse(cause).data ?? {};
  if (status === 401 || status === 403) {
    return new Failure('QDRANT_KEY_REFUSED', `${where} refused the key: check QDRANT_API_KEY.`, {
      cause,
      remedy: { action: 'CONFIGURE_SERVER' },
    });
  }
  const reason = data?.status.error.replace(/\s+/g, ' ').slice(0, 200);
  const message = status
    ? `${where} answered ${status}${reason ? ` (${reason})` : ''}: check QDRANT_URL and the server, then index the lore again.`
    : `${where} cannot be reached or is busy: start it or correct QDRANT_URL. The lore is safe, and the index catches up by itself.`;
  return new Failure('QDRANT_UNAVAILABLE', message, { cause, remedy: { action: 'CONFIGURE_SERVER' } });
}
