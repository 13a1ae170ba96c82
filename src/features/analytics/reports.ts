import type { Npc, Relationship } from '../../domain/entities/entity.ts';
import { isFactionCalled } from '../../domain/world/factions.ts';
import type { World } from '../../domain/world/world.ts';
import type { Prisma, Transaction } from '../../platform/database/database.ts';
import { Failure } from '../../platform/failure.ts';
import { readViolations } from '../gate/verdicts.ts';
import type { WeekRange } from '../snapshots/history.ts';
import { loadWorld } from '../snapshots/snapshots.ts';
import { type PublishedPoint, tensionHistories } from './tension-history.ts';

/** By id or by name. */
function npcCalled(world: World, called: string): Npc {
  const npc = world.npcs.find(({ id, name }) => id === called || name.toLowerCase() === called.toLowerCase());
  if (npc) return npc;
  throw new Failure('NOT_FOUND', `The season has no NPC called ${called}: list the NPCs to find the name or id.`);
}

export interface TensionScope {
  readonly npc?: string | null;
  readonly otherNpc?: string | null;
  readonly faction?: string | null;
}

export function tiesIn(world: World, { npc, otherNpc, faction }: TensionScope): Relationship[] {
  const members = world.npcs.filter((one) => faction && isFactionCalled(one.faction, faction));
  if (faction && members.length === 0)
    throw new Failure('NOT_FOUND', `Nobody in the season is known to serve ${faction}: check the name.`);
  const people = [npc, otherNpc].flatMap((called) => (called ? [[npcCalled(world, called)]] : []));
  const sides = [...people, ...(faction ? [members] : [])].map((side) => new Set(side.map(({ id }) => id)));
  return world.relationships.filter(({ sourceId, targetId }) =>
    sides.every((side) => side.has(sourceId) || side.has(targetId)),
  );
}

/** Over the relationships that touch all that the scope names, with factions as `world` has them. */
export async function tensionReport(
  db: Transaction,
  seasonId: string,
  world: World,
  ask: TensionScope & WeekRange,
): Promise<PublishedPoint[]> {
  // An edit that players have yet to get may have taken a relationship out of `world`.
  const latest = await db.package.findFirst({ where: { seasonId }, orderBy: { version: 'desc' } });
  const { relationships } = latest ? await loadWorld(db, latest.snapshotId) : world;
  const ids = tiesIn({ ...world, relationships }, ask).map(({ id }) => id);
  const [points = []] = await tensionHistories(db, seasonId, [ids], ask);
  return points;
}

/** The weeks of one season that the reader may see. */
type Weeks = Prisma.WeekWhereInput;

const weeksIn = (weeks: Weeks, { fromWeek, toWeek }: WeekRange): Weeks => ({
  ...weeks,
  number: { gte: fromWeek ?? undefined, lte: toWeek ?? undefined },
});

export function selectionReport(db: Transaction, weeks: Weeks, world: World, ask: { npc?: string | null } & WeekRange) {
  return db.selection.findMany({
    where: { week: weeksIn(weeks, ask), npcId: ask.npc ? npcCalled(world, ask.npc).id : undefined },
    include: { week: { select: { number: true } } },
    orderBy: [{ week: { number: 'asc' } }, { rank: 'asc' }],
  });
}

export interface RuleTally {
  readonly code: string;
  readonly refused: number;
  readonly repaired: number;
}

/** How many of the writer's tries each rule sent back, most first. */
export async function refusalReport(db: Transaction, weeks: Weeks, range: WeekRange): Promise<RuleTally[]> {
  const tries = await db.mutation.findMany({
    where: { week: weeksIn(weeks, range), status: { in: ['REFUSED', 'REPAIRED'] } },
    select: { status: true, violations: true },
  });
  const tallies = new Map<string, { code: string; refused: number; repaired: number }>();
  for (const { status, violations } of tries) {
    for (const code of new Set(readViolations(violations).map((violation) => violation.code))) {
      const tally = tallies.get(code) ?? { code, refused: 0, repaired: 0 };
      tally[status === 'REFUSED' ? 'refused' : 'repaired'] += 1;
      tallies.set(code, tally);
    }
  }
  return [...tallies.values()].sort(
    (a, b) => b.refused + b.repaired - a.refused - a.repaired || a.code.localeCompare(b.code),
  );
}

/** The world as players had it when the week ended, corrections included. For a held week, as it is staged. */
export async function worldAsOf(db: Transaction, weeks: Weeks, number: number): Promise<World> {
  const week = await db.week.findFirst({ where: { ...weeks, number } });
  if (!week) throw new Failure('NOT_FOUND', `The season has no week ${number}: name one that has been published.`);
  const where = { seasonId: week.seasonId, week: number };
  return loadWorld(db, ((await db.package.findFirst({ where, orderBy: { version: 'desc' } })) ?? week).snapshotId);
}
