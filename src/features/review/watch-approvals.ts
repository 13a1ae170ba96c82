import { randomUUID } from 'node:crypto';
import { stringify } from 'safe-stable-stringify';
import type { Approval, Transaction } from '../../platform/database/database.ts';
import type { Platform } from '../../platform/platform.ts';
import { obstacleTo } from '../generation/opening.ts';
import { newsOf } from '../generation/scheduled-approval.ts';
import { notify } from '../publishing/webhooks.ts';
import { APPROVAL_CHANGED, SCHEDULED } from '../snapshots/approvals.ts';
import { readGrounds } from './approval-effect.ts';

/** Warns once when an approval for later is found bound to fail, and again only after it has been sound. */
async function check(platform: Platform, approval: Approval): Promise<void> {
  const obstacle = await obstacleTo(platform, approval);
  const warned = obstacle !== null;
  if (warned === approval.warned) return;
  await platform.db.$transaction(async (tx) => {
    const where = { id: approval.id, ...SCHEDULED, warned: !warned };
    if ((await tx.approval.updateMany({ where, data: { warned } })).count === 0) return;
    await platform.events.publish(APPROVAL_CHANGED, approval.id, tx);
    if (!obstacle) return;
    const { text, data } = newsOf(approval);
    await notify(platform, tx, {
      id: `blocked-${randomUUID()}`,
      type: 'approval.blocked',
      text: `${text} As things stand, it will fail (${obstacle.code}): the draft's page has the cause.`,
      data: { ...data, code: obstacle.code },
    });
  });
}

/** All that can put an obstacle in an approval's way, or take one out of it. */
async function stateOf(db: Transaction, approval: Approval): Promise<string> {
  return stringify([
    await readGrounds(db, approval),
    await db.loreVersion.findFirst(),
    await db.softLock.count({ where: { acceptedBy: { not: null } } }),
  ]);
}

/** Gives the function that checks each approval for later. A check builds a package, so it waits until something has moved. */
export function watchApprovals(platform: Platform): () => Promise<void> {
  let checked = new Set<string>();
  return async () => {
    const states = new Set<string>();
    for (const approval of await platform.db.approval.findMany({ where: SCHEDULED })) {
      const state = await stateOf(platform.db, approval);
      if (!checked.has(state)) await check(platform, approval);
      states.add(state);
    }
    checked = states;
  };
}
