import type { Atom } from '../../algorithms/planning/index.ts';
import { type ContentPackage, type Deed, locationOf, type PlayerProgress } from '../../client/index.ts';
import type { Progress } from '../../domain/quests/compile.ts';
import type { Step } from '../../domain/quests/steps.ts';

const CREDITED: Record<string, string> = { reach: 'reached', deliver: 'delivered', defeat: 'beaten', hire: 'hired' };

/** A game's save, in the planner's terms. */
export function progressOf(content: ContentPackage, save: PlayerProgress): Progress {
  const each = (predicate: string, ids: readonly string[] = []): Atom[] => ids.map((id) => [predicate, id]);
  return [
    ['at', locationOf(content, save)],
    ...Object.entries(save.quests).map(([key, progress]): Atom => [progress === 'done' ? 'done' : 'active', key]),
    ...each('has', save.inventory),
    ...each('taken', save.obtained),
    ...each('open', save.unlocked),
    ...each('knows', save.facts),
    ...each('defeated', save.defeated),
    ...Object.entries(save.toldBy ?? {}).flatMap(([factId, npcIds]) => npcIds.map((id): Atom => ['heard', factId, id])),
    ...Object.entries(save.credits ?? {}).flatMap(([key, credits]) =>
      credits.map((credit): Atom => {
        const [verb = '', ...ids] = credit.split(' ');
        return [verb.replace(/^[a-z]+/, (plain) => CREDITED[plain] ?? plain), key, ...ids];
      }),
    ),
  ];
}

/** A step of a plan, as a game does it. */
export function deedFor(step: Step): Deed {
  const id = (field: keyof Step): string => step[field] ?? '';
  const { verb } = step;
  switch (verb) {
    case 'accept':
    case 'complete':
      return { verb, questKey: id('questKey') };
    case 'reach':
      return { verb, locationId: id('locationId') };
    case 'learn':
      return { verb, factId: id('factId'), npcId: id('npcId') };
    case 'obtain':
      return { verb, itemId: id('itemId') };
    case 'unlock':
      return { verb, lockId: id('lockId') };
    case 'deliver':
      return { verb, itemId: id('itemId'), npcId: id('npcId'), questKey: id('questKey') };
    case 'defeat':
      return { verb, npcId: id('npcId'), questKey: id('questKey') };
    case 'hire':
      return { verb, vassalId: id('vassalId') };
  }
}
