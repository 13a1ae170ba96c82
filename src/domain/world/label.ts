import type { ConversationKind } from '../entities/conversation.ts';
import type { Conversation, Entity } from '../entities/entity.ts';
import { proseOf } from './prose.ts';
import { find, type World } from './world.ts';

function purposeOf(world: World, { key, kind, questKey, aboutId, dependsOn }: Conversation): string {
  const quest = `“${find(world, 'quest', questKey)?.title ?? 'a quest'}”`;
  const chosen = world.decisions.flatMap(({ options }) => options).find(({ id }) => id === aboutId);
  const purposes: Record<ConversationKind, string> = {
    offer: `offers ${quest}`,
    turnIn: `takes ${quest} back`,
    inform: `tells a fact for ${quest}`,
    decision: `asks: ${find(world, 'decision', aboutId)?.question}`,
    aftermath: `remembers a vote that ${dependsOn[0] === aboutId ? 'won' : 'lost'}: ${chosen?.text}`,
    news: `has news: ${find(world, 'beat', aboutId)?.text}`,
    scene: `has a scene: ${key}`,
  };
  return purposes[kind];
}

/** What a person would call it. */
export function labelOf(world: World, entity: Entity): string {
  const nameOf = (id: string): string => find(world, 'npc', id)?.name ?? 'Someone';
  switch (entity.type) {
    case 'story':
      return `The news of week ${entity.week}`;
    case 'relationship':
      return `${nameOf(entity.sourceId)} → ${nameOf(entity.targetId)}`;
    case 'line':
      return `${nameOf(entity.npcId)}: ${entity.text}`;
    case 'remark':
      return `${entity.speakerId ? nameOf(entity.speakerId) : 'The player'}: ${entity.text}`;
    case 'conversation':
      return `${nameOf(entity.npcId)} ${purposeOf(world, entity)}`;
    default:
      return 'name' in entity ? entity.name : 'title' in entity ? entity.title : (proseOf(entity)[0]?.text ?? '');
  }
}

const LONGEST_QUOTE = 70;

/** Its label in quotes, cut short, for a message. One that has yet to be written is named by its kind. */
export function quotedLabel(world: World, entity: Entity): string {
  const label = labelOf(world, entity).replace(/\.$/, '');
  if (label === '') return `a ${entity.type}`;
  return `"${label.length > LONGEST_QUOTE ? `${label.slice(0, LONGEST_QUOTE).replace(/\s+\S*$/, '')}…` : label}"`;
}
