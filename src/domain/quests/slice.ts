import { perScenario, type Scenario, type ScenarioQuest } from './scenario.ts';

function lookUp(find: (scenario: Scenario) => [string, ReadonlySet<string>][]) {
  const table = perScenario((scenario) => new Map(find(scenario)));
  return (scenario: Scenario, key: string): ReadonlySet<string> => table(scenario).get(key) ?? new Set();
}

function closure(roots: readonly (string | null)[], next: ReadonlyMap<string, readonly (string | null)[]>) {
  const reached = new Set(roots.filter((id) => id !== null && next.has(id)) as string[]);
  for (const id of reached) {
    for (const other of next.get(id) ?? []) if (other !== null && next.has(other)) reached.add(other);
  }
  return reached;
}

const propNeeds = perScenario(
  ({ items, locks, facts }) =>
    new Map<string, (string | null)[]>([
      ...items.map(({ id, lockId }): [string, (string | null)[]] => [id, [lockId]]),
      ...locks.map(({ id, keyItemId, factId }): [string, (string | null)[]] => [id, [keyItemId, factId]]),
      ...facts.map(({ id }): [string, []] => [id, []]),
    ]),
);

/** The items, locks and facts that a quest uses, directly or to get at others. */
export const propsUsed = lookUp((scenario) =>
  scenario.quests.map(({ key, objectives }) => {
    const named = objectives.flatMap(({ itemId, lockId, factId }) => [itemId, lockId, factId]);
    return [key, closure(named, propNeeds(scenario))];
  }),
);

/** The quests to finish first, directly or not. As in the client, one that is no longer offered is waived. */
export const awaited = lookUp((scenario) => {
  const open = scenario.quests.filter(({ state }) => state === 'open');
  const next = new Map(open.map(({ key, prerequisites }) => [key, prerequisites]));
  return open.map(({ key, prerequisites }) => [key, closure(prerequisites, next)]);
});

/** The other quests that can get in this one's way: they use one of its props, or defeat someone who knows its facts. */
export const rivalsOf = lookUp((scenario) => {
  const knownBy = new Map(scenario.facts.map((fact) => [fact.id, fact.knownBy]));
  const touching = new Map<string | null, string[]>();
  for (const { key, objectives } of scenario.quests) {
    const foes = objectives.filter(({ verb }) => verb === 'defeat').map(({ npcId }) => npcId);
    for (const id of [...propsUsed(scenario, key), ...foes]) touching.set(id, [...(touching.get(id) ?? []), key]);
  }
  return scenario.quests.map(({ key }) => {
    const relied = [...propsUsed(scenario, key)].flatMap((id) => [id, ...(knownBy.get(id) ?? [])]);
    return [key, new Set(relied.flatMap((id) => touching.get(id) ?? []).filter((other) => other !== key))];
  });
});

/** Chapters before the rest, and each quest after those that it waits for. */
export function inPlayOrder(scenario: Scenario): ScenarioQuest[] {
  const depth = ({ key }: ScenarioQuest): number => awaited(scenario, key).size;
  const quests = scenario.quests.toSorted((a, b) => depth(a) - depth(b));
  const chapters = quests
    .filter(({ chapterId }) => chapterId !== null)
    .flatMap((chapter) => [...quests.filter(({ key }) => awaited(scenario, chapter.key).has(key)), chapter]);
  return [...new Set([...chapters, ...quests])];
}

/** The part of the scenario that these quests are played on. Other quests that they wait for count as done. */
function narrowed(scenario: Scenario, keys: readonly string[], moreProps: readonly string[] = []): Scenario {
  const quests = scenario.quests
    .filter(({ key }) => keys.includes(key))
    .map((quest) => ({ ...quest, prerequisites: keys.filter((key) => awaited(scenario, quest.key).has(key)) }));
  const objectives = quests.flatMap((quest) => quest.objectives);
  const props = new Set([
    ...keys.flatMap((key) => [...propsUsed(scenario, key)]),
    ...closure(moreProps, propNeeds(scenario)),
  ]);
  const items = scenario.items.filter(({ id }) => props.has(id));
  const facts = scenario.facts.filter(({ id }) => props.has(id));
  const people = new Set([
    ...quests.map(({ giverId }) => giverId),
    ...objectives.map(({ npcId }) => npcId),
    ...items.map(({ holderId }) => holderId),
    ...facts.flatMap(({ knownBy }) => knownBy),
  ]);
  return {
    locations: scenario.locations,
    npcs: scenario.npcs.filter(({ id }) => people.has(id)),
    vassals: scenario.vassals.filter((vassal) => objectives.some(({ vassalClass }) => vassalClass === vassal.class)),
    quests,
    items,
    // A key can be wasted on a lock that none of these quests needs.
    locks: scenario.locks.filter(({ id, keyItemId }) => props.has(id) || props.has(keyItemId ?? '')),
    facts,
  };
}

/** One quest with the rivals that can be played before it ends. Its size does not grow with the season's. */
export function sliceFor(scenario: Scenario, key: string, also: readonly string[] = []): Scenario {
  const rivals = [...rivalsOf(scenario, key)].filter((rival) => !awaited(scenario, rival).has(key));
  return narrowed(scenario, [...new Set([key, ...rivals, ...also])]);
}

/** A slice, with whatever its successor adds: players may have spent today what a quest needs only from tomorrow. */
export function widened(scenario: Scenario, slice: Scenario, successor: Scenario): Scenario {
  const keys = new Set([...slice.quests, ...successor.quests].map(({ key }) => key));
  const present = scenario.quests.map(({ key }) => key).filter((key) => keys.has(key));
  return narrowed(
    scenario,
    present,
    successor.items.map(({ id }) => id),
  );
}
