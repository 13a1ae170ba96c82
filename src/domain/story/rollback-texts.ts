import { type Entity, fieldOf, identityOf, type Line } from '../entities/entity.ts';
import { changedGrounds, GROUNDED_FIELD, isStale } from '../plot/grounds.ts';
import { isMainPlot } from '../plot/timeline.ts';
import { linesOf } from '../world/residents.ts';
import { apply, find, findEntity, type World } from '../world/world.ts';
import type { FieldLocks } from './field-locks.ts';
import { withoutBeats } from './removal.ts';
import { replaceableIn } from './stale-texts.ts';

// A rollback calls no writer: it must work while the model is down, and ship no words that nobody has seen.
// So each text is the earlier week's or the present one, whichever holds.

/** A text that stays as it is now, because it is locked or corrected, keeps its beat and what it was written from. */
export function withOwnGrounds(now: World, world: World, restored: World): World {
  const put = [...world.npcs, ...world.relationships, ...world.lines].flatMap((entity) => {
    const [is, was] = [find(now, entity.type, identityOf(entity)), findEntity(restored, identityOf(entity))];
    const textOf = (one: Entity): unknown => fieldOf(one, GROUNDED_FIELD[entity.type]);
    if (!is || !was || textOf(entity) !== textOf(is) || textOf(entity) === textOf(was)) return [];
    return [{ ...entity, restsOn: is.restsOn, confirmed: is.confirmed, ...('beatId' in is && { beatId: is.beatId }) }];
  });
  return apply(world, { put });
}

/** The earlier week's planned beats in place of the later ones. One stays if the goal or the subplot that it gave does. */
export function withPlannedBeatsOf(then: World, now: World, world: World): World {
  const stands = new Set([
    ...world.npcs.map(({ beatId }) => beatId),
    ...world.subplots
      .filter(({ id, changedInWeek }) => find(now, 'subplot', id)?.changedInWeek === changedInWeek)
      .map(({ id }) => now.beats.findLast(({ aboutId }) => aboutId === id)?.id),
  ]);
  const undone = now.beats.filter((beat) => !isMainPlot(beat) && !find(then, 'beat', beat.id) && !stands.has(beat.id));
  return withoutBeats(world, undone.map(identityOf));
}

const isEveryday = ({ questKey }: Line): boolean => questKey === null;

/** Someone whose earlier lines are all stale says those of their present ones that hold, or else the least stale one. */
export function withoutStaleLines(now: World, world: World, fieldLocks: FieldLocks): World {
  const stale = new Set(replaceableIn(world, fieldLocks).map(identityOf));
  const changes = world.npcs.map(({ id }) => {
    const own = linesOf(world, id).filter(isEveryday);
    const going = own.filter((line) => stale.has(line.key) || (!find(now, 'line', line.key) && isStale(world, line)));
    const remove = going.map(identityOf);
    const left = own.filter((line) => !going.includes(line));
    if (going.length === 0 || left.some((line) => !isStale(world, line))) return { remove };
    const present = linesOf(now, id).filter((line) => isEveryday(line) && !left.some(({ key }) => key === line.key));
    const put = present.filter((line) => !isStale(world, line));
    if (put.length + left.length > 0) return { remove, put };
    const doubt = (line: Line): number => changedGrounds(world, line).length + Number(line.trigger !== 'greet');
    const knowing = present.filter(({ aboutId }) => find(world, 'beat', aboutId));
    return { remove, put: (knowing.length > 0 ? knowing : going).toSorted((a, b) => doubt(a) - doubt(b)).slice(0, 1) };
  });
  return apply(world, ...changes);
}
