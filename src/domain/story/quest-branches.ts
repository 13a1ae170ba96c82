import type { Effect } from '../entities/beat.ts';
import type { Beat, Decision, Entity, Quest } from '../entities/entity.ts';
import { identityOf } from '../entities/entity.ts';
import { impliedBy, tornBy, waysOf } from '../plot/branches.ts';
import { ballotsFor, decisionWith, settlingWeekOf } from '../plot/decisions.ts';
import { inOrder, isMainPlot } from '../plot/timeline.ts';
import { optionText } from '../plot/wording.ts';
import { essenceOf } from '../quests/essence.ts';
import type { Branch, BranchChange, Phase } from '../quests/prove-branches.ts';
import type { Scenario } from '../quests/scenario.ts';
import { scenarioOf } from '../quests/scenario.ts';
import { propsUsed, rivalsOf } from '../quests/slice.ts';
import { branchOf } from '../world/visible.ts';
import type { World } from '../world/world.ts';
import { get, perWorld } from '../world/world.ts';
import { withEffects } from './effects.ts';
import { inWeek } from './handover.ts';
import { mainBeatsDue, settleDecisions } from './main-plot.ts';

// A season's endings multiply with each decision, but few decisions bear on any one quest: those that it depends on, and
// those behind the beats that close it, move its props or take its people away. It is proved over these alone.

/** Up to 729 ways. */
const MOST_DECISIONS = 6;

/** What of an entity decides which branches there are, beside what a scenario has of it. */
export function plotTermsOf(entity: Entity): unknown[] {
  switch (entity.type) {
    case 'quest':
      return [entity.sinceWeek, entity.dependsOn];
    case 'chapter':
      return [entity.opensInWeek];
    case 'decision':
      return [entity.chapterId, entity.winnerId, entity.options.map(({ id, dependsOn }) => [id, dependsOn])];
    case 'beat':
      return isMainPlot(entity) ? [entity.week, entity.private, branchOf(entity), entity.effects] : [];
    default:
      return [];
  }
}

/** What an effect changes that a plan could rely on. Where every place can be reached from every other, a home is no such thing. */
function subjectOf(whole: Scenario, { type, npcId, targetId, questKey }: Effect): string | null {
  if (type === 'closeQuest') return questKey;
  if (type === 'thing') return targetId;
  return type === 'leave' || (type === 'home' && essenceOf(whole) === null) ? npcId : null;
}

/** The quest, those that can get in its way or in theirs, and all their people and props. */
function stakesOf(whole: Scenario, key: string): Set<string | null> {
  const keys = new Set([key]);
  for (const each of keys) for (const rival of rivalsOf(whole, each)) keys.add(rival);
  const props = new Set([...keys].flatMap((each) => [...propsUsed(whole, each)]));
  return new Set([
    ...keys,
    ...props,
    ...whole.quests.flatMap((quest) =>
      keys.has(quest.key) ? [quest.giverId, ...quest.objectives.map(({ npcId }) => npcId)] : [],
    ),
    ...whole.items.flatMap(({ id, holderId }) => (props.has(id) ? [holderId] : [])),
    ...whole.facts.flatMap(({ id, knownBy }) => (props.has(id) ? knownBy : [])),
  ]);
}

/** Only what quests are played on, with these for its beats, so that it costs little to run forward. */
function bare(world: World, beats: readonly Beat[]): World {
  const decisions = world.decisions.toSorted((a, b) => settlingWeekOf(world, a) - settlingWeekOf(world, b));
  return { ...world, lines: [], relationships: [], beats, decisions };
}

/** With every decision settled at once. One that `optionIds` leaves open goes to its first option. */
function decided(world: World, optionIds: readonly string[]): World {
  if (world.quests.every(({ dependsOn }) => dependsOn.length === 0) && optionIds.length === 0) return world;
  const atTheEnd = { ...world, story: { ...world.story, week: Number.POSITIVE_INFINITY } };
  return { ...settleDecisions(atTheEnd, ballotsFor(world, impliedBy(world, optionIds))), story: world.story };
}

