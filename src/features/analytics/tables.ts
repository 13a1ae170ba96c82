import type { Beat } from '../../domain/entities/entity.ts';
import { inOrder } from '../../domain/plot/timeline.ts';
import { describeEffect, optionText } from '../../domain/plot/wording.ts';
import { tensionOf } from '../../domain/world/tension.ts';
import { hasHappened } from '../../domain/world/visible.ts';
import { find, findEntity, type World } from '../../domain/world/world.ts';
import type { Selection, Week } from '../../platform/database/database.ts';
import { writeCsv } from '../../platform/text/write-csv.ts';
import { pressureOf } from '../weekly/stored-week.ts';
import type { EntityChange } from './changes.ts';
import type { RuleTally } from './reports.ts';
import type { PublishedPoint } from './tension-history.ts';

const nameIn = (world: World, id: string): string => find(world, 'npc', id)?.name ?? id;

export function tensionCsv(points: readonly (PublishedPoint & { readonly beats: readonly Beat[] })[]): string {
  const columns = ['week', 'tension', 'peak', 'trust', 'rivalry', 'resentment', 'feuds'] as const;
  return writeCsv(
    [...columns, 'undone', 'after_rollback', 'beats'],
    points.map((point) => [
      ...columns.map((column) => point[column]),
      point.undone,
      point.afterRollback,
      point.beats.map(({ text }) => text).join(' | '),
    ]),
  );
}

export function refusalsCsv(tallies: readonly RuleTally[]): string {
  return writeCsv(
    ['rule', 'refused', 'repaired'],
    tallies.map(({ code, refused, repaired }) => [code, refused, repaired]),
  );
}

export function changesCsv(changes: readonly EntityChange[]): string {
  const rows = changes.flatMap(({ type, identity, label, kind, fields }) =>
    (fields.length > 0 ? fields : [{ field: '', before: '', after: '' }]).map(({ field, before, after }) => [
      type,
      identity,
      label,
      kind,
      field,
      before,
      after,
    ]),
  );
  return writeCsv(['type', 'identity', 'label', 'change', 'field', 'before', 'after'], rows);
}

export function selectionsCsv(
  world: World,
  selections: readonly (Selection & { week: Pick<Week, 'number'> })[],
): string {
  const pressures = selections.map(
    (selection) => new Map(pressureOf(selection).map(({ name, value }) => [name, value])),
  );
  const parts = [...new Set(pressures.flatMap((pressure) => [...pressure.keys()]))];
  const factors = ['chosen', 'reason', 'rank', 'score', 'tension', 'usage', 'relevance', 'instability'] as const;
  return writeCsv(
    ['week', 'npc', ...factors, ...parts.map((part) => `pressure_${part}`)],
    selections.map((row, at) => [
      row.week.number,
      nameIn(world, row.npcId),
      ...factors.map((factor) => row[factor]),
      ...parts.map((part) => pressures[at]?.get(part) ?? 0),
    ]),
  );
}

export const WORLD_TABLES = {
  npcs: (world: World): string =>
    writeCsv(
      ['id', 'name', 'role', 'faction', 'location', 'mood', 'aim', 'goal', 'changed_in_week'],
      world.npcs.map((npc) => [
        npc.id,
        npc.name,
        npc.role,
        npc.faction,
        find(world, 'location', npc.locationId)?.name ?? '',
        npc.mood,
        npc.aim,
        npc.goal,
        npc.changedInWeek,
      ]),
    ),
  relationships: (world: World): string =>
    writeCsv(
      ['source', 'target', 'trust', 'rivalry', 'resentment', 'tension', 'reason', 'changed_in_week'],
      world.relationships.map((tie) => [
        nameIn(world, tie.sourceId),
        nameIn(world, tie.targetId),
        tie.trust,
        tie.rivalry,
        tie.resentment,
        tensionOf(tie),
        tie.reason,
        tie.changedInWeek,
      ]),
    ),
  beats: (world: World): string =>
    writeCsv(
      ['id', 'week', 'kind', 'happened', 'text', 'people', 'location', 'effects', 'cause_ids'],
      inOrder(world.beats).map((beat) => [
        beat.id,
        beat.week,
        beat.kind,
        hasHappened(world, beat),
        beat.text,
        beat.npcIds.map((id) => nameIn(world, id)).join(', '),
        find(world, 'location', beat.locationId)?.name ?? '',
        beat.effects.map((effect) => describeEffect(world, effect)).join(' | '),
        beat.causeIds.filter((id) => findEntity(world, id) ?? optionText(world, id)).join(' '),
      ]),
    ),
  lines: (world: World): string =>
    writeCsv(
      ['key', 'speaker', 'kind', 'trigger', 'text', 'writer', 'week'],
      world.lines.map((line) => [
        line.key,
        nameIn(world, line.npcId),
        line.kind,
        line.trigger,
        line.text,
        line.provenance.writer,
        line.provenance.week,
      ]),
    ),
};
