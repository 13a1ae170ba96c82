import { createHash } from 'node:crypto';
import type { z } from 'zod';
import { Failure } from '../failure.ts';
import type { Platform } from '../platform.ts';
import { type Chat, type Said, sendChat } from './chat.ts';
import { contextOf, estimateTokens } from './context.ts';
import { type ModelRun, reserve, type Tab, tabOf } from './run.ts';
import { serviceFor } from './service.ts';
import { noteReuse, recall } from './stored-calls.ts';
import { strictSchema } from './strict-schema.ts';

export type { ModelRun } from './run.ts';

export interface Call<T> {
  readonly model: string;
  /** What the tokens are reported under, such as `line` or `judge`. Letters and digits. */
  readonly pass: string;
  /** What many calls share, so that the service can cache it. */
  readonly system: string;
  /** Local servers never show the schema to the model, so the prompt must say what each field holds. */
  readonly user: string;
  /** An object. */
  readonly schema: z.ZodType<T>;
  /** Room for the reply, hidden reasoning aside. */
  readonly maxTokens: number;
  /** Asks for the likeliest reply, where the service lets one choose. Default: false. */
  readonly exact?: boolean;
  /** Makes another call of the same prompt. */
  readonly salt?: string;
  /** Says that if this reply is no good, nothing more will be tried. Default: false. */
  readonly lastResort?: boolean;
  /** Goes ahead of waiting calls, because further calls hang on its reply. Default: false. */
  readonly urgent?: boolean;
}

export type Outcome<T> =
  | { readonly kind: 'value'; readonly value: T }
  /** `json` is what could be parsed, such as a list that is short. */
  | { readonly kind: 'badJson'; readonly problem: string; readonly json: unknown }
  /** `tooLong` is a prompt or a schema that the model cannot take, and costs nothing. */
  | { readonly kind: 'refusal' | 'cutOff' | 'tooLong'; readonly problem: string };

type Services = Pick<Platform, 'db' | 'settings'>;

function parseJson(text: string): unknown {
  // A server that does not enforce the schema lets the model think aloud, or fence its answer.
  const answer = text.split('</think>').at(-1) ?? '';
  try {
    return JSON.parse(answer.slice(answer.indexOf('{'), answer.lastIndexOf('}') + 1));
  } catch {
    return undefined;
  }
}

function outcomeOf<T>(ending: string, text: string, schema: z.ZodType<T>): Outcome<T> {
  if (ending === 'refusal') return { kind: ending, problem: `The model declined: ${text.slice(0, 200) || 'filtered'}` };
  if (ending === 'cutOff') return { kind: ending, problem: 'The reply ran on until it was cut off.' };
  const json = parseJson(text);
  if (json === undefined) return { kind: 'badJson', problem: 'The reply was not valid JSON.', json };
  const result = schema.safeParse(json);
  if (result.success) return { kind: 'value', value: result.data };
  const issues = result.error.issues
    .slice(0, 3)
    .map(({ path, message }) => `${path.join('.')}: ${message.slice(0, 200)}`);
  return { kind: 'badJson', problem: `The reply did not fit its form (${issues.join('; ')}).`, json };
}

async function pay(services: Services, run: ModelRun, tab: Tab, chat: Chat): Promise<Said> {
  const settle = await reserve(services, run, tab, estimateTokens(chat.system + chat.user) + chat.maxTokens);
  let used = 0;
  try {
    const said = await sendChat(services.settings, chat, { cancel: run.job?.signal, halt: tab.halt.signal });
    used = said.tokens.inputTokens + said.tokens.outputTokens;
    return said;
  } finally {
    settle(used);
  }
}

async function answer<T>(services: Services, run: ModelRun, tab: Tab, call: Call<T>): Promise<Outcome<T>> {
  const { db, settings } = services;
  const { model, pass, system, user, maxTokens, exact = false, salt = '', lastResort = false } = call;
  const schema = strictSchema(call.schema);
  const context = contextOf(settings, model);
  if (!schema) return { kind: 'tooLong', problem: 'The reply has more choices than a model can be given at once.' };
  if (estimateTokens(system + user) + maxTokens > context) {
    return { kind: 'tooLong', problem: `The prompt does not fit in ${context} tokens (WORLDFORGE_MODEL_CONTEXT).` };
  }

  const hash = createHash('sha256')
    .update(JSON.stringify([model, system, user, schema, maxTokens, salt]))
    .digest('hex');
  const misses = tab.misses.get(hash) ?? 0;
  const request = `${hash}.${misses}`;
  const noted = (outcome: Outcome<T>): Outcome<T> => {
    if (outcome.kind !== 'value') tab.misses.set(hash, misses + 1);
    return outcome;
  };
  const { paid, call: stored } = await recall(db, request);
  if (stored) {
    await noteReuse(db, stored, run);
    return noted(outcomeOf(stored.outcome, stored.reply ?? '', call.schema));
  }

  // A local model gives the same reply to the same seed, which is wanted only until that reply has proved useless.
  const again = paid + misses;
  const seed = Number.parseInt(hash.slice(0, 7), 16) + 100 * again;
  const chat = { model, name: pass, system, user, schema, maxTokens, exact: exact && again === 0, seed };
  try {
    const paying = (): Promise<Said> =>
      pay(services, run, tab, chat).catch((error) => {
        if (!isTooLong(error)) tab.halt.abort(error);
        throw error;
      });
    const { ending, text, tokens } = await serviceFor(settings).limit(paying, call.urgent);
    const outcome = outcomeOf(ending, text, call.schema);
    const owner = { jobId: run.job?.id, seasonId: run.seasonId };
    const doubtful = lastResort || outcome.kind !== 'value';
    await db.modelCall.create({
      data: { request, ...owner, pass, model, outcome: outcome.kind, reply: text, doubtful, ...tokens },
    });
    return noted(outcome);
  } catch (error) {
    if (isTooLong(error)) return { kind: 'tooLong', problem: error.message };
    throw error;
  }
}

const isTooLong = (error: unknown): error is Failure =>
  error instanceof Failure && error.code === 'MODEL_INPUT_TOO_LONG';

/**
 * Asks a model for one value. A finished call is stored, and the same call is answered from there for nothing; after
 * an unusable reply, the same call from the same job asks again. Throws a Failure when the run cannot go on. Never
 * call it inside a transaction.
 */
export async function callModel<T>(services: Services, run: ModelRun, call: Call<T>): Promise<Outcome<T>> {
  const tab = tabOf(run);
  const answering = answer(services, run, tab, call);
  tab.underWay.add(answering);
  try {
    return await answering;
  } catch (error) {
    // The job ends with this error, so first let the calls that are already paid for be stored.
    await Promise.allSettled(tab.underWay);
    if (run.job?.signal.aborted) throw new Failure('CANCELLED', 'The run was cancelled: repeat it to carry on.');
    throw error;
  } finally {
    tab.underWay.delete(answering);
  }
}
