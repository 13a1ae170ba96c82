import { createHmac, randomBytes } from 'node:crypto';
import { z } from 'zod';
import type { Transaction, Webhook } from '../../platform/database/database.ts';
import { Failure } from '../../platform/failure.ts';
import type { Platform } from '../../platform/platform.ts';

export const CALL_WEBHOOK = 'call-webhook';
/** The waits double from one second, so the last try comes about nine hours after the first. */
export const WEBHOOK_RETRIES = 15;

const TIMEOUT_MS = 10_000;
const MOST_WEBHOOKS = 20;
const SECRET_PREFIX = 'whsec_';

export const webhookCallSchema = z.object({ webhookId: z.string(), id: z.string(), body: z.string() });

export interface Notification {
  /** The same for a repeat of the same news. */
  readonly id: string;
  readonly type: `week.${'published' | 'held' | 'failed'}` | `approval.${'cancelled' | 'blocked' | 'failed'}`;
  /** One sentence. Chat tools show a field of this name as the message. */
  readonly text: string;
  readonly data: object;
}

export async function addWebhook({ db }: Platform, url: string, by: string): Promise<Webhook> {
  const address = URL.canParse(url) ? new URL(url) : undefined;
  if (!address || !/^https?:$/.test(address.protocol) || address.username || address.password || url.length > 2000) {
    throw new Failure('BAD_INPUT', 'Give the webhook an http:// or https:// address, with no name or password in it.');
  }
  if ((await db.webhook.count()) >= MOST_WEBHOOKS) {
    throw new Failure('TOO_MANY_WEBHOOKS', `There are already ${MOST_WEBHOOKS} webhooks: remove one first.`);
  }
  const secret = `${SECRET_PREFIX}${randomBytes(32).toString('base64')}`;
  return db.webhook.create({ data: { url: address.href, secret, createdBy: by } });
}

export async function removeWebhook({ db }: Platform, id: string): Promise<Webhook> {
  const webhook = await db.webhook.findUnique({ where: { id } });
  if (!webhook) throw new Failure('NOT_FOUND', `No webhook has the id ${id}: list the webhooks to find it.`);
  await db.webhook.deleteMany({ where: { id } });
  return webhook;
}

/** Every webhook is called if, and once, the transaction commits. */
export async function notify({ jobs, now }: Platform, tx: Transaction, { id, ...news }: Notification): Promise<void> {
  const body = JSON.stringify({ ...news, timestamp: now() });
  for (const { id: webhookId } of await tx.webhook.findMany()) {
    await jobs.enqueue(CALL_WEBHOOK, { webhookId, id, body }, { by: 'webhook', tx });
  }
}

/** Signed as the Standard Webhooks specification says. Any error here has the job tried again. */
export async function callWebhook(
  { db }: Platform,
  { webhookId, id, body }: z.infer<typeof webhookCallSchema>,
): Promise<void> {
  const webhook = await db.webhook.findUnique({ where: { id: webhookId } });
  if (!webhook) return;
  const timestamp = String(Math.floor(Date.now() / 1000));
  const key = Buffer.from(webhook.secret.slice(SECRET_PREFIX.length), 'base64');
  const signature = createHmac('sha256', key).update(`${id}.${timestamp}.${body}`).digest('base64');
  const problem = await fetch(webhook.url, {
    method: 'POST',
    headers: {
      'content-type': 'application/json',
      'webhook-id': id,
      'webhook-timestamp': timestamp,
      'webhook-signature': `v1,${signature}`,
    },
    body,
    redirect: 'manual',
    signal: AbortSignal.timeout(TIMEOUT_MS),
  }).then(
    async (response) => {
      await response.body?.cancel();
      return response.ok ? null : `It answered ${response.status}.`;
    },
    () => 'It could not be reached in time.',
  );
  await db.webhook.updateMany({ where: { id: webhookId }, data: { problem } });
  if (problem) throw new Error(`The webhook ${webhookId} was not delivered. ${problem}`);
}
