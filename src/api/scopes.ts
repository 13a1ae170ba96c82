import { type Entity, identityOf } from '../domain/entities/entity.ts';
import { groupBy } from '../domain/world/groups.ts';
import type { World } from '../domain/world/world.ts';
import { entitiesOf, findEntity, perWorld } from '../domain/world/world.ts';
import { readSeason } from '../features/review/read-season.ts';
import { builtSnapshotId } from '../features/snapshots/held-week.ts';
import { Failure } from '../platform/failure.ts';
import type { Context } from './context.ts';
import { joinId, LIVE, splitId } from './ids.ts';
import { can } from './permissions.ts';
import { type View, viewIn } from './view.ts';
import { weeksOpenTo } from './visible-weeks.ts';

const holdersOfTexts = perWorld((world) =>
  groupBy(entitiesOf(world), (entity) => ('key' in entity && 'id' in entity ? entity.id : [])),
);

/** The lines, or other things with a key beside their id, whose id is this: it means their text. */
function holdersOf(world: World, textId: string): Entity[] {
  return holdersOfTexts(world).get(textId) ?? [];
}

/** What the API calls something that has this plain id. Only what came with a view is of a world. */
export function scopedId(thing: unknown, plain: string): string {
  const { view, key }: { view?: View; key?: string } = Object(thing);
  if (!view) return plain;
  return joinId({ plain, scope: view.scope, key: key && holdersOf(view.world, plain).length > 1 ? key : undefined });
}

/** The entity that an id names in the view of its scope. */
export function entityWithId({ world }: View, id: string): Entity | undefined {
  const { plain, key } = splitId(id);
  const holders = holdersOf(world, plain);
  return findEntity(world, plain) ?? (key ? holders.find((holder) => identityOf(holder) === key) : holders[0]);
}

/** A week still to come, as `reading` foresees it on the branch with these options. */
export const foreseenView = (view: View, world: World, choose: readonly string[]): View => ({
  ...view,
  scope: [view.scope, world.story.week, ...choose.map((called) => called.trim())].join('~'),
  world,
  whole: world,
  foreseenFrom: view.world,
});

/** What an edit or a mark was made to, with the ids of the season or held week that now has it, so that caches follow. */
export async function workingViewOf(context: Context, place: Pick<View, 'seasonId' | 'snapshotId'>): Promise<View> {
  const { db } = context.app;
  const { seasonId, snapshotId } = place;
  const holder =
    (await db.season.findUnique({ where: { headId: snapshotId } })) ??
    (await db.week.findFirst({ where: { seasonId, snapshotId, status: 'HELD' } }));
  return viewIn(context, holder ?? { seasonId, snapshotId });
}

/** A role without secrets reaches heads, revisions, packages and published weeks, and no held week or proposal. */
async function snapshotInReach({ app: { db }, caller }: Context, id: string) {
  const published = { status: 'PUBLISHED' } as const;
  const snapshot = await db.snapshot.findUnique({
    where: { id },
    select: {
      seasonId: true,
      week: true,
      headOf: { select: { id: true } },
      approval: { select: { id: true } },
      _count: { select: { packages: true, weeksBuilt: { where: published }, weeksBased: { where: published } } },
    },
  });
  if (!snapshot) return null;
  const { seasonId, week: number, headOf, approval, _count } = snapshot;
  const place = { seasonId, snapshotId: id };
  if (can(caller, 'secrets') || headOf || approval || Object.values(_count).some(Boolean)) return place;
  const week = await db.week.findFirst({ where: { seasonId, number, ...published } });
  return week && (await builtSnapshotId(db, week)) === id ? place : null;
}

async function holderOf(context: Context, scope: string) {
  const { db } = context.app;
  const [kind, id = ''] = scope.split(':');
  if (scope === LIVE) return db.season.findFirst({ where: { status: 'LIVE' } });
  if (kind === 'season') return db.season.findUnique({ where: { id } });
  if (kind === 'snapshot') return snapshotInReach(context, id);
  return kind === 'week' ? db.week.findFirst({ where: { id, ...weeksOpenTo(context) } }) : null;
}

/** The world that a scope names. Null if there is none, or no other query would show it to the caller. */
export async function viewInScope(context: Context, scope: string): Promise<View | null> {
  const [stored = '', week, ...choose] = scope.split('~');
  const holder = can(context.caller, 'read') ? await holderOf(context, stored) : null;
  const view = holder && (await viewIn(context, holder));
  if (!view || week === undefined) return view;
  if (!can(context.caller, 'secrets')) return null;
  const weeks = await readSeason(context.app.db, view, choose).catch((error: unknown) => {
    // The branch has been closed since.
    if (error instanceof Failure && error.code === 'BAD_INPUT') return [];
    throw error;
  });
  const read = weeks.find(({ world }) => String(world.story.week) === week);
  return read ? foreseenView(view, read.world, choose) : null;
}
