import { askPlanner } from '../gate/proof/prover.ts';
import { Failure } from '../platform/failure.ts';
import type { Platform } from '../platform/platform.ts';
import { findLatestPackage } from '../publish/version.ts';
import { loadWorld } from '../seasons/snapshots.ts';
import { type Board, boardOf } from '../story/proof/board.ts';
import type { ActionRuling } from '../story/proof/mediate-action.ts';
import { type Deed, objectOf } from '../story/proof/steps.ts';
import { visibleIn } from '../world/visible.ts';
import { findEntity } from '../world/world.ts';
import { LARGEST_BATCH } from './record-events.ts';

/** A player's newest events, which is many seasons' worth. */
const MOST_EVENTS = 5000;

export interface ActionQuestion {
  readonly playerId: string;
  readonly action: Deed;
  /** What the player has done since the last event that was recorded, oldest first. */
  readonly unrecorded: readonly Deed[];
}

/** Rules on a player's next action, against the newest package. It records nothing. */
export async function ruleOnAction(
  platform: Platform,
  { playerId, action, unrecorded }: ActionQuestion,
): Promise<ActionRuling & { board: Board }> {
  const { db } = platform;
  if (unrecorded.length > LARGEST_BATCH) {
    throw new Failure('BATCH_TOO_LARGE', `unrecorded has over ${LARGEST_BATCH} events: record them first.`);
  }
  const published = await findLatestPackage(db);
  if (!published) throw new Failure('NO_LIVE_SEASON', 'Nothing is published yet: approve a season first.');
  const world = visibleIn(await loadWorld(db, published.snapshotId));
  // To allow an action because its id was mistyped would be the wrong answer.
  const object = objectOf(action);
  if (object !== undefined && !findEntity(world, object ?? '')) {
    const problem = object ? `names ${object}, which is not in the newest package` : 'does not say what it is done to';
    throw new Failure('BAD_INPUT', `The ${action.type} action ${problem}: see PlayerEventType for its fields.`);
  }

  const recorded = await db.playerEvent.findMany({
    where: { playerId, type: { not: 'TALK' } },
    select: { type: true, npcId: true, questKey: true, targetId: true },
    orderBy: [{ occurredAt: 'desc' }, { id: 'desc' }],
    take: MOST_EVENTS,
  });
  const board = boardOf(world);
  return {
    board,
    ...(await askPlanner(platform, 'mediateAction', board, [...recorded.reverse(), ...unrecorded], action)),
  };
}
