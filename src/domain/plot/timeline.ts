import type { Beat, Decision } from '../entities/entity.ts';
import { hasHappened, isOnBranch, visibleIn } from '../world/visible.ts';
import { apply, find, perWorld, type World } from '../world/world.ts';

/** Whether the outline fixed it, or else a week planned it. */
export const isMainPlot = ({ kind }: Beat): boolean => kind === 'chapter' || kind === 'outcome' || kind === 'reveal';

/** Within a week: what players decided, what the chapter makes of it, what comes out, and what people do about it all. */
const RANKS: Partial<Record<Beat['kind'], number>> = { outcome: -3, chapter: -2, reveal: -1 };

/** In the order that they happen. */
export const inOrder = (beats: readonly Beat[]): Beat[] =>
  beats.toSorted((a, b) => a.week - b.week || (RANKS[a.kind] ?? 0) - (RANKS[b.kind] ?? 0));

/** The public beats that have happened and that the world still holds, oldest first. This week's are among them. */
export const pastBeats = perWorld((world): readonly Beat[] =>
  inOrder(world.beats.filter((beat) => !beat.private && hasHappened(world, beat))),
);

/** The beats that the outline has in store, on any branch that is still open. */
export const comingBeats = (world: World): Beat[] => inOrder(world.beats.filter((beat) => !hasHappened(world, beat)));

export const knowsOf = ({ knownBy, npcIds }: Beat, npcId: string): boolean =>
  knownBy === null || knownBy.includes(npcId) || npcIds.includes(npcId);

/** Whom a beat takes out of the story. */
export const leavingIn = ({ effects }: Beat): string[] =>
  effects.flatMap(({ type, npcId }) => (type === 'leave' && npcId ? [npcId] : []));

/** Its people, and all whom it changes. */
export const peopleOf = ({ npcIds, effects }: Beat): string[] => [
  ...new Set([...npcIds, ...effects.flatMap(({ npcId }) => npcId ?? [])]),
];

/** The beats that an NPC's goal or a line rests on, and that a package therefore carries. */
export const namedBeatIds = ({ npcs, lines }: World): Set<string> =>
  new Set([...npcs.flatMap(({ beatId }) => beatId ?? []), ...lines.flatMap(({ beatIds }) => beatIds)]);

/** The world with no goal, reason or line naming a beat that has gone, or that players are not told of. */
export function namingOnlyPastBeats(world: World): World {
  const past = new Set(pastBeats(world).map(({ id }) => id));
  const put = [
    ...[...world.npcs, ...world.relationships].flatMap((entity) =>
      entity.beatId === null || past.has(entity.beatId) ? [] : { ...entity, beatId: null },
    ),
    ...world.lines.flatMap((line) => {
      const beatIds = line.beatIds.filter((id) => past.has(id));
      return beatIds.length < line.beatIds.length ? { ...line, beatIds } : [];
    }),
  ];
  return put.length > 0 ? apply(world, { put }) : world;
}

interface ShippedTimeline {
  readonly beats: readonly Beat[];
  readonly earlierBeats: readonly Beat[];
  readonly decisions: readonly Decision[];
}

/** What a package tells of the story. It names nobody who has left, and no cause that players have not met. */
export function shippedTimeline(whole: World): ShippedTimeline {
  const world = visibleIn(whole);
  const named = namedBeatIds(world);
  const untold = (id: string): boolean => find(whole, 'beat', id) !== undefined && !find(world, 'beat', id);
  const past = pastBeats(whole).map((beat) => ({
    ...beat,
    npcIds: beat.npcIds.filter((id) => find(world, 'npc', id)),
    causeIds: beat.causeIds.filter((id) => !untold(id)),
  }));
  const { week } = world.story;
  const opening = ({ chapterId }: Decision): number => find(world, 'chapter', chapterId)?.opensInWeek ?? -1;
  return {
    beats: past.filter((beat) => beat.week === week),
    earlierBeats: past.filter((beat) => beat.week < week && (beat.kind === 'outcome' || named.has(beat.id))),
    decisions: world.decisions
      .toSorted((a, b) => opening(a) - opening(b))
      .map((decision) => ({
        ...decision,
        options: decision.options.filter((option) => isOnBranch(world, option)),
      })),
  };
}

/** Whether it is of the main plot and known to all, so that every writer is told of it. */
export const isCommonPlot = (beat: Beat): boolean => isMainPlot(beat) && beat.knownBy === null;
