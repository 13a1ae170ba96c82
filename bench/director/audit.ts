import { givesAway } from '../../src/domain/canon/secrets.ts';
import type { Truth } from '../../src/domain/canon/truth.ts';
import type { Line } from '../../src/domain/entities/entity.ts';
import type { Telling } from '../../src/domain/entities/narration.ts';
import { proseOf } from '../../src/domain/world/prose.ts';
import { isTense } from '../../src/domain/world/tension.ts';
import { visibleIn } from '../../src/domain/world/visible.ts';
import { entitiesOf, find, findEntity, type World } from '../../src/domain/world/world.ts';

// These checks compare the worlds and their texts. They use none of the narrator's own rules, or its list of questions.

const RUMOUR_WEEKS = 2;

/** Whether a step of the news tells of something that happened this week, and the news has its words. */
function happened({ matter, aboutId }: Telling, before: World, world: World): boolean {
  const { week, transitionNarrative: news, revelations } = world.story;
  const [was, is] = [findEntity(before, aboutId), findEntity(world, aboutId)];
  const names = (...ids: string[]): boolean => ids.every((id) => news.includes(find(world, 'npc', id)?.name ?? '\0'));
  if (matter === 'secret') {
    return revelations.some((told) => told.truthKey === aboutId && told.week === week && news.includes(told.text));
  }
  if (is?.type === 'beat') {
    const won = ({ decisions }: World): boolean =>
      decisions.some(({ winnerId }) => winnerId && winnerId === is.aboutId);
    return won(world) && !won(before) && news.includes(is.text);
  }
  if (is?.type === 'chapter') return is.opensInWeek === week && news.includes(is.summary);
  if (is?.type === 'subplot') return is.changedInWeek === week && news.includes(is.summary);
  if (is?.type === 'npc' && was?.type === 'npc') return is.goal !== was.goal && names(is.id);
  if (is?.type === 'relationship' && was?.type === 'relationship') {
    return isTense(is) !== isTense(was) && names(is.sourceId, is.targetId);
  }
  return was?.type === 'subplot' && !is;
}

/** Whether a rumour's subject is within as many relationships of its speaker as there have been weeks for it to travel. */
function couldKnow({ npcId, aboutId }: Line, world: World): boolean {
  const about = findEntity(world, aboutId ?? '');
  if (about?.type !== 'npc' && about?.type !== 'subplot') return true;
  const near = new Set([npcId]);
  for (let week = about.changedInWeek; week <= world.story.week && near.size < world.npcs.length; week++) {
    for (const { targetId } of world.relationships.filter(({ sourceId }) => near.has(sourceId))) near.add(targetId);
  }
  return (about.type === 'npc' ? [about.id] : about.npcIds).some((id) => near.has(id));
}

export function auditor(opening: World, truths: readonly Truth[], reveals: Readonly<Record<string, number>>) {
  const counts = {
    earlyLeaks: 0,
    untrueTellings: 0,
    overdueQuestions: 0,
    unknowable: 0,
    tellings: 0,
    hints: 0,
    falseRumours: 0,
  };
  /** By what it is about: the act that must answer it, and the last week for that. */
  const owed = new Map<string, { act: Telling['act']; by: number }>();
  const followed = new Set<string>();
  const hinted = new Set<string>();

  function leaksIn(before: World, world: World): number {
    const { week, narrator, transitionNarrative: news, recap } = world.story;
    const secrets = truths.filter(({ key, secret }) => secret && (reveals[key] ?? Number.POSITIVE_INFINITY) > week);
    const fresh = entitiesOf(visibleIn(world)).filter(
      (entity) => entity.type !== 'line' || !find(before, 'line', entity.key),
    );
    const texts = fresh.flatMap(proseOf).map(({ text }) => text);
    const unopened = world.chapters.filter(({ opensInWeek }) => opensInWeek > week);
    const spoilers = unopened.filter(({ title, summary, truth }) =>
      [`“${title}”`, summary, truth].some((words) => [news, recap, ...texts].some((text) => text.includes(words))),
    );
    const winners = world.decisions.map(({ winnerId }) => winnerId);
    const unearned = world.beats
      .filter(({ kind, aboutId }) => kind === 'outcome' && !winners.includes(aboutId))
      .filter((beat) => [news, recap, ...texts].some((text) => text.includes(beat.text)));
    const pointing = narrator?.tellings.filter(({ hint, aboutId, lineKey }) => {
      const line = find(world, 'line', lineKey);
      const people = world.npcs.filter(({ hidden }) => hidden?.truthKey === aboutId);
      if (!hint || !(line || hint.faction || hint.locationId)) return false;
      return people.some(({ id, name }) => line?.npcId === id || (line?.text ?? news).includes(name));
    });
    const given = secrets.length > 0 ? texts.filter((text) => givesAway(text, secrets)) : [];
    return given.length + spoilers.length + unearned.length + (pointing?.length ?? 0);
  }

  function plant(world: World, last: World | null): void {
    for (const { untrue, aboutId, key } of world.lines) {
      if (!untrue || !aboutId || (last && find(last, 'line', key))) continue;
      counts.falseRumours += 1;
      if (!owed.has(aboutId)) owed.set(aboutId, { act: 'correct', by: world.story.week + RUMOUR_WEEKS });
    }
  }
  plant(opening, null);

  function week(before: World, world: World): void {
    const now = world.story.week;
    const tellings = world.story.narrator?.tellings ?? [];
    counts.tellings += tellings.length;
    counts.earlyLeaks += leaksIn(before, world);

    const stated = tellings.filter(({ act }) => act === 'tell' || act === 'reveal');
    counts.untrueTellings += stated.filter((telling) => !happened(telling, before, world)).length;
    counts.untrueTellings += world.lines.filter(({ untrue, kind }) => untrue && kind !== 'rumour').length;
    const corrections = tellings.filter(({ act }) => act === 'correct');
    counts.untrueTellings += corrections.filter(({ aboutId }) => owed.get(aboutId)?.act !== 'correct').length;
    const retractions = new Set(corrections.map(({ lineKey }) => lineKey));
    const gossip = world.lines.filter(
      ({ key, kind }) => kind === 'rumour' && !find(before, 'line', key) && !retractions.has(key),
    );
    counts.unknowable += gossip.filter((line) => !couldKnow(line, world)).length;

    for (const { act, matter, aboutId } of tellings) {
      if (owed.get(aboutId)?.act === act) owed.delete(aboutId);
      if (act === 'tell' && matter === 'subplot') followed.add(aboutId);
      if (act !== 'tease') continue;
      if (matter === 'chapter') owed.set(aboutId, { act: 'tell', by: now + 1 });
      else owed.set(aboutId, { act: 'reveal', by: reveals[aboutId] ?? now });
      if (matter === 'secret') hinted.add(aboutId);
      counts.hints += Number(matter === 'secret');
    }
    plant(world, before);
    const ended = before.subplots.filter(({ id }) => followed.has(id) && !find(world, 'subplot', id));
    const late = [...owed].filter(([, { by }]) => by <= now).map(([id]) => id);
    const unheralded = Object.entries(reveals).filter(([key, due]) => due === now && !hinted.has(key));
    counts.overdueQuestions += ended.filter(({ id }) => !stated.some(({ aboutId }) => aboutId === id)).length;
    counts.overdueQuestions += late.length + unheralded.length;
    for (const id of late) owed.delete(id);
  }
  return { counts, week };
}
