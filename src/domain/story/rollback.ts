import { type Entity, identityOf, type Line } from '../entities/entity.ts';
import { referencesOf } from '../world/references.ts';
import { apply, entitiesOf, find, findEntity, type World } from '../world/world.ts';
import { type FieldLocks, isLocked, restoreLocked } from './field-locks.ts';
import { endSubplot } from './quest-life.ts';
import { carryRenames } from './rename.ts';
import { FEWEST_MINOR_SUBPLOTS } from './subplots.ts';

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

/**
 * `now` with the people, relationships, subplots, everyday lines and news of `then`. What players cannot be made to
 * forget stays: the week's number, open chapters, told secrets, names, and every quest, which at most starts closing.
 */
export function rolledBack(now: World, earlier: World, fieldLocks: FieldLocks): World {
  const pairs = entitiesOf(earlier).flatMap((was) => {
    const is = findEntity(now, identityOf(was));
    return is && 'name' in was && 'name' in is && was.name !== is.name ? [[was, is] as const] : [];
  });
  const named = apply(earlier, { put: pairs.map(([was, is]) => ({ ...was, name: is.name })) });
  const then = apply(named, { put: carryRenames(named, pairs) });

  const toldSince =
    now.story.revelations.length > then.story.revelations.length ||
    now.chapters.some(({ opensInWeek }) => opensInWeek > then.story.week && opensInWeek <= now.story.week);
  const { transitionNarrative, recap, provenance } = then.story;
  const story = { ...now.story, transitionNarrative, provenance, ...(!toldSince && { recap }) };
  const world = restoreLines(restoreSubplots(restorePeople(now, then), then, fieldLocks), then);
  return restoreLocked(now, apply(world, { put: [story] }), fieldLocks);
}
