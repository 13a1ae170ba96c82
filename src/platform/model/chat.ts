import { Failure } from '../failure.ts';
import type { Settings } from '../settings.ts';
import { contextOf, estimateTokens, isHosted, isOpenAi } from './context.ts';
import { wasCut } from './cut-prompt.ts';
import { quirksOf, THINKING_ROOMS } from './quirks.ts';
import { beginsAnswer, hasShape, type Said } from './reply.ts';
import { type Chat, request, systemOf } from './request.ts';
import type { Signals } from './service.ts';

/** Stands round each request that a chat takes. `tokens` is what it is likely to use at most. */
export type Payer = (tokens: number, send: () => Promise<Said | null>) => Promise<Said | null>;

/** The room for answer and thinking together. Past its context, a local server stops or forgets the prompt's start. */
function roomFor(settings: Settings, { model, maxTokens }: Chat, prompt: string, thinking: number): number {
  const context = contextOf(settings, model);
  const left = context - estimateTokens(prompt);
  if (left >= maxTokens) return Math.min(maxTokens + thinking, isHosted(settings, model) ? Infinity : left);
  throw new Failure(
    'MODEL_INPUT_TOO_LONG',
    `The prompt does not fit in ${context} model tokens (WORLDFORGE_MODEL_CONTEXT).`,
  );
}

/**
 * Asks until the reply is not one that the way of asking has spoilt: by a parameter that the server refuses, by too
 * little room to think, or by a schema that the model never saw. What is learnt serves the model's later chats.
 */
export async function sendChat(
  settings: Settings,
  chat: Chat,
  signals: Signals,
  pay: Payer = (_tokens, send) => send(),
): Promise<Said> {
  const quirks = quirksOf(settings, chat.model);
  const again = (): Promise<Said> => sendChat(settings, chat, signals, pay);
  const { thinkingRoom } = quirks;
  const system = systemOf(chat, quirks);
  const prompt = system + chat.user;
  const room = roomFor(settings, chat, prompt, thinkingRoom);
  const ask = (user: string, maxTokens: number): Promise<Said | null> =>
    pay(estimateTokens(system + user) + Math.min(maxTokens, chat.maxTokens + quirks.longestThought), () =>
      request(settings, { ...chat, system, user, maxTokens }, signals),
    );
  const said = await ask(chat.user, room);
  if (!said) return again();

  const { ending, text, thought, tokens } = said;
  const recount = async (filler: string) => (await ask(chat.user + filler, 1))?.tokens.inputTokens ?? 0;
  if (!isHosted(settings, chat.model) && (await wasCut(prompt, tokens.inputTokens, recount)))
    return { ...said, ending: 'promptCut' };

  quirks.longestThought = Math.max(quirks.longestThought, thought);
  const starved = ending === 'cutOff' && (!beginsAnswer(text) || (thought > 0 && thinkingRoom === 0));
  const wanted = starved ? THINKING_ROOMS.find((more) => more > thinkingRoom) : thought && THINKING_ROOMS[0];
  quirks.thinkingRoom = Math.max(quirks.thinkingRoom, wanted ?? 0);
  if (starved && roomFor(settings, chat, prompt, quirks.thinkingRoom) > room) return again();

  const knewSchema = isOpenAi(settings, chat.model) || system !== chat.system;
  if (knewSchema || ending !== 'whole' || hasShape(text, chat.schema)) return said;
  quirks.ignoresSchema = true;
  return again();
}
