import { once } from 'node:events';
import { createServer, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { json } from 'node:stream/consumers';
import { setTimeout as sleep } from 'node:timers/promises';
import { randomStream } from '../../src/algorithms/random/stream.ts';
import { answerFor, vectorFor } from './model-answers.ts';
import {
  type ChatBody,
  chatFaults,
  countTokens,
  type Dialect,
  type EmbeddingBody,
  embeddingFaults,
} from './model-rules.ts';

const KEY = 'sk-stand-in';

const ERRORS = {
  rateLimit: [429, 'requests', 'rate_limit_exceeded', 'Rate limit reached for requests'],
  billing: [429, 'insufficient_quota', 'credit_balance_exhausted', 'You exceeded your current quota'],
  serverError: [500, 'server_error', null, 'The server had an error while processing your request'],
  unknownModel: [404, 'invalid_request_error', 'model_not_found', 'The model does not exist'],
  badKey: [401, 'invalid_request_error', 'invalid_api_key', `Incorrect API key provided: ${KEY}`],
  overflow: [400, 'exceed_context_size_error', 400, 'the request exceeds the available context size'],
} as const;

/** A named way to go wrong, or what to say instead: `answer` as JSON, `content` as it is, `status` with `headers`. */
export type Misbehaviour =
  | keyof typeof ERRORS
  | 'refusal'
  | 'filtered'
  | 'cutOff'
  | 'badJson'
  | 'shortList'
  | 'hang'
  | 'drop'
  | 'dropMidway'
  | { answer: unknown }
  | { content: string }
  | { status: number; headers?: Record<string, string> };

/** Every way in which one reply can go wrong while the service itself still works. */
export const PASSING_FAULTS: Misbehaviour[] = [
  'refusal',
  'filtered',
  'cutOff',
  'badJson',
  'shortList',
  'rateLimit',
  'serverError',
  'hang',
  'drop',
  'dropMidway',
];

export interface ModelRequest {
  /** From 0, in order of arrival. */
  index: number;
  /** The name of the schema, or `embeddings`. */
  pass: string;
  /** Every message, or every input. */
  prompt: string;
  body: ChatBody & EmbeddingBody;
  /** What a well-behaved model says. It depends on the request alone. */
  answer: Record<string, unknown>;
}

export interface ModelServerOptions {
  /** Default: openai. */
  dialect?: Dialect;
  /** In tokens. Default: 128,000 for OpenAI, else 4,096. */
  context?: number;
  delayMs?: number;
  script?(request: ModelRequest): Misbehaviour | undefined | Promise<Misbehaviour | undefined>;
}

function send(response: ServerResponse, status: number, body: unknown, headers = {}) {
  response.writeHead(status, { 'content-type': 'application/json', ...headers }).end(JSON.stringify(body));
}

function sendError(
  response: ServerResponse,
  [status, type, code, message]: readonly [number, string, unknown, string],
) {
  send(response, status, { error: { message, type, param: null, code } }, { 'retry-after-ms': '5' });
}

function embeddings({ body, prompt }: ModelRequest, dialect: Dialect) {
  const data = [body.input].flat().map((input, index) => {
    const floats = vectorFor(input, body.dimensions ?? 256);
    const packed = dialect === 'openai' && body.encoding_format === 'base64';
    const embedding = packed ? Buffer.from(Float32Array.from(floats).buffer).toString('base64') : floats;
    return { object: 'embedding', index, embedding };
  });
  const usage = { prompt_tokens: countTokens(prompt), total_tokens: countTokens(prompt) };
  return { object: 'list', model: body.model, data: data.reverse(), usage };
}

function completion({ body, prompt, answer }: ModelRequest, fault: Misbehaviour | undefined, cached: number) {
  let content = JSON.stringify(answer);
  if (fault === 'shortList') content = JSON.stringify(Object.fromEntries(Object.entries(answer).slice(0, -1)));
  if (fault === 'badJson') content = content.replaceAll('"', "'");
  if (typeof fault === 'object' && 'answer' in fault) content = JSON.stringify(fault.answer);
  if (typeof fault === 'object' && 'content' in fault) content = fault.content;
  const room =
    fault === 'cutOff' ? content.length / 2 : 4 * (body.max_tokens ?? body.max_completion_tokens ?? Infinity);
  const reason = fault === 'filtered' ? 'content_filter' : content.length > room ? 'length' : 'stop';
  const refusal = fault === 'refusal' ? "I'm sorry, I can't help with that." : null;
  const message = { role: 'assistant', refusal, content: refusal ? null : content.slice(0, room) };
  const [input, output] = [countTokens(prompt), countTokens(message.content ?? '')];
  return {
    id: 'chatcmpl-stand-in',
    object: 'chat.completion',
    created: 0,
    model: body.model,
    choices: [{ index: 0, message, logprobs: null, finish_reason: reason }],
    usage: {
      prompt_tokens: input,
      completion_tokens: output,
      total_tokens: input + output,
      prompt_tokens_details: { cached_tokens: cached },
    },
  };
}

/**
 * A model on loopback that holds requests to the real services' rules and answers any strict schema. A request that
 * breaks a rule gets a 400 and is listed in `faults`. To a schema named `judge…` it answers that all is well.
 */
export async function startModelServer(options: ModelServerOptions = {}) {
  const { dialect = 'openai', context = dialect === 'openai' ? 128_000 : 4096 } = options;
  const prefixes = new Set<string>();
  let open = 0;

  async function respond(request: ModelRequest, response: ServerResponse, delay: unknown) {
    const [fault] = await Promise.all([model.script?.(request), delay]);
    if (fault === 'hang') return;
    if (fault === 'drop') return response.destroy();
    if (fault === 'dropMidway') {
      return response
        .writeHead(200, { 'content-type': 'application/json' })
        .write('{"choices":[', () => response.destroy());
    }
    if (typeof fault === 'string' && fault in ERRORS) return sendError(response, ERRORS[fault as keyof typeof ERRORS]);
    if (typeof fault === 'object' && 'status' in fault) {
      return send(response, fault.status, { error: { message: 'Scripted', type: null, code: null } }, fault.headers);
    }
    if (request.pass === 'embeddings') return send(response, 200, embeddings(request, dialect));
    const prefix = request.body.messages[0]?.content ?? '';
    send(response, 200, completion(request, fault, prefixes.has(prefix) ? countTokens(prefix) : 0));
    prefixes.add(prefix);
  }

  const server = createServer(async (incoming, response) => {
    const delay = model.delayMs && sleep(model.delayMs);
    const isChat = incoming.url === '/v1/chat/completions';
    if (incoming.method !== 'POST' || !(isChat || incoming.url === '/v1/embeddings')) return send(response, 404, {});
    if (dialect === 'openai' && incoming.headers.authorization !== `Bearer ${KEY}`)
      return sendError(response, ERRORS.badKey);
    const body = (await json(incoming).catch(() => null)) as ModelRequest['body'] | null;
    if (!body) return send(response, 400, {});
    const prompt = (isChat ? body.messages.map(({ content }) => content) : [body.input].flat()).join('\n');
    const faults = isChat ? chatFaults(body, dialect) : embeddingFaults(body);
    const overflows = isChat && countTokens(prompt) > context;
    if (overflows && dialect === 'ollama') faults.push('Ollama would have dropped part of this prompt in silence');
    model.faults.push(...faults);
    if (faults.length > 0) return sendError(response, [400, 'invalid_request_error', null, faults.join('; ')]);
    if (overflows) return sendError(response, ERRORS.overflow);

    const { name: pass = 'embeddings', schema = { type: 'object' } } = body.response_format?.json_schema ?? {};
    const answer = answerFor(schema, randomStream(prompt, body.seed ?? 0), pass.startsWith('judge'));
    const request = {
      index: model.requests.length,
      pass,
      prompt,
      body,
      answer: answer as ModelRequest['answer'],
    };
    model.requests.push(request);
    open += 1;
    model.mostAtOnce = Math.max(model.mostAtOnce, open);
    response.once('close', () => {
      open -= 1;
    });
    await respond(request, response, delay);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');

  const url = `http://127.0.0.1:${(server.address() as AddressInfo).port}/v1`;
  const model = {
    url,
    /** The settings that make it the writer and the judge. */
    env: { OPENAI_BASE_URL: url, OPENAI_API_KEY: KEY, WORLDFORGE_MODEL: dialect === 'openai' ? 'gpt-6-luna' : 'local' },
    requests: [] as ModelRequest[],
    faults: [] as string[],
    mostAtOnce: 0,
    script: options.script,
    delayMs: options.delayMs ?? 0,
    /** Forgets its requests and its script. */
    reset() {
      Object.assign(model, { requests: [], faults: [], mostAtOnce: 0, script: undefined });
    },
    async close() {
      const closed = new Promise((resolve) => server.close(resolve));
      server.closeAllConnections();
      await closed;
    },
  };
  return model;
}

export type ModelServer = Awaited<ReturnType<typeof startModelServer>>;
