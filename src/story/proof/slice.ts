import { type Board, type BoardQuest, perBoard } from './board.ts';

function lookUp(find: (board: Board) => [string, ReadonlySet<string>][]) {
  const table = perBoard((board) => new Map(find(board)));
  return (board: Board, key: string): ReadonlySet<string> => table(board).get(key) ?? new Set();
}

function closure(roots: readonly (string | null)[], next: ReadonlyMap<string, readonly (string | null)[]>) {
  const reached = new Set(roots.filter((id) => id !== null && next.has(id)) as string[]);
  for (const id of reached) {
    for (const other of next.get(id) ?? []) if (other !== null && next.has(other)) reached.add(other);
  }
  return reached;
}

const propNeeds = perBoard(
  ({ items, locks, facts }) =>
    new Map<string, (string | null)[]>([
      ...items.map(({ id, lockId }): [string, (string | null)[]] => [id, [lockId]]),
      ...locks.map(({ id, keyItemId, factId }): [string, (string | null)[]] => [id, [keyItemId, factId]]),
      ...facts.map(({ id }): [string, []] => [id, []]),
    ]),
);

/** The items, locks and facts that a quest uses, directly or to get at others. */
export const propsUsed = lookUp((board) =>
  board.quests.map(({ key, objectives }) => {
    const named = objectives.flatMap(({ itemId, lockId, factId }) => [itemId, lockId, factId]);
    return [key, closure(named, propNeeds(board))];
  }),
);

/** The quests to finish first, directly or not. As in the client, one that is no longer offered is waived. */
export const awaited = lookUp((board) => {
  const open = board.quests.filter(({ state }) => state === 'open');
  const next = new Map(open.map(({ key, prerequisites }) => [key, prerequisites]));
  return open.map(({ key, prerequisites }) => [key, closure(prerequisites, next)]);
});

/** The other quests that can get in this one's way: they use one of its props, or defeat someone who knows its facts. */
export const rivalsOf = lookUp((board) => {
  const knownBy = new Map(board.facts.map((fact) => [fact.id, fact.knownBy]));
  const touching = new Map<string | null, string[]>();
  for (const { key, objectives } of board.quests) {
    const foes = objectives.filter(({ verb }) => verb === 'defeat').map(({ npcId }) => npcId);
    for (const id of [...propsUsed(board, key), ...foes]) touching.set(id, [...(touching.get(id) ?? []), key]);
  }
  return board.quests.map(({ key }) => {
    const relied = [...propsUsed(board, key)].flatMap((id) => [id, ...(knownBy.get(id) ?? [])]);
    return [key, new Set(relied.flatMap((id) => touching.get(id) ?? []).filter((other) => other !== key))];
  });
});

/** Chapters before the rest, and each quest after those that it waits for. */
export function inPlayOrder(board: Board): BoardQuest[] {
  const depth = ({ key }: BoardQuest): number => awaited(board, key).size;
  const quests = board.quests.toSorted((a, b) => depth(a) - depth(b));
  const chapters = quests
    .filter(({ chapterId }) => chapterId !== null)
    .flatMap((chapter) => [...quests.filter(({ key }) => awaited(board, chapter.key).has(key)), chapter]);
  return [...new Set([...chapters, ...quests])];
}

/** The part of the board that these quests are played on. Other quests that they wait for count as done. */
function narrowed(board: Board, keys: readonly string[], moreProps: readonly string[] = []): Board {
  const quests = board.quests
    .filter(({ key }) => keys.includes(key))
    .map((quest) => ({ ...quest, prerequisites: keys.filter((key) => awaited(board, quest.key).has(key)) }));
  const objectives = quests.flatMap((quest) => quest.objectives);
  const props = new Set([
    ...keys.flatMap((key) => [...propsUsed(board, key)]),
    ...closure(moreProps, propNeeds(board)),
  ]);
  const items = board.items.filter(({ id }) => props.has(id));
  const facts = board.facts.filter(({ id }) => props.has(id));
  const people = new Set([
    ...quests.map(({ giverId }) => giverId),
    ...objectives.map(({ npcId }) => npcId),
    ...items.map(({ holderId }) => holderId),
    ...facts.flatMap(({ knownBy }) => knownBy),
  ]);
  return {
    locations: board.locations,
    npcs: board.npcs.filter(({ id }) => people.has(id)),
    vassals: board.vassals.filter((vassal) => objectives.some(({ vassalClass }) => vassalClass === vassal.class)),
    quests,
    items,
    // A key can be wasted on a lock that none of these quests needs.
    locks: board.locks.filter(({ id, keyItemId }) => props.has(id) || props.has(keyItemId ?? '')),
    facts,
  };
}

/** One quest with the rivals that can be played before it ends. Its size does not grow with the season's. */
export function sliceFor(board: Board, key: string, also: readonly string[] = []): Board {
  const rivals = [...rivalsOf(board, key)].filter((rival) => !awaited(board, rival).has(key));
  return narrowed(board, [...new Set([key, ...rivals, ...also])]);
}

/** A slice, with whatever its successor adds: players may have spent today what a quest needs only from tomorrow. */
export function widened(board: Board, slice: Board, successor: Board): Board {
  const keys = new Set([...slice.quests, ...successor.quests].map(({ key }) => key));
  const present = board.quests.map(({ key }) => key).filter((key) => keys.has(key));
  return narrowed(
    board,
    present,
    successor.items.map(({ id }) => id),
  );
}
