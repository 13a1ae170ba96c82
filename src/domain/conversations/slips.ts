import type { Conversation } from '../entities/entity.ts';
import { decisionWith } from '../plot/decisions.ts';
import { referencesOf } from '../world/references.ts';
import type { World } from '../world/world.ts';
import { find, findEntity } from '../world/world.ts';
import type { ConversationFault } from './faults.ts';
import { remarksOf, withRemarks } from './script.ts';
import { withoutSpentConversations } from './settle.ts';

function slipIn(world: World, conversation: Conversation): string | undefined {
  const { kind, aboutId, dependsOn } = conversation;
  const parts = withRemarks(world, [conversation]);
  const missing = parts
    .flatMap(referencesOf)
    .find(({ identity, types }) => !types.includes(findEntity(world, identity)?.type ?? ''));
  if (missing)
    return `names the ${missing.types.join(' or ')} "${missing.identity}", which the season does not have: give its id or key`;
  const unknown = [...dependsOn, ...remarksOf(world, conversation).flatMap((remark) => remark.dependsOn)].find(
    (id) => !decisionWith(world, id),
  );
  if (unknown && kind === 'scene') return `depends on "${unknown}", which is the id of no decision's option`;
  const about = findEntity(world, aboutId ?? '')?.type;
  if (kind === 'scene' && aboutId && about !== 'chapter' && about !== 'beat')
    return `is about "${aboutId}", which is the id of no chapter or beat`;
  if (find(withoutSpentConversations(world), 'conversation', conversation.key)) return undefined;
  return kind === 'scene'
    ? 'could never be heard: its quest has retired, a speaker has left, or the options that it depends on cannot all win'
    : `is no ${kind} that the story calls for: give a conversation of your own the kind "scene"`;
}

/** Why conversations that a person has written or changed would be dropped, or held back wrongly. */
export function slipsIn(world: World, identities: readonly string[]): ConversationFault[] {
  const keys = identities.map((identity) => find(world, 'remark', identity)?.conversationKey ?? identity);
  return [...new Set(keys)].flatMap((key) => {
    const conversation = find(world, 'conversation', key);
    const slip = conversation && slipIn(world, conversation);
    return slip ? [{ identity: key, message: `The conversation ${key} ${slip}.` }] : [];
  });
}
