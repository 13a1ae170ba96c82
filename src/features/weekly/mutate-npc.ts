import { randomStream } from '../../algorithms/random/stream.ts';
import type { Npc } from '../../domain/entities/entity.ts';
import { MUTATION_LEVELS, type MutationLevel } from '../../domain/entities/shared-fields.ts';
import { isLocked } from '../../domain/story/field-locks.ts';
import { get, type World } from '../../domain/world/world.ts';
import type { WritingTask } from '../writing/run-tasks.ts';
import { driveFrom, nearbyOf, placeOf, sheetOf } from '../writing/subjects.ts';
import { queryFor } from '../writing/tasks/people.ts';
import type { WritingRun } from '../writing/writing-run.ts';

/** Someone who could be rewritten every time would have no character left, so most changes are shallower than allowed. */
const DEPTHS: readonly MutationLevel[] = ['minor', 'minor', 'minor', 'minor', 'major', 'major', 'major', 'rewrite'];
const MOVES_WITH_A_NEW_AIM = 0.3;

export interface Background {
  readonly pastGoals: readonly string[];
  readonly playerNotes: readonly string[];
  /** What has just come out about them, and the goal that it hid. */
  readonly revealed?: { readonly statement: string; readonly trueGoal: string | null };
}

export function mutationTask(
  run: WritingRun,
  world: World,
  npc: Npc,
  { revealed, ...background }: Background,
): WritingTask<'mutation'> {
  const random = randomStream(run.seed, run.week, 'depth', npc.id);
  const wanted = revealed ? 'major' : random.pick(DEPTHS);
  const locked = (...fields: string[]): boolean => isLocked(run.fieldLocks, npc.id, ...fields);
  const limits = [wanted, npc.mutationLevel, locked('aim') && 'minor', locked('role', 'personality') && 'major'];
  const level = MUTATION_LEVELS.find((depth) => limits.includes(depth)) ?? 'minor';
  const roads = get(world, 'location', npc.locationId).connections.filter(
    (id) => !get(world, 'location', id).departing,
  );
  const moves = level !== 'minor' && !locked('locationId') && roads.length > 0 && random.chance(MOVES_WITH_A_NEW_AIM);
  const locationId = moves ? random.pick(roads) : npc.locationId;
  return {
    pass: 'mutation',
    identity: npc.id,
    query: queryFor(npc),
    subject: (now) => ({
      npc: { ...sheetOf(now, npc.id), place: placeOf(now, locationId) },
      level,
      nearby: nearbyOf(now, locationId),
      ...background,
      takenGoals: now.npcs.filter(({ id }) => id !== npc.id).map(({ goal }) => goal),
      revealed: revealed ? [revealed.statement] : [],
    }),
    propose: (answer, provenance, now) => {
      const { role, personality } = answer;
      const drive = driveFrom(now, run.profile, { ...answer, goal: revealed?.trueGoal ?? answer.goal });
      return { put: [{ ...npc, ...drive, role, personality, locationId, changedInWeek: run.week, provenance }] };
    },
  };
}
