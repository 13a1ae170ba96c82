import type { Effect } from '../entities/beat.ts';
import { label } from '../entities/definition/traits.ts';
import type { Beat, Entity, Quest } from '../entities/entity.ts';
import { impliedBy, tornBy } from '../plot/branches.ts';
import { peopleOf } from '../plot/timeline.ts';
import { quotedLabel } from '../world/label.ts';
import { propsOf } from '../world/reach.ts';
import { linesOfQuest } from '../world/residents.ts';
import { branchOf, hasHappened } from '../world/visible.ts';
import { find, type World } from '../world/world.ts';
import { CLOSING_WEEKS } from './quest-life.ts';

/** Why an outline cannot work. */
export interface PlotFault {
  /** The chapter, decision, beat or quest at fault. */
  readonly identity: string;
  readonly field: string;
  /** Which entry, where the field is a list. */
  readonly index?: number;
  /** The cause and what to do about it, without a full stop. */
  readonly message: string;
}

/** What the effect lacks of what its type needs, if anything. */
function lackOf(world: World, { type, npcId, targetId, questKey, text, mood, tension }: Effect): string | undefined {
  const unless = (given: unknown, lack: string): string | undefined => (given ? undefined : lack);
  if (type === 'openQuest' || type === 'closeQuest') return unless(questKey, 'a quest');
  if (!find(world, 'npc', npcId)) return 'a person';
  switch (type) {
    case 'goal':
      return unless(text, 'the new goal');
    case 'mood':
      return unless(mood, 'the new mood');
    case 'role':
    case 'faction':
      return unless(
        label.safeParse(text).success || (type === 'faction' && text === null),
        `the new ${type}, in at most 120 characters`,
      );
    case 'home':
      return unless(find(world, 'location', targetId), 'a location');
    case 'feeling':
      return (
        unless(targetId !== npcId && find(world, 'npc', targetId), 'someone else to feel it about') ??
        unless(tension !== null, 'a tension')
      );
    case 'thing':
      return unless(find(world, 'item', targetId), 'a thing');
    case 'leave':
      return undefined;
  }
}

/** The quests that a player may still be doing in the beat's week or after, on a branch that has the beat. */
function questsLeftAt(world: World, beat: Beat): Quest[] {
  const branch = impliedBy(world, branchOf(beat));
  const sure = world.beats.filter(
    (other) => hasHappened(world, other) || branchOf(other).every((id) => branch.includes(id)),
  );
  const closesIn = ({ key, state, sinceWeek }: Quest): number[] =>
    state === 'closing'
      ? [sinceWeek]
      : sure.flatMap(({ effects, week }) =>
          effects.some(({ type, questKey }) => type === 'closeQuest' && questKey === key) ? [week] : [],
        );
  return world.quests.filter(
    (quest) =>
      quest.state !== 'retired' &&
      !tornBy(world, [...branch, ...quest.dependsOn]) &&
      !closesIn(quest).some((week) => week + CLOSING_WEEKS <= beat.week),
  );
}

function faultInEffect(world: World, beat: Beat, effect: Effect): string | undefined {
  const { type } = effect;
  const lack = lackOf(world, effect);
  if (lack) return `has a ${type} effect without ${lack}: give it one, or take the effect out`;
  if (beat.private) {
    if (type !== 'goal' && type !== 'faction')
      return `is private, and players would see its ${type} effect: make it public, or set only a true goal or faction`;
    const npc = find(world, 'npc', effect.npcId);
    return npc?.hidden || hasHappened(world, beat)
      ? undefined
      : `is private, and ${npc?.name} hides nothing that it could change: make it public, or take the effect out`;
  }
  const quest = find(world, 'quest', effect.questKey);
  if (type === 'closeQuest' && quest?.state === 'open' && quest.sinceWeek >= beat.week)
    return `closes ${quotedLabel(world, quest)} before anyone could take it: close it after week ${quest.sinceWeek}`;
  const thing = type === 'thing' && find(world, 'item', effect.targetId);
  if (!thing) return undefined;
  const user = questsLeftAt(world, beat).find(
    (one) => (one.state === 'closing' || one.sinceWeek <= beat.week) && propsOf(world, [one]).includes(thing),
  );
  return user && `moves ${thing.name}, which the quest ${quotedLabel(world, user)} uses: hand over something else`;
}

/** Each effect of the beat that cannot work, by its place in the list, and why. */
export function faultsInEffects(world: World, beat: Beat): [index: number, fault: string][] {
  return beat.effects.flatMap((effect, index) => {
    const fault = faultInEffect(world, beat, effect);
    return fault ? [[index, fault]] : [];
  });
}

function needs(world: World, quest: Quest, npcId: string): boolean {
  const knows = propsOf(world, [quest]).some((prop) => prop.type === 'fact' && prop.knownBy.includes(npcId));
  const parts = [...quest.objectives, ...linesOfQuest(world, quest.key)];
  return knows || quest.giverId === npcId || parts.some((part) => part.npcId === npcId);
}

/** Whatever needs someone after the beat has taken them out of the story. `later` are the beats that follow it. */
export function* faultsInLeaving(world: World, beat: Beat, later: readonly Beat[]): Generator<PlotFault> {
  for (const [index, { type, npcId }] of beat.effects.entries()) {
    const npc = type === 'leave' && find(world, 'npc', npcId);
    if (!npc) continue;
    const leaves = `${npc.name} leaves the story in ${quotedLabel(world, beat)}`;
    const acting = (entity: Entity & { id: string }): PlotFault => ({
      identity: entity.id,
      field: 'npcIds',
      message: `${leaves}, and is then in ${quotedLabel(world, entity)}: give that part to someone else`,
    });
    for (const other of later) {
      const named = peopleOf(other).includes(npc.id) || other.effects.some(({ targetId }) => targetId === npc.id);
      const planned = other.kind === 'chapter' || other.kind === 'outcome';
      if (named && planned && !tornBy(world, [...branchOf(beat), ...branchOf(other)])) yield acting(other);
    }
    for (const chapter of world.chapters) {
      const after = chapter.opensInWeek > beat.week || (beat.kind === 'outcome' && chapter.opensInWeek === beat.week);
      if (after && chapter.npcIds.includes(npc.id)) yield acting(chapter);
    }
    const needy =
      questsLeftAt(world, beat).find((quest) => needs(world, quest, npc.id)) ??
      world.subplots.find(({ npcIds }) => npcIds.includes(npc.id));
    if (!needy) continue;
    const what = `the ${needy.type} ${quotedLabel(world, needy)}`;
    const fix = needy.type === 'quest' ? `close it ${CLOSING_WEEKS} weeks earlier` : 'let it end first';
    const message = `${leaves}, while ${what} needs them: ${fix}, or let them stay`;
    yield { identity: beat.id, field: 'effects', index, message };
  }
}
