import { APIError } from 'openai';
import type { ChatCompletion, ChatCompletionCreateParamsNonStreaming } from 'openai/resources/chat/completions';
import type { Settings } from '../settings.ts';
import { estimateTokens, isOpenAi } from './context.ts';
import { type Signals, serviceFor } from './service.ts';
import type { JsonSchema } from './strict-schema.ts';

/** OpenAI counts hidden reasoning against the same limit as the answer. */
const REASONING_TOKENS = 8000;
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

export interface Tokens {
  readonly inputTokens: number;
  readonly cachedTokens: number;
  readonly cacheWriteTokens: number;
  readonly outputTokens: number;
}

export interface Said {
  readonly ending: 'whole' | 'refusal' | 'cutOff';
  readonly text: string;
  readonly tokens: Tokens;
}

function bodyOf(chat: Chat, openAi: boolean, tried: number): ChatCompletionCreateParamsNonStreaming {
  const { model, name, system, user, schema, maxTokens, exact, seed } = chat;
  return {
    model,
    messages: [
      { role: 'system', content: system },
      { role: 'user', content: user },
    ],
    response_format: { type: 'json_schema', json_schema: { name, strict: true, schema } },
    // OpenAI's reasoning models refuse max_tokens and temperature, and Ollama ignores max_completion_tokens.
    ...(openAi
      ? { max_completion_tokens: maxTokens + REASONING_TOKENS }
      : { max_tokens: maxTokens, temperature: exact ? 0 : TEMPERATURE, seed: seed + tried }),
  };
}

function read({ choices, usage }: ChatCompletion, chat: Chat): Said {
  const [choice] = choices;
  if (!choice) throw new Error('The reply has no choice');
  const { message, finish_reason: reason } = choice;
  const refused = Boolean(message.refusal) || reason === 'content_filter';
  // PostgreSQL's text cannot hold NUL.
  const text = (message.refusal || message.content || '').replaceAll('\0', '');
  const details: { cached_tokens?: number; cache_write_tokens?: number } = usage?.prompt_tokens_details ?? {};
  return {
    ending: refused ? 'refusal' : reason === 'length' ? 'cutOff' : 'whole',
    text,
    tokens: {
      inputTokens: usage?.prompt_tokens ?? estimateTokens(chat.system + chat.user),
      cachedTokens: details.cached_tokens ?? 0,
      cacheWriteTokens: details.cache_write_tokens ?? 0,
      outputTokens: usage?.completion_tokens ?? estimateTokens(text),
    },
  };
}

const FILTERED: Said = {
  ending: 'refusal',
  text: "The service's content filter stopped the prompt",
  tokens: { inputTokens: 0, cachedTokens: 0, cacheWriteTokens: 0, outputTokens: 0 },
};

export function sendChat(settings: Settings, chat: Chat, signals: Signals): Promise<Said> {
  const { send, fussy } = serviceFor(settings);
  return send(chat.model, signals, async (client, options, tried) => {
    async function ask(openAi: boolean): Promise<Said> {
      try {
        return read(await client.chat.completions.create(bodyOf(chat, openAi, tried), options), chat);
      } catch (error) {
        if (!(error instanceof APIError) || error.status !== 400) throw error;
        if (/content_filter|content_policy|invalid_prompt/.test(error.code ?? '')) return FILTERED;
        if (openAi || !/(unsupported|not support).*(max_tokens|temperature)/i.test(error.message)) throw error;
        fussy.add(chat.model);
        return ask(true);
      }
    }
    return ask(isOpenAi(settings, chat.model) || fussy.has(chat.model));
  });
}
