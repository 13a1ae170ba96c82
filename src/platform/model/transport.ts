import type { RequestInit, Response } from 'undici';
import { z } from 'zod';

const CONNECT_MS = 4000;
/** A reply of 100,000 tokens is under 1 MB, and the largest batch of vectors about 6. */
const LARGEST_MB = { chat: 4, embeddings: 32 };

export class OversizeReply extends Error {
  readonly megabytes: number;

  constructor(megabytes: number) {
    super(`The reply is larger than ${megabytes} MB`);
    this.megabytes = megabytes;
  }
}

const problem = z.union([
  z
    .string()
    .min(1)
    .transform((message) => ({ message, code: undefined })),
  z.looseObject({ code: z.unknown().optional() }),
]);
const envelope = z.object({ error: problem });

/** Gemini puts its error in a list. OpenRouter puts one that came up while the model ran in the choice, under a 200. */
const errorIn = z.union([
  envelope.transform(({ error }) => error),
  z.tuple([envelope], z.unknown()).transform(([{ error }]) => error),
  z.object({ choices: z.tuple([envelope], z.unknown()) }).transform(({ choices }) => choices[0].error),
]);

async function textOf({ body }: Response, megabytes: number): Promise<string> {
  const chunks: Uint8Array[] = [];
  let bytes = 0;
  for await (const chunk of body ?? []) {
    bytes += chunk.length;
    if (bytes > megabytes * 2 ** 20) throw new OversizeReply(megabytes);
    chunks.push(chunk);
  }
  return new TextDecoder().decode(Buffer.concat(chunks));
}

export function parseOrSkip(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

/**
 * The SDK's `fetch`. It reads the whole reply, up to a limit, since the SDK's timeout ends when `fetch` returns. And it
 * gives every error the status and shape of OpenAI's, since the SDK drops any other.
 */
export async function openTransport(): Promise<(url: string, init: RequestInit) => Promise<Response>> {
  const { Agent, fetch, Response } = (await import('undici')).default;
  // Node's own fetch gives up after 300 s, whatever the timeout, and a model on a CPU can take longer.
  const dispatcher = new Agent({ headersTimeout: 0, bodyTimeout: 0, connect: { timeout: CONNECT_MS } });
  return async (url, init) => {
    const response = await fetch(url, { ...init, dispatcher });
    const { ok, status, headers } = response;
    const text = await textOf(response, LARGEST_MB[url.endsWith('/embeddings') ? 'embeddings' : 'chat']);
    const error = errorIn.safeParse(parseOrSkip(text)).data ?? (ok ? undefined : { message: text, code: undefined });
    if (!error) return new Response(text || null, { status, headers });
    const meant = ok ? z.int().min(400).max(599).catch(502).parse(error.code) : status;
    return new Response(JSON.stringify({ error }), { status: meant, headers });
  };
}
