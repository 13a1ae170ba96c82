import type { Settings } from '../settings.ts';
import { serviceFor } from './service.ts';

/**
 * One request, with the waits, retries and Failures of any model call: a vector for each text, in order. The caller
 * keeps to the service's limits on a batch; a text that the server finds too long is MODEL_INPUT_TOO_LONG.
 */
export function embed(
  settings: Settings,
  model: string,
  texts: readonly string[],
  signal?: AbortSignal,
): Promise<number[][]> {
  const service = serviceFor(settings);
  return service.limit(() =>
    service.send(model, { cancel: signal }, async (client, options) => {
      // Unasked, the SDK expects base64, and reads the floats of a server that ignores that as zeros.
      const { data } = await client.embeddings.create({ model, input: [...texts], encoding_format: 'float' }, options);
      const vectors = data.toSorted((a, b) => a.index - b.index).map(({ embedding }) => embedding);
      if (vectors.length !== texts.length) throw new Error(`${texts.length} texts gave ${vectors.length} vectors`);
      return vectors;
    }),
  );
}
