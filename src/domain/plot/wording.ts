import type { Effect } from '../entities/beat.ts';
import type { Entity } from '../entities/entity.ts';
import { labelOf, quotedLabel } from '../world/label.ts';
import { STANCES } from '../world/outline.ts';
import { TENSE_ABOVE } from '../world/tension.ts';
import { find, findEntity, type World } from '../world/world.ts';
import { decisionWith } from './decisions.ts';
import { partsOfGround } from './grounds.ts';
import { isMainPlot, pastBeats, peopleOf } from './timeline.ts';

function stanceOf(tension: number): string {
  if (tension > TENSE_ABOVE) return 'an enemy';
  if (tension > STANCES.rival / 2) return 'a rival';
  return tension < STANCES.friend / 2 ? 'a friend' : 'neither friend nor enemy';
}

/** What an effect does, as a sentence without its full stop. */
export function describeEffect(world: World, { type, npcId, targetId, questKey, text, mood, tension }: Effect): string {
  const who = find(world, 'npc', npcId)?.name ?? 'Someone';
  const target = findEntity(world, targetId ?? '');
  const named = (unknown: string): string => (target ? labelOf(world, target) : unknown);
  const quest = find(world, 'quest', questKey);
  const aQuest = quest?.title ? `The quest "${quest.title}"` : 'A quest';
  switch (type) {
    case 'goal':
      return `${who} has a new goal: ${text?.replace(/\.$/, '')}`;
    case 'mood':
      return `${who} is ${mood}`;
    case 'role':
      return `${who} has a new role: ${text}`;
    case 'faction':
      return `${who} now serves ${text ?? 'nobody'}`;
    case 'home':
      return `${who} moves to ${named('another place')}`;
    case 'feeling':
      return `${who} counts ${named('someone')} ${stanceOf(tension ?? 0)}`;
    case 'thing':
      return `${who} gets ${named('something')}`;
    case 'openQuest':
      return `${aQuest} opens`;
    case 'closeQuest':
      return `${aQuest} closes`;
    case 'leave':
      return `${who} leaves the story`;
  }
}

function describeChange(world: World, ground: Entity, field: string): string {
  const named = quotedLabel(world, ground);
  switch (ground.type) {
    case 'npc': {
      const { id, name, goal, mood, role, faction, locationId } = ground;
      const parts = pastBeats(world).filter((beat) => isMainPlot(beat) && peopleOf(beat).includes(id));
      const last = parts.findLast(({ kind }) => field === 'plot' || kind === 'reveal');
      const latest = last ? `, most lately in ${quotedLabel(world, last)}` : '';
      const changes: Record<string, string> = {
        goal: `${name}'s goal is now "${goal}"`,
        mood: `${name} is now ${mood}`,
        role: `${name}'s role is now ${role}`,
        faction: `${name} now serves ${faction ?? 'nobody'}`,
        locationId: `${name} now lives at ${find(world, 'location', locationId)?.name}`,
        plot: `${name}'s part in the main plot has changed${latest}`,
        exposure: `A secret about ${name} has come out${latest}`,
      };
      return changes[field] ?? `${name} has changed`;
    }
    case 'beat':
      return `What happens has changed: it is now ${named}`;
    case 'relationship':
      return `The reason for ${labelOf(world, ground)} is now "${ground.reason}"`;
    case 'chapter':
      return `${field === 'playerPart' ? "The player's part in" : 'The summary of'} the chapter ${named} has changed`;
    case 'decision': {
      if (field !== 'winnerId') return `The decision ${named} has been reworded`;
      const winner = ground.options.find(({ id }) => id === ground.winnerId);
      return winner ? `Players have answered ${named} with "${winner.text}"` : `${named} is open again`;
    }
    case 'quest':
      return `The quest ${named} has a new ${field === 'giverId' ? 'giver' : field}`;
    case 'story':
      return field === 'plot' ? 'The main plot has moved on' : 'A secret has come out, or the story has ended';
    case 'subplot':
      return `The subplot ${named} has changed`;
    default:
      return `${named} has changed`;
  }
}

/** What has become of one of a stale text's grounds, as a sentence without its full stop. */
export function describeGround(world: World, ground: string): string {
  const { identity, field } = partsOfGround(ground);
  const entity = findEntity(world, identity);
  return entity ? describeChange(world, entity, field) : 'Something that it spoke of has left the story';
}

/** An option's words, for one that is known only by its id. */
export const optionText = (world: World, optionId: string): string | undefined =>
  decisionWith(world, optionId)?.options.find(({ id }) => id === optionId)?.text;
