import { createHash } from 'node:crypto';
import type { z } from 'zod';
import { Failure } from '../failure.ts';
import type { Platform } from '../platform.ts';
import { type Payer, sendChat } from './chat.ts';
import { contextOf, estimateTokens } from './context.ts';
import { beginsAnswer, parseJson, type Said } from './reply.ts';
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
  /** Room for the reply. A model that thinks is given more for that. */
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
  /** `tooLong` is a prompt or a schema that the model cannot take whole. */
  | { readonly kind: 'refusal' | 'cutOff' | 'tooLong'; readonly problem: string };

type Services = Pick<Platform, 'db' | 'settings'> & Partial<Pick<Platform, 'log'>>;

/** Enough for a batch to be halved a few times, since a smaller one leaves more room and needs less thought. */
const MOST_UNANSWERED = 8;
const THINK_LESS =
  'set WORLDFORGE_MODEL_REASONING to none or low, or raise WORLDFORGE_MODEL_CONTEXT and the context of the server';

const isUnanswered = (ending: string, text: string): boolean => ending === 'cutOff' && !beginsAnswer(text);

function promptCut({ settings }: Services, model: string) {
  const context = contextOf(settings, model);
  const fix = `give it a context of ${context} model tokens (in Ollama, OLLAMA_CONTEXT_LENGTH), or lower WORLDFORGE_MODEL_CONTEXT`;
  return { kind: 'tooLong', problem: `The server cut the prompt short before ${model} read it: ${fix}.` } as const;
}

function outcomeOf<T>(ending: string, text: string, schema: z.ZodType<T>): Outcome<T> {
  if (ending === 'refusal') return { kind: ending, problem: `The model declined: ${text.slice(0, 200) || 'filtered'}` };
  if (isUnanswered(ending, text))
    return { kind: 'cutOff', problem: `The model thought until its room ran out: ${THINK_LESS}.` };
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

/** Holds each request to the budgets, and adds its reply to `bought`. */
function payerFor(services: Services, run: ModelRun, tab: Tab, bought: Said[]): Payer {
  return async (tokens, send) => {
    const settle = await reserve(services, run, tab, tokens);
    let used = 0;
    try {
      const said = await send();
      if (said) bought.push(said);
      used = said ? said.tokens.inputTokens + said.tokens.outputTokens : 0;
      return said;
    } finally {
      settle(used);
    }
  };
}

/** A model that never gets as far as an answer would otherwise be paid for every retry of every task. */
function refuseEndlessThought({ unanswered }: Tab, model: string, { ending, text }: Said): void {
  const times = isUnanswered(ending, text) ? (unanswered.get(model) ?? 0) + 1 : 0;
  unanswered.set(model, times);
  if (times < MOST_UNANSWERED) return;
  throw new Failure('MODEL_NO_ANSWER', `${model} keeps thinking until its room runs out: ${THINK_LESS}.`, {
    remedy: { action: 'CONFIGURE_SERVER' },
  });
}

async function answer<T>(services: Services, run: ModelRun, tab: Tab, call: Call<T>): Promise<Outcome<T>> {
  const { db, settings } = services;
  const { model, pass, system, user, maxTokens, exact = false, salt = '', lastResort = false } = call;
  const schema = strictSchema(call.schema);
  if (!schema) return { kind: 'tooLong', problem: 'The reply has more choices than a model can be given at once.' };

  const hash = createHash('sha256')
    .update(JSON.stringify([model, system, user, schema, maxTokens, salt + (settings.modelReasoning ?? '')]))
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
  const size = estimateTokens(system + user);
  const bought: Said[] = [];
  const store = ({ text, tokens }: Said, outcome: string, doubtful: boolean, key = request) =>
    db.modelCall.create({
      data: {
        request: key,
        jobId: run.job?.id,
        seasonId: run.seasonId,
        pass,
        model,
        outcome,
        reply: text,
        doubtful,
        ...tokens,
      },
    });

  /** Null if the server cuts a prompt of this size. */
  async function ask(): Promise<Said | null> {
    if (size >= (tab.shortestCut.get(model) ?? Infinity)) return null;
    const signals = { cancel: run.job?.signal, halt: tab.halt.signal };
    const said = await sendChat(settings, chat, signals, payerFor(services, run, tab, bought));
    refuseEndlessThought(tab, model, said);
    if (said.ending !== 'promptCut') return said;
    if (!tab.shortestCut.has(model)) services.log?.warn(promptCut(services, model).problem);
    tab.shortestCut.set(model, Math.min(size, tab.shortestCut.get(model) ?? size));
    return null;
  }

  let said: Said | null = null;
  try {
    const asking = () =>
      ask().catch((error) => {
        if (!isTooLong(error)) tab.halt.abort(error);
        throw error;
      });
    said = await serviceFor(settings).limit(asking, call.urgent);
    if (!said) return promptCut(services, model);
    const outcome = outcomeOf(said.ending, said.text, call.schema);
    await store(said, outcome.kind, lastResort || outcome.kind !== 'value');
    return noted(outcome);
  } catch (error) {
    if (isTooLong(error)) return { kind: 'tooLong', problem: error.message };
    throw error;
  } finally {
    // These count as usage, under a key by which no call is ever answered.
    for (const spoilt of bought) if (spoilt !== said) await store(spoilt, 'discarded', true, `${hash}.discarded`);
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
