import type { Violation } from '../../domain/canon/violation.ts';
import { remarksOf } from '../../domain/conversations/script.ts';
import { withoutConversations } from '../../domain/conversations/settle.ts';
import type { Entity, Quest } from '../../domain/entities/entity.ts';
import { identityOf } from '../../domain/entities/entity.ts';
import type { Grounded } from '../../domain/plot/grounds.ts';
import { mapProse } from '../../domain/world/prose.ts';
import { propsOf } from '../../domain/world/reach.ts';
import { linesOf, linesOfQuest } from '../../domain/world/residents.ts';
import { apply, findEntity, get, type World } from '../../domain/world/world.ts';
import { refusal } from '../gate/refusal.ts';
import { runPasses } from './passes.ts';
import { withStandIns } from './stand-ins.ts';
import type { WritingRun } from './writing-run.ts';

/** A prop is written with its quest, and a quest's lines and conversations name its props, so these are rewritten together. */
export function withDependents(world: World, identities: readonly string[]): Set<string> {
  const named = new Set(identities);
  const quests = world.quests.filter((quest) =>
    [quest, ...propsOf(world, [quest])].some((part) => named.has(identityOf(part))),
  );
  const spokenOf = ({ key }: Quest): Entity[] => [
    ...linesOfQuest(world, key),
    ...world.conversations.filter(({ kind, questKey }) => questKey === key && kind !== 'scene'),
  ];
  return new Set([...named, ...quests.flatMap((quest) => [quest, ...spokenOf(quest)]).map(identityOf)]);
}

/** To name a character is to name what they say as well. */
export function withTheirLines(world: World, identities: readonly string[]): string[] {
  const named = new Set<string | null>(identities);
  const remarks = world.remarks.filter(({ speakerId }) => named.has(speakerId));
  return [
    ...identities,
    ...[...identities.flatMap((identity) => linesOf(world, identity)), ...remarks].map(identityOf),
  ];
}

function blanked(world: World, violations: readonly Violation[]): World {
  return violations.reduce((now, { identity, field }) => {
    const entity = findEntity(now, identity ?? '');
    if (!entity) return now;
    const blank = mapProse(entity, (text, slot) =>
      slot.field !== field || slot.secret ? text : slot.nullable ? null : '',
    );
    return blank === entity ? now : apply(now, { put: [blank] });
  }, world);
}

/**
 * Has whatever the gate now refuses written again, as after new canon. The refused words are blanked first, since they
 * may be a secret's. A line or conversation that still does not pass is dropped, and so is a tombstone. Anything else
 * that stays blank is an error, with the reason that it was refused. `refresh` picks the texts to write again if that
 * makes them stale.
 */
export async function mend(
  run: WritingRun,
  start: World,
  refused: readonly Violation[],
  refresh?: (entity: Grounded) => boolean,
): Promise<World> {
  const world = await withStandIns(run, start, refused);
  const violations = world === start ? refused : await run.gate.audit(world);
  const offenders = violations.flatMap(({ identity }) => identity ?? []);
  const tombstones = world.quests.filter(({ key, state }) => state === 'retired' && offenders.includes(key));
  // Only the outline's beats can be written again. Whatever rests on one that goes is stale.
  const beats = world.beats.filter((beat) => offenders.includes(beat.id) && (beat.chapterId === null || beat.private));
  const cleared = apply(blanked(world, violations), { remove: [...tombstones, ...beats].map(identityOf) });
  const mended = await runPasses(run, cleared, { rewrite: withDependents(cleared, offenders), fill: false, refresh });
  const told = cleared.chapters.flatMap(({ id, truth }) =>
    run.canon.truths.some(({ statement }) => statement === truth) ? [{ ...get(mended, 'chapter', id), truth }] : [],
  );
  const unsaid = mended.conversations.filter((one) => remarksOf(mended, one).some(({ text }) => text === ''));
  const kept = apply(withoutConversations(mended, unsaid), {
    put: told,
    remove: mended.lines.filter(({ text }) => text === '').map(identityOf),
  });
  const blank = violations.filter(({ identity, field }) => {
    const entity = findEntity(kept, identity ?? '');
    return (
      entity !== undefined && mapProse(entity, (text, slot) => (slot.field === field && !text ? null : text)) !== entity
    );
  });
  if (blank.length > 0) throw refusal(blank, 'The writer could not put it right: edit it by hand.', world);
  return kept;
}
