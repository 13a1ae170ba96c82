import { LRUCache } from 'lru-cache';
import { scriptOf } from '../../domain/conversations/script.ts';
import type { ConversationKind } from '../../domain/entities/conversation.ts';
import type { Objective } from '../../domain/entities/vocabulary.ts';
import { awaitedObjectives } from '../../domain/format/objective-order.ts';
import { ENGLISH, filledIn } from '../../domain/format/wording.ts';
import { optionsOn } from '../../domain/plot/decisions.ts';
import { labelOf } from '../../domain/world/label.ts';
import { visibleIn } from '../../domain/world/visible.ts';
import { findEntity, type World } from '../../domain/world/world.ts';
import type { Package, Transaction } from '../../platform/database/database.ts';
import { loadWorld } from '../snapshots/snapshots.ts';

/** What an event can name. A `choice` is a decision's option, and a `reply` a conversation's. */
export type Nameable =
  'npc' | 'quest' | 'location' | 'fact' | 'item' | 'lock' | 'vassal' | 'choice' | 'conversation' | 'reply';

/** The first and last week in which a package had it. */
export interface Span {
  readonly firstWeek: number;
  readonly lastWeek: number;
}

export interface ShippedObjective {
  readonly text: string;
  /** The type of the event that meets it. */
  readonly type: string;
  /** The deeds that do, each as `TYPE object`. */
  readonly metBy: readonly string[];
  /** The indices of those that must be met first. */
  readonly awaits: readonly number[];
}

export interface ShippedQuest extends Span {
  readonly key: string;
  readonly title: string;
  readonly objectives: readonly ShippedObjective[];
}

export interface ShippedOption extends Span {
  readonly optionId: string;
  readonly text: string;
}

export interface ShippedConversation extends Span {
  readonly key: string;
  readonly kind: ConversationKind;
  readonly npcId: string;
  readonly label: string;
  readonly opening: string;
  readonly options: ReadonlyMap<string, ShippedOption>;
}

type Release = Pick<Package, 'version' | 'snapshotId' | 'week' | 'releasedAt' | 'rolledBackTo'>;

/** All that any of a season's packages has had, as it last was. So it holds nothing that players have not been told. */
export interface Shipped {
  readonly seasonId: string;
  /** Oldest first. */
  readonly releases: Release[];
  readonly kinds: Map<string, Nameable | 'other'>;
  readonly npcs: Map<string, Span & { readonly name: string }>;
  readonly quests: Map<string, ShippedQuest>;
  /** The keys of the quests that have an objective, by its `metBy`. */
  readonly questsAsking: Map<string, Set<string>>;
  readonly vassalClasses: Map<string, string>;
  readonly conversations: Map<string, ShippedConversation>;
}

const nothingOf = (seasonId: string): Shipped => ({
  seasonId,
  releases: [],
  kinds: new Map(),
  npcs: new Map(),
  quests: new Map(),
  questsAsking: new Map(),
  vassalClasses: new Map(),
  conversations: new Map(),
});

export const NOTHING_SHIPPED = nothingOf('');

function objectiveIn(world: World, objective: Objective, awaits: number[]): ShippedObjective {
  const { verb, locationId, npcId, itemId, lockId, factId, vassalClass } = objective;
  const named: Record<string, string | null> = { location: locationId, npc: npcId, item: itemId, lock: lockId };
  const text = filledIn(
    ENGLISH[verb === 'hire' ? (`objective.hire.${vassalClass ?? 'sage'}` as const) : (`objective.${verb}` as const)],
    (placeholder) => {
      const entity = findEntity(world, named[placeholder] ?? '');
      return entity && labelOf(world, entity);
    },
  );
  const objects = {
    reach: locationId,
    learn: factId,
    obtain: itemId,
    deliver: itemId,
    unlock: lockId,
    defeat: npcId,
    hire: vassalClass,
  };
  const type = verb.toUpperCase();
  const name = `${type} ${objects[verb]}`;
  // A game need not say who told a fact.
  const metBy = verb === 'learn' && npcId ? [`${name} from ${npcId}`, `${name} from anyone`] : [name];
  return { text, type, metBy, awaits };
}

