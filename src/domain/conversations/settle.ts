import { stringify } from 'safe-stable-stringify';
import type { OptionEffect } from '../entities/conversation.ts';
import type { Conversation } from '../entities/entity.ts';
import { identityOf } from '../entities/entity.ts';
import { canAllWin } from '../plot/branches.ts';
import type { GameProfile } from '../world/game-profile.ts';
import type { Reference } from '../world/references.ts';
import { referencesOf } from '../world/references.ts';
import { remarksIn } from '../world/residents.ts';
import { isOnBranch, isVisibleIn } from '../world/visible.ts';
import type { World } from '../world/world.ts';
import { apply, find, findEntity, perWorld } from '../world/world.ts';
import type { Encounter } from './encounters.ts';
import { effectsNeeded, encountersIn } from './encounters.ts';
import { plainKeyOf, plainScene } from './plain.ts';
import { repliesIn, withRemarks } from './script.ts';

// Which conversations a world has follows from the rest of it. So an edit, a week or a rollback changes only that rest,
// and then settles the conversations.

/** Whether all that it names is still in the story. */
function isIntact(world: World, conversation: Conversation): boolean {
  const isThere = ({ identity }: Reference): boolean => {
    const entity = findEntity(world, identity);
    return entity !== undefined && (entity.type !== 'npc' || entity.leftInWeek === null);
  };
  const told = conversation.kind === 'news' ? find(world, 'remark', conversation.nodes[0]?.id)?.beatIds : [];
  if (told?.some((id) => !find(world, 'beat', id))) return false;
  return withRemarks(world, [conversation]).every((part) =>
    // A node without its remark is an author's slip, which the gate names.
    referencesOf(part).every((to) => to.types.includes('remark') || isThere(to)),
  );
}

function offers(conversation: Conversation, { type, targetId }: OptionEffect): boolean {
  return repliesIn(conversation).some(({ effects }) =>
    effects.some((effect) => effect.type === type && effect.targetId === targetId),
  );
}

export function withoutConversations(world: World, conversations: readonly Conversation[]): World {
  if (conversations.length === 0) return world;
  const parts = conversations.flatMap((conversation) => [conversation, ...remarksIn(world, conversation.key)]);
  return apply(world, { remove: parts.map(identityOf) });
}

/** The world without the conversations whose cause has passed, or whose people have gone. */
export const withoutSpentConversations = perWorld((world) => withoutConversations(world, spentIn(world)));

function spentIn(world: World): Conversation[] {
  if (world.conversations.length === 0) return [];
  const speakers = new Map(
    encountersIn(world).flatMap(({ key, npcId }) => [key, plainKeyOf(key)].map((one) => [one, npcId] as const)),
  );
  const arises = ({ key, kind, npcId, questKey, dependsOn }: Conversation): boolean =>
    kind === 'scene'
      ? find(world, 'quest', questKey)?.state !== 'retired' && canAllWin(world, dependsOn)
      : speakers.get(key) === npcId;
  return world.conversations.filter((conversation) => !arises(conversation) || !isIntact(world, conversation));
}

/** The encounters for which no conversation has been written, or none that does all that is needed. */
export function unmetEncounters(world: World): Encounter[] {
  const own = world.conversations.filter(({ kind }) => kind === 'scene');
  return encountersIn(world).filter((encounter) => {
    const written = find(world, 'conversation', encounter.key);
    const laidOut = written?.npcId === encounter.npcId && isIntact(world, written) ? [written] : [];
    const needed = effectsNeeded(world, encounter);
    const others = own.filter(({ npcId }) => encounter.kind === 'decision' || npcId === encounter.npcId);
    if (needed.length === 0) return laidOut.length === 0;
    return !needed.every((effect) => [...laidOut, ...others].some((conversation) => offers(conversation, effect)));
  });
}

/** Whether players have met what the encounter is about. */
export const hasArisen = (world: World, encounter: Encounter): boolean =>
  isOnBranch(world, encounter) &&
  [encounter.questKey, encounter.aboutId].every((id) => !id || !findEntity(world, id) || isVisibleIn(world, id));

/** The world as a package needs it: with no spent conversation, and a plain one for each that the story cannot do without. */
export function withSettledConversations(start: World, { conversations: wanted }: GameProfile): World {
  const world = withoutSpentConversations(start);
  const needed = (wanted ? unmetEncounters(world) : []).filter(
    (encounter) => hasArisen(world, encounter) && effectsNeeded(world, encounter).length > 0,
  );
  const parts = needed
    .map((encounter) => plainScene(world, encounter))
    .flatMap(({ conversation, remarks }) => [conversation, ...remarks]);
  const keys = new Set(parts.map(identityOf));
  const plain = world.conversations.filter((conversation) => conversation.plain);
  const remove = withRemarks(world, plain)
    .map(identityOf)
    .filter((key) => !keys.has(key));
  const put = parts.filter((part) => stringify(part) !== stringify(findEntity(world, identityOf(part))));
  return put.length + remove.length > 0 ? apply(world, { put, remove }) : world;
}
