import { type Entity, identityOf, type Line } from '../entities/entity.ts';
import type { EntityDiff } from '../world/diff.ts';
import { referencesOf } from '../world/references.ts';
import { apply, find, findEntity, type World } from '../world/world.ts';
import { type FieldLocks, isLocked, restoreLocked } from './field-locks.ts';
import { endSubplot } from './quest-life.ts';
import { FEWEST_MINOR_SUBPLOTS } from './subplots.ts';
import { type Part, transplant, withNamesOf } from './transplant.ts';

const sound =
  (world: World) =>
  (entity: Entity): boolean =>
    referencesOf(entity).every(({ identity }) => findEntity(world, identity));
const everyday = (line: Line): boolean => line.questKey === null;

/** Someone whose secret has been told since stays as they are. */
function restorePeople(now: World, then: World): World {
  const put = [...then.npcs, ...then.relationships].filter((was) => {
    const is = find(now, was.type, was.id);
    return is && !(was.hidden && !is.hidden);
  });
  return apply(now, { put: put.filter(sound(now)) });
}

/** A subplot whose quest has been retired cannot come back, since saves have been told that it is over. */
function restoreSubplots(now: World, then: World, fieldLocks: FieldLocks): World {
  const questsOf = (id: string) => then.quests.filter(({ subplotId }) => subplotId === id);
  const revivable = ({ id }: { id: string }): boolean =>
    questsOf(id).every(({ key }) => (find(now, 'quest', key)?.state ?? 'retired') !== 'retired');
  const subplots = then.subplots.filter(revivable).filter(sound(now));
  const reopened = subplots.flatMap(({ id }) =>
    questsOf(id).flatMap(({ key, state, sinceWeek, subplotId }) => {
      const quest = find(now, 'quest', key);
      return quest?.state === 'closing' ? [{ ...quest, state, sinceWeek, subplotId }] : [];
    }),
  );
  const newer = now.subplots.filter(({ id }) => !find(then, 'subplot', id) && !isLocked(fieldLocks, id));
  return newer.reduce(
    (world, subplot) => {
      const minor = world.subplots.filter(({ scale }) => scale === 'minor').length;
      return subplot.scale === 'minor' && minor <= FEWEST_MINOR_SUBPLOTS
        ? world
        : apply(world, endSubplot(world, subplot));
    },
    apply(now, { put: [...subplots, ...reopened] }),
  );
}

function restoreLines(now: World, then: World): World {
  const put = then.lines.filter(everyday).filter(sound(now));
  const speakers = new Set(put.map(({ npcId }) => npcId));
  const remove = now.lines.filter((line) => everyday(line) && speakers.has(line.npcId)).map(identityOf);
  return apply(now, { remove, put });
}

/** A hint at a secret that players have since been told is no news. The news is then what they were told. */
function withoutSpentTeases(now: World, then: World): World {
  const told = now.story.revelations.filter(({ week }) => week > then.story.week);
  const spent = (then.story.narrator?.tellings ?? []).filter(
    ({ act, matter, aboutId }) =>
      act === 'tease' && matter === 'secret' && told.some((one) => one.truthKey === aboutId),
  );
  const transitionNarrative = told.map(({ text }) => text).join(' ');
  return apply(then, {
    remove: spent.flatMap(({ lineKey }) => lineKey ?? []),
    put: spent.some(({ lineKey }) => lineKey === null) ? [{ ...then.story, transitionNarrative }] : [],
  });
}

export interface Earlier {
  readonly world: World;
  /** What people have set in the weeks since, and no week has written over. */
  readonly corrected: readonly Part[];
}

const byPerson = (entity: Entity | null): boolean =>
  entity !== null && (!('provenance' in entity) || entity.provenance.writer === 'person');

/** The corrections that stand after one more step of the season's history. A line is kept whole, or not at all. */
export function stillCorrected(corrected: readonly Part[], changes: readonly EntityDiff[], edited: boolean): Part[] {
  const parts = new Map(corrected.map((part) => [part.identity, part]));
  for (const { identity, after, fields } of changes) {
    const had = parts.get(identity)?.fields ?? [];
    const kept =
      edited && byPerson(after) ? [...new Set([...had, ...fields])] : had.filter((one) => !fields.includes(one));
    if (after?.type === 'line' && byPerson(after) && (edited || parts.has(identity)))
      parts.set(identity, { identity, fields: [] });
    else if (after && kept.length > 0) parts.set(identity, { identity, fields: kept });
    else parts.delete(identity);
  }
  return [...parts.values()];
}

/**
 * `now` with the people, relationships, subplots, everyday lines and news of an earlier week. What people have corrected
 * stays, and so does what players cannot be made to forget: the week's number, open chapters, told secrets, names, and
 * every quest, which at most starts closing.
 */
export function rolledBack(now: World, earlier: Earlier, fieldLocks: FieldLocks): World {
  const then = withoutSpentTeases(now, withNamesOf(now, earlier.world));
  const toldSince =
    now.story.revelations.length > then.story.revelations.length ||
    now.chapters.some(({ opensInWeek }) => opensInWeek > then.story.week && opensInWeek <= now.story.week);
  const { transitionNarrative, recap, provenance } = then.story;
  const story = { ...now.story, transitionNarrative, provenance, ...(!toldSince && { recap }) };
  const world = apply(restoreLines(restoreSubplots(restorePeople(now, then), then, fieldLocks), then), {
    put: [story],
  });
  const corrected = earlier.corrected.filter(({ identity }) => {
    const entity = findEntity(now, identity);
    return entity && sound(world)(entity);
  });
  return restoreLocked(now, transplant(world, now, corrected), fieldLocks);
}
