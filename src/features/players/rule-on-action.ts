import type { ActionRuling } from '../../domain/quests/mediate-action.ts';
import { type Scenario, scenarioOf } from '../../domain/quests/scenario.ts';
import { type Deed, objectOf } from '../../domain/quests/steps.ts';
import { findEntity } from '../../domain/world/world.ts';
import { Failure } from '../../platform/failure.ts';
import type { Platform } from '../../platform/platform.ts';
import { askPlanner } from '../gate/proof/prover.ts';
import { REPLY } from './event.ts';
import { latestEvents, loadPlayedWorld } from './history.ts';
import { LARGEST_BATCH } from './read-batch.ts';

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
): Promise<ActionRuling & { scenario: Scenario }> {
  const { db } = platform;
  if (unrecorded.length > LARGEST_BATCH) {
    throw new Failure('BATCH_TOO_LARGE', `unrecorded has over ${LARGEST_BATCH} events: record them first.`);
  }
  const world = await loadPlayedWorld(db);
  // To allow an action because its id was mistyped would be the wrong answer.
  const object = objectOf(action);
  if (object !== undefined && !findEntity(world, object ?? '')) {
    const problem = object ? `names ${object}, which is not in the newest package` : 'does not say what it is done to';
    throw new Failure('BAD_INPUT', `The ${action.type} action ${problem}: see PlayerEventType for its fields.`);
  }

  const recorded = await latestEvents(db, playerId, ['TALK', REPLY]);
  const scenario = scenarioOf(world);
  return {
    scenario,
    ...(await askPlanner(platform, 'mediateAction', scenario, [...recorded, ...unrecorded], action)),
  };
}
