import { APIError } from 'openai/core/error';
import type { ChatCompletionCreateParamsNonStreaming as Body } from 'openai/resources/chat/completions';
import type { Settings } from '../settings.ts';
import { isFiltered } from './faults.ts';
import { learnFromRefusal, type Quirks, quirksOf } from './quirks.ts';
import { readCompletion, type Said } from './reply.ts';
import { type Signals, serviceFor } from './service.ts';
import { type JsonSchema, schemaInWords } from './strict-schema.ts';

/** Ollama would use 1, at which small models wander. */
const TEMPERATURE = 0.7;

export interface Chat {
  readonly model: string;
  readonly name: string;
  readonly system: string;
  readonly user: string;
  readonly schema: JsonSchema;
  readonly maxTokens: number;
  readonly exact: boolean;
  readonly seed: number;
}

/** The chat's own system message, and the schema if the server will not enforce it. */
export function systemOf({ name, system, schema }: Chat, { ignoresSchema, refusedSchemas }: Quirks): string {
  return ignoresSchema || refusedSchemas.has(name) ? `${system}\n\n${schemaInWords(name, schema)}` : system;
}

function bodyOf(settings: Settings, chat: Chat, tried: number): Body {
  const { model, name, system, user, schema, maxTokens, exact, seed } = chat;
  const { refused, refusedSchemas } = quirksOf(settings, model);
  return {
    model,
    messages: [
      { role: 'system', content: system },
      { role: 'user', content: user },
    ],
    ...(!refusedSchemas.has(name) && {
      response_format: { type: 'json_schema', json_schema: { name, strict: true, schema } },
    }),
    // Ollama ignores max_completion_tokens.
    [refused.has('max_tokens') ? 'max_completion_tokens' : 'max_tokens']: maxTokens,
    ...(!refused.has('temperature') && { temperature: exact ? 0 : TEMPERATURE }),
    ...(!refused.has('seed') && { seed: seed + tried }),
    ...(!refused.has('reasoning_effort') && { reasoning_effort: settings.modelReasoning }),
  };
}

const FILTERED: Said = {
  ending: 'refusal',
  text: "The service's content filter stopped the prompt",
  thought: 0,
  tokens: { inputTokens: 0, cachedTokens: 0, cacheWriteTokens: 0, outputTokens: 0 },
};

/** One request, with its waits and retries. Null if the server refused a parameter that the next will leave out. */
export function request(settings: Settings, chat: Chat, signals: Signals): Promise<Said | null> {
  return serviceFor(settings).send(chat.model, signals, async (client, options, tried) => {
    const body = bodyOf(settings, chat, tried);
    try {
      return readCompletion(await client.chat.completions.create(body, options), chat.system + chat.user);
    } catch (error) {
      if (!(error instanceof APIError)) throw error;
      if (isFiltered(error)) return FILTERED;
      if (error.status !== 400 && error.status !== 422) throw error;
      learnFromRefusal(quirksOf(settings, chat.model), chat.name, JSON.stringify(error.error ?? ''));
      if (JSON.stringify(bodyOf(settings, chat, tried)) === JSON.stringify(body)) throw error;
      return null;
    }
  });
}
