import { setTimeout as sleep } from 'node:timers/promises';
import type { ClientOptions, OpenAI } from 'openai';
import PQueue from 'p-queue';
import { Failure } from '../failure.ts';
import type { Settings } from '../settings.ts';
import { faultOf } from './faults.ts';
import { openTransport } from './transport.ts';

const OPENAI_URL = 'https://api.openai.com/v1';

export interface Signals {
  /** Drops the request at once. */
  readonly cancel?: AbortSignal;
  /** Lets a request under way finish, since it is paid for, but allows no further try. */
  readonly halt?: AbortSignal;
}

interface Service {
  /** Holds the process's requests to WORLDFORGE_MODEL_CONCURRENCY. An urgent one goes ahead of the others. */
  limit<T>(task: () => Promise<T>, urgent?: boolean): Promise<T>;
  /** Tries again as far as the kind of fault deserves, then throws a Failure. `tried` counts from 0. */
  send<T>(
    model: string,
    signals: Signals,
    request: (client: OpenAI, options: { signal: AbortSignal }, tried: number) => Promise<T>,
  ): Promise<T>;
}

const anyOf = (...signals: (AbortSignal | undefined)[]): AbortSignal =>
  AbortSignal.any(signals.filter((signal) => signal !== undefined));

/** The libraries are loaded only now, since most commands ask no model. */
async function openClient(options: ClientOptions): Promise<OpenAI> {
  const [{ OpenAI }, transport] = await Promise.all([import('openai'), openTransport()]);
  // The SDK's retries would also repeat a billing error, and wait for as long as any server says.
  return new OpenAI({ ...options, fetch: transport as unknown as ClientOptions['fetch'], maxRetries: 0 });
}

function connect(settings: Settings): Service {
  const { openaiApiKey, openaiBaseUrl: baseURL = OPENAI_URL, modelTimeoutSeconds: timeoutSeconds } = settings;
  if (!openaiApiKey && baseURL === OPENAI_URL) {
    const message =
      'A model is named, but not how to reach it: set OPENAI_API_KEY, or OPENAI_BASE_URL for your own server.';
    throw new Failure('MODEL_KEY_REFUSED', message, { remedy: { action: 'CONFIGURE_SERVER' } });
  }
  const { origin, pathname } = new URL(baseURL);
  const opening = openClient({ apiKey: openaiApiKey ?? 'none', baseURL, timeout: timeoutSeconds * 1000 });
  const queue = new PQueue({ concurrency: settings.modelConcurrency });

  return {
    limit: (task, urgent = false) => queue.add(task, { priority: Number(urgent) }),
    async send(model, { cancel, halt }, request) {
      const client = await opening;
      const stop = anyOf(cancel, halt);
      const met = new Map<string, number>();
      for (let tried = 0; ; tried += 1) {
        stop.throwIfAborted();
        try {
          return await request(client, { signal: anyOf(cancel) }, tried);
        } catch (error) {
          stop.throwIfAborted();
          const fault = faultOf(error, { url: origin + pathname, model, timeoutSeconds });
          const times = (met.get(fault.kind) ?? 0) + 1;
          if (times >= fault.tries) throw fault.failure;
          met.set(fault.kind, times);
          const pause = fault.askedMs ?? fault.pauseMs * 2 ** (times - 1);
          await sleep(pause, undefined, { signal: stop }).catch(() => stop.throwIfAborted());
        }
      }
    },
  };
}

const services = new WeakMap<Settings, Service>();

/** Made at the first call to a named model, so a stray key sends and spends nothing. */
export function serviceFor(settings: Settings): Service {
  const service = services.get(settings) ?? connect(settings);
  services.set(settings, service);
  return service;
}
