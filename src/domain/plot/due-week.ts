import type { Beat, Conversation, Entity, Quest } from '../entities/entity.ts';
import { propsOf } from '../world/reach.ts';
import { find, findEntity, perWorld, type World } from '../world/world.ts';
import { decisionWith, settlingWeekOf } from './decisions.ts';

/** An outcome is written with its decision, so it may tell no more than that may. */
function weekOfBeat(world: World, beat: Beat): number {
  if (beat.private) return Number.POSITIVE_INFINITY;
  return beat.kind === 'outcome' ? (find(world, 'chapter', beat.chapterId)?.opensInWeek ?? 0) : beat.week;
}

/** For each prop and thing of the story, the first week that brings it. */
const firstUsesIn = perWorld((world): ReadonlyMap<string, number> => {
  const uses = [
    ...world.quests.flatMap((quest) =>
      propsOf(world, [quest]).map((prop) => ['id' in prop ? prop.id : '', quest.sinceWeek] as const),
    ),
    ...world.beats.flatMap((beat) =>
      beat.effects.flatMap(({ type, targetId }) =>
        type === 'thing' && targetId ? [[targetId, weekOfBeat(world, beat)] as const] : [],
      ),
    ),
  ];
  // The earliest comes last, and so is the one that the map keeps.
  return new Map(uses.sort(([, a], [, b]) => b - a));
});

const weekOfQuest = (quest: Quest | undefined): number => (quest?.state === 'open' ? quest.sinceWeek : 0);

function weekOfConversation(world: World, { questKey, aboutId, dependsOn }: Conversation): number {
  const subjects = [questKey, aboutId].flatMap((identity) => findEntity(world, identity ?? '') ?? []);
  const votes = dependsOn.flatMap((optionId) => decisionWith(world, optionId) ?? []);
  return Math.max(
    0,
    ...subjects.map((subject) =>
      subject.type === 'conversation' || subject.type === 'remark' ? 0 : dueWeekOf(world, subject),
    ),
    ...votes.map((decision) => settlingWeekOf(world, decision)),
  );
}

/** The first week in which players can meet an entity, or 0 if they can already. For a private beat there is none. */
export function dueWeekOf(world: World, entity: Entity): number {
  switch (entity.type) {
    case 'chapter':
      return entity.opensInWeek;
    case 'beat':
      return weekOfBeat(world, entity);
    case 'decision':
      return find(world, 'chapter', entity.chapterId)?.opensInWeek ?? 0;
    case 'quest':
      return weekOfQuest(entity);
    case 'line':
      return weekOfQuest(find(world, 'quest', entity.questKey));
    case 'conversation':
      return weekOfConversation(world, entity);
    case 'remark': {
      const conversation = find(world, 'conversation', entity.conversationKey);
      return conversation ? weekOfConversation(world, conversation) : 0;
    }
    case 'item':
    case 'lock':
    case 'fact':
      return firstUsesIn(world).get(entity.id) ?? 0;
    default:
      return 0;
  }
}
