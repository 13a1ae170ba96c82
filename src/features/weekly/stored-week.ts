import { z } from 'zod';
import type { Crowd } from '../../domain/director/intent/crowd.ts';
import { crowdSchema, NO_CROWD } from '../../domain/director/intent/crowd.ts';
import type { Pacing } from '../../domain/director/pacing/pace.ts';
import { pacingSchema } from '../../domain/director/pacing/pace.ts';
import { turnSchema } from '../../domain/entities/subplot.ts';
import type { NpcScore } from '../../domain/story/selection.ts';
import { pressureSchema } from '../../domain/story/selection.ts';
import type { SubplotMove } from '../../domain/story/subplots.ts';
import type { Selection, Week } from '../../platform/database/database.ts';
import { readStored, storable, versioned } from '../../platform/database/stored-json.ts';
import { readEntityOf, writeEntity } from '../snapshots/stored-entities.ts';

/** The subplot is an entity, with a version of its own. */
const TURN = versioned('turn', z.object({ turn: turnSchema, subplot: z.looseObject({}) }), []);
const CROWD = versioned('crowd', crowdSchema, []);
const PACING = versioned('pacing', pacingSchema, []);

export const STORED_WITH_A_WEEK = [TURN, CROWD, PACING];

export const writeTurns = (turns: readonly SubplotMove[]): object =>
  storable(turns.map(({ turn, subplot }) => TURN.write({ turn, subplot: { ...writeEntity(subplot) } })));

export const writeCrowdAndPacing = (crowd: Crowd, pacing: Pacing): { crowd: object; pacing: object } => ({
  crowd: storable(CROWD.write(crowd)),
  pacing: storable(PACING.write(pacing)),
});

export function turnsOf(week: Pick<Week, 'turns'>): SubplotMove[] {
  return readStored(z.array(z.unknown()), week.turns, 'turns').map((json) => {
    const { turn, subplot } = TURN.read(json);
    return { turn, subplot: readEntityOf('subplot', subplot) };
  });
}

export const crowdOf = ({ crowd }: Pick<Week, 'crowd'>): Crowd => (crowd === null ? NO_CROWD : CROWD.read(crowd));

/** Without the turns that the gate refused or a person dropped. Null in week 0, where nothing takes a turn. */
export function pacingOf(week: Pick<Week, 'pacing' | 'turns'>): Pacing | null {
  if (week.pacing === null) return null;
  const pacing = PACING.read(week.pacing);
  const stood = new Set(turnsOf(week).map(({ subplot }) => subplot.id));
  return { ...pacing, choices: pacing.choices.filter(({ subplotId }) => stood.has(subplotId)) };
}

export const pressureOf = ({ pressure }: Pick<Selection, 'pressure'>): NpcScore['pressure'] =>
  readStored(pressureSchema, pressure, 'pressure');
