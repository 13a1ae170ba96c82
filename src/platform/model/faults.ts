import { APIConnectionTimeoutError, APIError } from 'openai/core/error';
import { Failure } from '../failure.ts';
import type { FailureCode } from '../failure-codes.ts';
import { OversizeReply } from './transport.ts';

/** What to do about a request that went wrong: up to `tries` in all, and then give up with `failure`. */
interface Fault {
  readonly kind: string;
  readonly tries: number;
  /** The first pause, which doubles each time, unless the service has named one. */
  readonly pauseMs: number;
  readonly askedMs?: number;
  readonly failure: Failure;
}

interface Target {
  readonly url: string;
  readonly model: string;
  readonly timeoutSeconds: number;
}

const LONGEST_WAIT_MS = 90_000;
/** Gemini says this with a 400. */
const BAD_KEY = /API key (not valid|expired)|pass a valid API key/i;
/** Anthropic says the last but one with a 400, and OpenRouter the last with a 403. */
const BILLING =
  /insufficient_quota|credit_balance_exhausted|(spend|usage)_limit_exceeded|credit balance is too low|key limit exceeded/i;
const TOO_LONG =
  /context_length_exceeded|exceed_context_size|context (length|size|window)|request too large|too large to|prompt is too long|input token count.*exceeds/i;
const FILTERED = /content_filter|content_policy|invalid_prompt|moderation|flagged/i;

/** Whether a service's moderation stopped this one prompt, which says nothing of the next. */
export function isFiltered({ status, error }: APIError): boolean {
  return (status === 400 || status === 403) && FILTERED.test(JSON.stringify(error ?? ''));
}

function causesOf(error: unknown): string[] {
  if (!(error instanceof Error)) return [];
  return ['code' in error ? String(error.code) : error.message, ...causesOf(error.cause)];
}

function askedWait(headers: Headers | undefined): number | undefined {
  const after = headers?.get('retry-after') ?? '';
  const waits = [
    Number.parseFloat(headers?.get('retry-after-ms') ?? ''),
    Number.parseFloat(after) * 1000,
    Date.parse(after) - Date.now(),
  ];
  const wait = waits.find(Number.isFinite);
  return wait === undefined ? undefined : Math.max(0, wait);
}

function unanswered(error: unknown, { url, timeoutSeconds }: Target): Fault {
  const causes = causesOf(error);
  const down = (what: string, fix: string): Failure =>
    new Failure('MODEL_DOWN', `The model server at ${url} ${what}: ${fix}.`, {
      cause: error,
      remedy: { action: 'CONFIGURE_SERVER' },
    });
  if (error instanceof Error && error.cause instanceof OversizeReply) {
    const failure = down(`sent a reply of over ${error.cause.megabytes} MB`, 'check its log and OPENAI_BASE_URL');
    return { kind: 'oversize', tries: 2, pauseMs: 100, failure };
  }
  const absent = causes.find((cause) =>
    /ECONNREFUSED|ENOTFOUND|EAI_AGAIN|UNREACH|CONNECT_TIMEOUT|CERT|SSL|bad port/.test(cause),
  );
  if (absent) {
    const failure = down(`cannot be reached (${absent})`, 'start it, or correct OPENAI_BASE_URL');
    return { kind: 'absent', tries: 3, pauseMs: 250, failure };
  }
  if (error instanceof APIConnectionTimeoutError || causes.some((cause) => cause.endsWith('_TIMEOUT'))) {
    const fix = 'if it is only slow, raise WORLDFORGE_MODEL_TIMEOUT or lower WORLDFORGE_MODEL_CONCURRENCY';
    return { kind: 'hang', tries: 3, pauseMs: 0, failure: down(`gave no whole answer in ${timeoutSeconds} s`, fix) };
  }
  const failure = down('keeps breaking off, or is no OpenAI-compatible API', 'check its log and OPENAI_BASE_URL');
  return { kind: 'broken', tries: 7, pauseMs: 100, failure };
}

export function faultOf(error: unknown, target: Target): Fault {
  if (!(error instanceof APIError) || error.status === undefined) return unanswered(error, target);
  const { url, model } = target;
  const { status, code, type } = error;
  const said = error.message.replace(/\s+/g, ' ').replace(/\.$/, '').slice(0, 200);
  const fail = (failureCode: FailureCode, message: string): Failure =>
    new Failure(failureCode, `The model server at ${url} ${message}.`, { remedy: { action: 'CONFIGURE_SERVER' } });
  const final = (failure: Failure): Fault => ({ kind: 'final', tries: 1, pauseMs: 0, failure });

  // The service's own words are left out here, because they quote the key.
  if (status === 401 || BAD_KEY.test(said))
    return final(fail('MODEL_KEY_REFUSED', 'refused the key: check OPENAI_API_KEY'));
  if (status === 402 || BILLING.test(`${type} ${code} ${said}`)) {
    return final(fail('MODEL_BILLING', 'says that the account is out of credit: add credit or raise its limit'));
  }
  if (status === 413 || TOO_LONG.test(`${type} ${code} ${said}`)) {
    return final(
      fail('MODEL_INPUT_TOO_LONG', `found the input too long for ${model} (${said}): raise its context size`),
    );
  }
  if (status === 403 || status === 404) {
    return final(fail('MODEL_NOT_FOUND', `does not offer ${model} (${said}): check that name and OPENAI_BASE_URL`));
  }
  const askedMs = askedWait(error.headers);
  const patient = (askedMs ?? 0) <= LONGEST_WAIT_MS;
  if (status === 429) {
    const failure = fail('MODEL_RATE_LIMITED', 'keeps refusing for rate: wait, or lower WORLDFORGE_MODEL_CONCURRENCY');
    return { kind: 'rate', tries: patient ? 7 : 1, pauseMs: 1000, askedMs, failure };
  }
  if (status >= 500 || status === 408 || status === 409) {
    const failure = fail('MODEL_DOWN', `is failing (${said}): run this again when it is back`);
    return { kind: 'broken', tries: patient ? 7 : 1, pauseMs: 100, askedMs, failure };
  }
  const fix = /reasoning|thinking/i.test(said)
    ? 'change or unset WORLDFORGE_MODEL_REASONING'
    : `check that ${model} suits this use`;
  return final(fail('MODEL_REQUEST_REFUSED', `refused the request (${said}): ${fix}`));
}