function phasesOf(start: World, keys: readonly string[]): Phase[] {
  const weeks = [...new Set(inOrder(start.beats).map(({ week }) => week))];
  let world = start;
  return [null, ...weeks].map((week, at) => {
    if (week !== null) {
      const then = inWeek(world, week);
      world = mainBeatsDue(then).reduce((now, beat) => withEffects(now, beat), then);
    }
    const until = weeks[at] ?? Number.POSITIVE_INFINITY;
    const isMet = ({ key, state, sinceWeek }: Quest): boolean =>
      keys.includes(key) && state !== 'retired' && sinceWeek < until;
    return {
      from: week === null ? null : { week, beats: mainBeatsDue(world).map(({ text }) => text) },
      scenario: scenarioOf(world),
      questKeys: world.quests.filter(isMet).map(identityOf),
    };
  });
}

/** Quests that the same decisions and coming beats bear on. */
interface Group {
  readonly decisions: readonly Decision[];
  readonly beats: readonly Beat[];
  readonly keys: string[];
}

function groupsOf(world: World): Group[] {
  const whole = scenarioOf(world);
  const coming = world.beats
    .filter((beat) => isMainPlot(beat) && !beat.private && beat.week > world.story.week)
    .map((beat) => ({ ...beat, effects: beat.effects.filter((effect) => subjectOf(whole, effect)) }))
    .filter(({ effects }) => effects.length > 0);
  const groups = new Map<string, Group>();
  for (const { key } of whole.quests) {
    const stakes = stakesOf(whole, key);
    const beats = coming.filter(({ effects }) => effects.some((effect) => stakes.has(subjectOf(whole, effect))));
    const options = impliedBy(world, [
      ...world.quests.flatMap((quest) => (stakes.has(quest.key) ? quest.dependsOn : [])),
      ...beats.flatMap(branchOf),
    ]);
    const decisions = world.decisions.filter(
      (decision) => decision.state === 'open' && decision.options.some(({ id }) => options.includes(id)),
    );
    const name = [...decisions, ...beats].map(identityOf).join();
    const group = groups.get(name) ?? { decisions, beats, keys: [] };
    group.keys.push(key);
    groups.set(name, group);
  }
  return [...groups.values()];
}

function branchesOfGroup(world: World, { decisions, beats, keys }: Group): Branch[] {
  const tangled = decisions.length > MOST_DECISIONS;
  // A quest that can be on no branch is a fault of the outline, and is proved as if it were on all.
  const nowhere = keys.filter((key) => {
    const { dependsOn } = get(world, 'quest', key);
    return tangled || tornBy(world, dependsOn) || dependsOn.some((id) => !decisionWith(world, id));
  });
  const regardless = { options: [], tangled, phases: phasesOf(bare(world, []), nowhere) };
  const ways = (tangled ? [] : waysOf(world, decisions)).map((way) => ({
    options: way.map((id) => ({ id, text: optionText(world, id) ?? id })),
    tangled,
    phases: phasesOf(decided(bare(world, beats), way), keys),
  }));
  return [...ways, regardless].filter(({ phases }) => phases.some(({ questKeys }) => questKeys.length > 0));
}

/** What each quest must be proved on, so that it can be finished in every coming week whatever players decide. */
export const branchesOf = perWorld((world): readonly Branch[] =>
  groupsOf(world).flatMap((group) => branchesOfGroup(world, group)),
);

export function branchChange(before: World, after: World): BranchChange {
  const presentOn = ({ options }: Branch): Scenario =>
    scenarioOf(
      decided(
        bare(before, []),
        options.map(({ id }) => id),
      ),
    );
  const plain = branchesOf(before).find(({ options, tangled }) => options.length === 0 && !tangled)?.phases[0]
    ?.scenario;
  const replaced = branchesOf(after).map((branch) => (branch.options.length === 0 && plain) || presentOn(branch));
  return { before: branchesOf(before), after: branchesOf(after), replaced };
}