function add(shipped: Shipped, release: Release, world: World): void {
  const { kinds, npcs, quests, questsAsking, vassalClasses, conversations } = shipped;
  const spanning = (known?: Span): Span => ({ firstWeek: known?.firstWeek ?? release.week, lastWeek: release.week });
  shipped.releases.push(release);
  const others = [
    ...[world.chapters, world.decisions, world.beats, world.lines].flat().map(({ id }) => id),
    ...world.remarks.map(({ key }) => key),
  ];
  for (const id of others) if (!kinds.has(id)) kinds.set(id, 'other');
  for (const list of [world.npcs, world.locations, world.facts, world.items, world.locks, world.vassals])
    for (const { id, type } of list) kinds.set(id, type);
  for (const decision of world.decisions) for (const { id } of optionsOn(world, decision)) kinds.set(id, 'choice');
  for (const { id, name } of world.npcs) npcs.set(id, { name, ...spanning(npcs.get(id)) });
  for (const vassal of world.vassals) vassalClasses.set(vassal.id, vassal.class);
  for (const { key, title, state, objectives: asked } of world.quests) {
    kinds.set(key, 'quest');
    // A retired quest has lost its objectives, and can no longer be played.
    if (state === 'retired') continue;
    const objectives = asked.map((objective, at) => objectiveIn(world, objective, awaitedObjectives(asked, at)));
    quests.set(key, { key, title, objectives, ...spanning(quests.get(key)) });
    for (const name of objectives.flatMap(({ metBy }) => metBy))
      questsAsking.set(name, (questsAsking.get(name) ?? new Set()).add(key));
  }
  for (const conversation of world.conversations) {
    const { key, kind, npcId } = conversation;
    const [known, nodes] = [conversations.get(key), scriptOf(world, conversation)];
    const options = new Map(known?.options);
    for (const { id, text } of nodes.flatMap((node) => node.options)) {
      kinds.set(id, 'reply');
      options.set(id, { optionId: id, text, ...spanning(options.get(id)) });
    }
    kinds.set(key, 'conversation');
    conversations.set(key, {
      key,
      kind,
      npcId,
      label: labelOf(world, conversation),
      opening: nodes[0]?.text ?? '',
      options,
      ...spanning(known),
    });
  }
}

const seasons = new LRUCache<string, Shipped>({ max: 100 });

type Newest = Pick<Package, 'seasonId' | 'version' | 'snapshotId'>;

/** Reads only the packages that this process has not read yet. */
export async function loadShipped(db: Transaction, newest: Newest): Promise<Shipped> {
  const { seasonId } = newest;
  const isSame = (a?: Omit<Newest, 'seasonId'>, b?: Omit<Newest, 'seasonId'>): boolean =>
    a?.version === b?.version && a?.snapshotId === b?.snapshotId;
  const known = seasons.get(seasonId);
  if (known && isSame(known.releases.at(-1), newest)) return known;

  const releases = await db.package.findMany({
    where: { seasonId },
    select: { version: true, snapshotId: true, week: true, releasedAt: true, rolledBackTo: true },
    orderBy: { version: 'asc' },
  });
  const begun = seasons.get(seasonId);
  const shipped = begun?.releases.every((release, at) => isSame(release, releases[at])) ? begun : nothingOf(seasonId);
  seasons.set(seasonId, shipped);
  for (const [at, release] of releases.entries()) {
    if (at < shipped.releases.length) continue;
    const world = await loadWorld(db, release.snapshotId);
    // Another request may have read it meanwhile.
    if (at === shipped.releases.length) add(shipped, release, visibleIn(world));
  }
  return shipped;
}

/** Every season that has been live, oldest first. */
export async function loadAllShipped(db: Transaction): Promise<Shipped[]> {
  const newest = await db.$queryRaw<Newest[]>`
    SELECT "seasonId", version, "snapshotId" FROM "Package"
    WHERE version IN (SELECT max(version) FROM "Package" GROUP BY "seasonId") ORDER BY version`;
  const all: Shipped[] = [];
  for (const release of newest) all.push(await loadShipped(db, release));
  return all;
}

/** The week that was live at a moment. What is dated before the season began belongs to its newest week. */
export const weekAt = ({ releases }: Shipped, moment: Date): number =>
  (releases.findLast(({ releasedAt }) => releasedAt.getTime() <= moment.getTime()) ?? releases.at(-1))?.week ?? 0;
